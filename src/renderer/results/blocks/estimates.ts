// Table columns of estimates, which carry each interval's method or the reason for having none.
import type { Difference } from '#core/metrics/comparison'
import type { Estimate, Metrics } from '#core/metrics/evaluation'
import type { MetricId } from '#core/metrics/registry'
import { type Column, createEstimateColumn, createNumberColumn } from '../../components/columns'
import {
  createTableBlock,
  type Footnote,
  type RichCell,
  type TableBlock,
  type TableColumn,
  type TilesBlock,
} from '../../document/blocks'
import { formatDecimal, formatInterval, formatPValue, type Formatter } from '../../base/format'
import { translateMessage, t } from '../../base/i18n'
import { getMetricFormatter, getMetricHelp, getMetricName } from '../metric-labels'

export interface EstimateColumn<Row> extends TableColumn<Row> {
  /** Nothing is shown in a row that has none. */
  estimate?: (row: Row) => Estimate | null | undefined
  format?: (row: Row) => Formatter
}

/** How the interval was made, or why the estimate or its interval is undefined. */
function getFootnoteText({ method, reason }: Estimate): string {
  if (reason) return translateMessage(reason)
  return method ? t('results.intervalBy', { method: t(`metrics.intervals.${method}`) }) : ''
}

/** The distinct footnotes, and a function that returns an estimate's footnote letter. */
function collectFootnotes(estimates: readonly Estimate[]): {
  notes: Footnote[]
  getMark: (estimate: Estimate) => string
} {
  const texts = [...new Set(estimates.map(getFootnoteText))].filter((text) => text !== '')
  const notes = texts.map((text, index) => ({
    mark: texts.length > 1 ? String.fromCharCode('a'.charCodeAt(0) + index) : '',
    text,
  }))
  return {
    notes,
    getMark: (estimate) => notes[texts.indexOf(getFootnoteText(estimate))]?.mark ?? '',
  }
}

function toEstimateCell(
  estimate: Estimate,
  format: Formatter,
  mark: string,
  style: RichCell['style'],
): RichCell {
  const { value, low, high } = estimate
  const annotation = { mark, tooltip: getFootnoteText(estimate) }
  if (value === null) return { ...annotation, text: t('results.undefined'), style: 'muted' }
  const detail = low === null ? t('results.noInterval') : formatInterval(low, high, format)
  return { ...annotation, text: format(value), detail, style }
}

interface EstimateTable<Row> extends Omit<TableBlock<Row>, 'kind' | 'columns'> {
  columns: readonly EstimateColumn<Row>[]
  /** Intervals beside their values rather than under them. */
  isInline?: boolean
}

/** A table whose estimates point to footnotes on their intervals. */
export function createEstimateTable<Row>({ isInline, ...table }: EstimateTable<Row>): TableBlock {
  const { notes, getMark } = collectFootnotes(
    table.rows.flatMap((row) => table.columns.flatMap(({ estimate }) => estimate?.(row) ?? [])),
  )
  const style = isInline ? 'inline-estimate' : 'estimate'
  const columns = table.columns.map((column): TableColumn<Row> => {
    const cell = (row: Row): RichCell | undefined => {
      const estimate = column.estimate?.(row)
      const format = column.format?.(row) ?? formatDecimal
      return estimate ? toEstimateCell(estimate, format, getMark(estimate), style) : undefined
    }
    return column.estimate ? { ...column, cell } : column
  })
  return createTableBlock({ style: 'estimates', ...table, columns, footnotes: notes })
}

/** A tile for each of `measures` that `metrics` has. */
export function createMetricTiles(
  measures: readonly MetricId[],
  metrics: Partial<Record<MetricId, Estimate>>,
): TilesBlock {
  const present = measures.flatMap((measure) =>
    metrics[measure] ? [{ measure, estimate: metrics[measure] }] : [],
  )
  const { notes, getMark } = collectFootnotes(present.map(({ estimate }) => estimate))
  const tiles = present.map(({ measure, estimate }) => ({
    label: getMetricName(measure),
    help: getMetricHelp(measure),
    cell: toEstimateCell(estimate, getMetricFormatter(measure), getMark(estimate), 'estimate'),
  }))
  return { kind: 'tiles', tiles, footnotes: notes }
}

export function createFootnotedColumn<Row>(
  key: string,
  label: string,
  estimate: (row: Row) => Estimate | null | undefined,
  format: (row: Row) => Formatter = () => formatDecimal,
): EstimateColumn<Row> {
  const column = createEstimateColumn(key, label, (row: Row) => estimate(row) ?? undefined)
  const footnote = {
    label: t('results.footnoteColumn', { name: label }),
    value: (row: Row): string => {
      const rowEstimate = estimate(row)
      return rowEstimate ? getFootnoteText(rowEstimate) : ''
    },
  }
  return {
    ...column,
    estimate,
    format,
    extraExportColumns: [...(column.extraExportColumns ?? []), footnote],
  }
}

export function createMetricColumn<Row>(
  measure: MetricId,
  getMetrics: (row: Row) => Partial<Metrics>,
): EstimateColumn<Row> {
  const estimate = (row: Row): Estimate | undefined => getMetrics(row)[measure]
  const column = createFootnotedColumn(measure, getMetricName(measure), estimate, () =>
    getMetricFormatter(measure),
  )
  return { ...column, help: getMetricHelp(measure) }
}

/** For a table with a row for each measure. */
export function createAcrossMetricsColumn(
  key: string,
  label: string,
  metrics: Partial<Metrics>,
): EstimateColumn<MetricId> {
  return createFootnotedColumn(
    key,
    label,
    (measure: MetricId) => metrics[measure],
    getMetricFormatter,
  )
}

/** A paired difference in a measure, and its adjusted P value. */
export function createDifferenceColumns<Row>(
  measure: MetricId,
  difference: (row: Row) => Difference | null | undefined,
): EstimateColumn<Row>[] {
  const label = t('results.difference', { measure: getMetricName(measure) })
  const getPValue = (row: Row): number | null | undefined => difference(row)?.pValue
  return [
    {
      ...createFootnotedColumn(`${measure}Difference`, label, difference, () =>
        getMetricFormatter(measure),
      ),
      help: t('results.differenceHelp'),
    },
    {
      ...createNumberColumn(`${measure}P`, t('results.adjustedP'), getPValue),
      text: (row) => (difference(row) ? formatPValue(getPValue(row)) : ''),
      help: t('results.adjustedPHelp'),
    },
  ]
}

export function createNameColumn<Row extends { name: string }>(label: string): Column<Row> {
  return { key: 'name', label, value: ({ name }) => name }
}
