// The development population beside the external one, a line for each class and each predictor.
import { argMax, sum } from '#core/numerics/vectors'
import type { ExternalValidation } from '#core/model/validation'
import type { Distribution, ModelCard } from '#core/model/model'
import {
  createSpreadFormatter,
  formatDecimal,
  formatNumber,
  formatPercent,
  type Formatter,
} from '../../base/format'
import { t } from '../../base/i18n'
import { formatColumn, formatLevel, formatClass } from '../../base/labels'
import { listScoredHorizons } from '#core/model/horizons'
import { createNumberColumn, type Column } from '../../components/columns'
import { createTableBlock, type Medium, type TableBlock } from '../../document/blocks'
import { joinSentences } from '../../document/wording'
import { formatHorizons } from './cohort-blocks'

interface Contrast {
  name: string
  development: string
  external: string
  /** These three are absent for the outcome. */
  missingBefore?: number
  missingAfter?: number
  difference?: number | null
}

const PAGE_SIZE = 16
const MAX_PRINTED_PREDICTORS = 40
const MAX_LEVELS_SHOWN = 4

export function createPopulationTable(
  model: ModelCard,
  cohort: ExternalValidation & { name: string },
  medium: Medium,
): TableBlock {
  const predictors = listPredictorContrasts(model, cohort)
  const isPrinted = medium === 'paper'
  const isShortened = isPrinted && predictors.length > MAX_PRINTED_PREDICTORS
  const hasMissing = predictors.some((row) => row.missingBefore || row.missingAfter)
  const formatHeading = (name: string, count: number): string =>
    t('external.table.withCount', { name, count: formatNumber(count) })
  const createOptionalColumn = (
    key: 'difference' | 'missingBefore' | 'missingAfter',
    format: Formatter,
  ): Column<Contrast> => ({
    ...createNumberColumn<Contrast>(key, t(`library.populations.${key}`), (row) => row[key]),
    text: (row) => (row[key] === undefined ? '' : format(row[key])),
  })
  return createTableBlock<Contrast>({
    title: isPrinted
      ? t('external.populations.title', { name: cohort.name })
      : t('library.populations.title'),
    hint: joinSentences([
      t(isPrinted ? 'external.populations.hint' : 'library.populations.hint'),
      isShortened && t('external.populations.shortened', { count: MAX_PRINTED_PREDICTORS }),
    ]),
    columns: [
      { key: 'name', label: t('report.characteristics.name'), value: ({ name }) => name },
      {
        key: 'development',
        label: formatHeading(t('library.populations.development'), model.development.rows),
        value: (row) => row.development,
      },
      {
        key: 'external',
        label: formatHeading(cohort.name, cohort.flow.analysed),
        value: (row) => row.external,
      },
      {
        ...createOptionalColumn('difference', (value) => formatDecimal(value, 2)),
        help: t('library.populations.differenceHelp'),
      },
      ...(hasMissing ? (['missingBefore', 'missingAfter'] as const) : []).map((key) =>
        createOptionalColumn(key, formatPercent),
      ),
    ],
    rows: [
      ...listOutcomeContrasts(model, cohort),
      ...(isShortened ? predictors.slice(0, MAX_PRINTED_PREDICTORS) : predictors),
    ],
    pageSize: PAGE_SIZE,
  })
}

function formatMean(summary: { mean: number; standardDeviation: number }): string {
  const format = createSpreadFormatter(summary.standardDeviation)
  const [mean, spread] = [summary.mean, summary.standardDeviation].map(format)
  return `${mean} ± ${spread}`
}

function listOutcomeContrasts(model: ModelCard, results: ExternalValidation): Contrast[] {
  const { measurement } = model.development
  if (!measurement || !results.measurement) return listClassContrasts(model, results)
  const [development, external] = [measurement.range, results.measurement].map(formatMean)
  return [{ name: formatColumn(model.outcome), development, external }]
}

function listClassContrasts(model: ModelCard, results: ExternalValidation): Contrast[] {
  const { classCounts, censoring } = model.development
  // With censored rows, a class's proportion of the others would overstate the risk.
  const hasCensoring = Boolean(censoring?.censoredCount || results.flow.censored)
  const formatCount = (counts: number[], index: number): string =>
    hasCensoring
      ? formatNumber(counts[index])
      : `${formatNumber(counts[index])} (${formatPercent(counts[index] / sum(counts))})`
  const contrasts = model.classes.map((name, index) => ({
    name: model.horizon
      ? t(`censoring.groups.${index === 1 ? 'event' : 'noEvent'}`)
      : `${formatColumn(model.outcome)} = ${formatClass(name)}`,
    development: formatCount(classCounts, index),
    external: formatCount(results.classCounts, index),
  }))
  const externalRisk = results.kaplanMeierRisk ?? results.classCounts[1] / results.flow.analysed
  const horizonIndex = listScoredHorizons(model).indexOf(results.horizons?.[0] ?? NaN)
  const riskContrast = {
    name: results.horizons
      ? t('external.populations.riskBy', { time: formatHorizons(model, [results.horizons[0]]) })
      : t('library.populations.riskByHorizon'),
    development: formatPercent(
      censoring?.horizonRisks?.[horizonIndex] ?? censoring?.kaplanMeierRisk,
    ),
    external: formatPercent(externalRisk),
  }
  // The development counts are those at the primary horizon.
  if (horizonIndex > 0) return [riskContrast]
  if (!hasCensoring) return contrasts
  return [
    ...contrasts,
    {
      name: t('censoring.groups.censored'),
      development: formatNumber(censoring?.censoredCount),
      external: formatNumber(results.flow.censored),
    },
    riskContrast,
  ]
}

/** The most different first. */
function listPredictorContrasts(model: ModelCard, { shifts }: ExternalValidation): Contrast[] {
  const contrasts = model.predictors.map((predictor, index) => {
    const shift = shifts[index]
    const levels = predictor.levels ?? []
    const changes = levels.map((_, level) =>
      Math.abs((shift.shares?.[level] ?? 0) - (predictor.shares?.[level] ?? 0)),
    )
    const visibleLevels = levels.length > MAX_LEVELS_SHOWN ? [argMax(changes)] : [...levels.keys()]
    const describeDistribution = ({ range, shares: proportions }: Distribution): string =>
      range
        ? formatMean(range)
        : visibleLevels
            .map(
              (level) =>
                `${formatLevel(predictor.name, levels[level])}: ${formatPercent(proportions?.[level], 0)}`,
            )
            .join(' · ')
    return {
      name: formatColumn(predictor.name),
      development: describeDistribution(predictor),
      external: describeDistribution(shift),
      missingBefore: predictor.missingShare,
      missingAfter: shift.missingShare,
      difference: shift.difference,
    }
  })
  const getAbsDifference = ({ difference }: Contrast): number =>
    Math.abs(difference ?? Number.MAX_VALUE)
  return contrasts.sort((a, b) => getAbsDifference(b) - getAbsDifference(a))
}
