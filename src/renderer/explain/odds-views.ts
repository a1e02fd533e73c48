import type { OddsRatioRow } from '#core/explain/odds-ratios'
import type { RegressionExplanation } from '#core/explain/regression'
import type { Axis } from '../charts/axes'
import type { Chart } from '../charts/chart'
import { createIntervalChart } from '../charts/interval-chart'
import { createEstimateColumn, type Column } from '../components/columns'
import { formatDecimal, formatNumber, isDefined, type Formatter } from '../base/format'
import { t } from '../base/i18n'
import { formatChange } from './wording'
import { formatColumn, formatClass } from '../base/labels'

export const MAX_PLOTTED = 30
/** The axis goes no further from 1 than this factor. */
const MAX_AXIS_RATIO = 1e6

/** A ratio per unit can lie very near 1, and gets the decimals that show how near. */
export const formatRatio: Formatter = (value) => {
  if (!isDefined(value) || value < 0.01 || value >= 100) return formatNumber(value)
  const requiredDecimals = Math.ceil(-Math.log10(Math.abs(value - 1)))
  return formatDecimal(value, Math.min(Math.max(requiredDecimals, 3), 6))
}

export function createOddsColumns({
  classes,
  effectMeasure,
  oddsRatios,
}: RegressionExplanation): Column<OddsRatioRow>[] {
  const hasIntervals = oddsRatios.rows.some(({ low }) => low !== null)
  const classColumn: Column<OddsRatioRow> = {
    key: 'class',
    label: t('explain.class'),
    value: ({ outcome }) => formatClass(classes[outcome]),
  }
  const name = t(`explain.measures.${effectMeasure}.name`)
  const label = hasIntervals ? t('explain.odds.withInterval', { name }) : name
  const format = effectMeasure === 'difference' ? formatNumber : formatRatio
  return [
    {
      key: 'predictor',
      label: t('explain.predictor'),
      value: ({ predictor }) => formatColumn(predictor),
    },
    {
      key: 'change',
      label: t('explain.odds.change'),
      value: ({ predictor, change }) => formatChange(predictor, change),
    },
    ...(classes.length > 2 ? [classColumn] : []),
    createEstimateColumn('ratio', label, (row: OddsRatioRow) => row, format),
  ]
}

/** The largest effects, in the table's order. */
export function selectStrongestRatios(
  rows: readonly OddsRatioRow[],
  count: number,
): OddsRatioRow[] {
  const strongest = new Set(
    rows.toSorted((a, b) => Math.abs(b.estimate) - Math.abs(a.estimate)).slice(0, count),
  )
  return rows.filter((row) => strongest.has(row))
}

export function createOddsForestPlot({
  classes,
  effectMeasure,
  oddsRatios: { rows },
}: RegressionExplanation): Chart {
  const items = selectStrongestRatios(rows, MAX_PLOTTED).map((row) => {
    const label = `${formatColumn(row.predictor)}: ${formatChange(row.predictor, row.change)}`
    return {
      ...row,
      label: classes.length > 2 ? `${label} → ${formatClass(classes[row.outcome])}` : label,
    }
  })
  const name = t(`explain.measures.${effectMeasure}.name`)
  if (effectMeasure === 'difference')
    return createIntervalChart({ items, x: { title: name }, reference: 0, format: formatNumber })

  const ends = items.flatMap(({ value, low, high }) => [low ?? value, high ?? value])
  const [min, max] = [Math.min(1, ...ends), Math.max(1, ...ends)]
  const roundToDecade = (value: number, round: (power: number) => number): number =>
    10 ** round(Math.log10(Math.min(Math.max(value, 1 / MAX_AXIS_RATIO), MAX_AXIS_RATIO)))
  // Ratios per unit may all lie so near 1 that a scale of whole decades would show nothing.
  const x: Axis =
    min > 1 / 2 && max < 2
      ? { title: name, format: (value) => String(Number(value.toPrecision(8))) }
      : {
          title: t('explain.odds.axis', { name }),
          log: true,
          min: roundToDecade(min, Math.floor),
          max: roundToDecade(max, Math.ceil),
        }
  return createIntervalChart({ items, x, reference: 1, format: formatRatio })
}
