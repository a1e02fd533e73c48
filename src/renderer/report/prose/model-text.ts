// The results' sentences on the final model.
import type { OddsRatioRow } from '#core/explain/odds-ratios'
import type { RegressionExplanation } from '#core/explain/regression'
import { formatInterval, formatNumber } from '../../base/format'
import { t } from '../../base/i18n'
import { formatColumn } from '../../base/labels'
import { formatList, type Sentence } from '../../document/wording'
import { formatRatio } from '../../explain/odds-views'
import { formatChange } from '../../explain/wording'
import { getCandidateSpec } from '../../results/choice'
import type { SectionContext } from '../sections/section'
import { formatPredictorNames } from './participants-text'
import { formatMethods } from './terms'

const PREFIX = 'report.prose.final'
const MAX_ASSOCIATIONS = 6

/** Names the predictors if there are at most `maxNameCount`. */
export function describeFinalPredictors(
  { results, candidate }: SectionContext,
  maxNameCount: number,
): string {
  const { length: count } = candidate.predictors
  const name = formatMethods(results, candidate)
  if (count === 0) return t('results.final.noPredictors')
  if (count <= maxNameCount) {
    const names = formatPredictorNames(candidate.predictors.map((name) => ({ name })))
    return t(`${PREFIX}.${count === 1 ? 'single' : 'named'}`, { name, count, names })
  }
  const total = getCandidateSpec(results, candidate).predictors?.length ?? results.predictorCount
  return t(`${PREFIX}.${count === total ? 'allPredictors' : 'predictors'}`, {
    name,
    count,
    total: formatNumber(total),
  })
}

/** The effects whose intervals exclude no effect, the clearest first. */
export function describeAssociations(explanation: RegressionExplanation): Sentence {
  const { classes, effectMeasure, oddsRatios } = explanation
  if (classes.length > 2) return null
  const isDifference = effectMeasure === 'difference'
  const toLinear = (value: number | null): number =>
    (isDifference ? Number : Math.log)(value ?? NaN)
  const getClarity = ({ value, low, high }: OddsRatioRow): number =>
    Math.abs(toLinear(value)) / (toLinear(high) - toLinear(low))
  const rows = oddsRatios.rows
    .filter(({ low, high }) => toLinear(low) * toLinear(high) > 0)
    .sort((a, b) => getClarity(b) - getClarity(a))
  const format = isDifference ? formatNumber : formatRatio
  const terms = rows.slice(0, MAX_ASSOCIATIONS).map(({ predictor, change, value, low, high }) =>
    t(`${PREFIX}.association`, {
      predictor: formatColumn(predictor),
      change: formatChange(predictor, change),
      measure: t(`${PREFIX}.measures.${effectMeasure}`),
      value: format(value),
      interval: formatInterval(low, high, format),
    }),
  )
  const key = rows.length > MAX_ASSOCIATIONS ? 'clearestAssociations' : 'associations'
  return terms.length > 0 && t(`${PREFIX}.${key}`, { terms: formatList(terms) })
}
