// The regression table at full precision, for one unit of each numeric predictor.
import type { PredictorChange } from '#core/explain/contrasts'
import type { Condition } from '#core/explain/effects'
import type { RegressionTable } from '#core/explain/regression-table'
import { toCsvText, type CsvCell } from './write/csv'

const ANALYSES = ['univariable', 'multivariable'] as const
const HEADER = ['analysis', 'variable', 'level', 'estimate', 'se', 'ratio', 'low', 'high', 'p']

/** `low` and `high` bound the ratio, or for a continuous outcome the estimate. */
export function formatRegressionCsv(
  { rows, effectMeasure }: RegressionTable,
  classes: readonly string[],
): string {
  const isRatio = effectMeasure !== 'difference'
  const hasClassColumn = classes.length > 2
  const lines = ANALYSES.flatMap((analysis) =>
    rows.flatMap(({ predictor, change, outcome, [analysis]: contrast }): CsvCell[][] => {
      if (!contrast) return []
      const size = change?.kind === 'unit' ? change.size : 1
      const [estimate, standardError, ...bounds] = [
        contrast.estimate,
        contrast.standardError,
        contrast.low,
        contrast.high,
      ].map((value) => value && value / size)
      const effects = isRatio
        ? [estimate, ...bounds].map((value) => (value === null ? null : Math.exp(value)))
        : [null, ...bounds]
      const line = [
        analysis,
        predictor,
        formatChange(change),
        estimate,
        standardError,
        ...effects,
        contrast.p,
      ]
      return [hasClassColumn ? [...line, classes[outcome]] : line]
    }),
  )
  return toCsvText([hasClassColumn ? [...HEADER, 'class'] : HEADER, ...lines], { bom: false })
}

function formatChange(change: PredictorChange | null): string {
  if (change?.kind === 'groups') return change.to.map(formatCondition).join(' + ')
  if (change?.kind === 'values') return `${change.to} vs ${change.from}`
  return change?.kind === 'doubling' ? 'doubling' : ''
}

function formatCondition(condition: Condition): string {
  if ('level' in condition) return condition.level
  if ('isMissing' in condition) return condition.isMissing ? 'missing' : 'recorded'
  return `[${condition.from ?? '-Inf'}, ${condition.below ?? 'Inf'})`
}
