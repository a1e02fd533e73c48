// The texts of risk bands, for the screens, the report and the calculator.
import {
  findBandIndex,
  listBandNames,
  type BandName,
  type BandRate,
} from '#core/metrics/risk-bands'
import type { ModelRiskBands } from '#core/model/risk-bands'
import { formatEstimate, formatPercent, formatProportion } from '../base/format'
import { t } from '../base/i18n'

export interface BandView {
  name: BandName
  label: string
  /** Of predicted risk. */
  range: string
  advice: string
  /** Absent if no validation has measured the bands. */
  rate?: BandRate
}

export function listBandViews({ cutoffs, advice, validation }: ModelRiskBands): BandView[] {
  return listBandNames(cutoffs).map((name, index) => {
    const [from, below] = [cutoffs[index - 1], cutoffs[index]].map(formatProportion)
    return {
      name,
      label: t(`riskBands.names.${name}`),
      range: t(`riskBands.ranges.${name}`, { from, below }),
      advice: advice[index] ?? '',
      rate: validation?.rates[index],
    }
  })
}

/** Undefined without bands, or where `risk` is NaN. */
export function findBandView(
  bands: ModelRiskBands | undefined,
  risk: number,
): BandView | undefined {
  return bands && listBandViews(bands)[findBandIndex(bands.cutoffs, risk)]
}

export function formatObservedRate({ rate }: BandView): string {
  if (!rate) return formatPercent(null)
  return rate.observed ? formatEstimate(rate.observed, formatPercent) : t('riskBands.notEstimable')
}

/** Empty where the band's rate is not known. */
export function describeObservedRate(band: BandView): string {
  return band.rate?.observed ? t('riskBands.observedHere', { rate: formatObservedRate(band) }) : ''
}

export function describeBandValidation({ validation }: ModelRiskBands): string {
  if (!validation) return t('riskBands.source.none')
  const { dataName, isPostHoc } = validation
  const source =
    dataName === undefined
      ? t('riskBands.source.development')
      : t('riskBands.source.cohort', { dataset: dataName })
  return isPostHoc ? t('riskBands.source.postHoc', { source }) : source
}
