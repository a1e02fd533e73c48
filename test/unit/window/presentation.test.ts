import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { effectScope, nextTick, ref } from 'vue'
import { createBarChart } from '../../../src/renderer/charts/bar-chart'
import { drawChart } from '../../../src/renderer/charts/engine'
import { createHeatMap } from '../../../src/renderer/charts/heat-map'
import { DEFAULT_FIGURE_SETTINGS } from '#core/report/figures'
import { renderFigureSvg } from '../../../src/renderer/charts/images'
import { createIntervalChart } from '../../../src/renderer/charts/interval-chart'
import { createLineChart } from '../../../src/renderer/charts/line-chart'
import { measureTextWidth, wrapText } from '../../../src/renderer/charts/text'
import { LIGHT } from '../../../src/renderer/charts/theme'
import { toCsvRows, createEstimateColumn, sortRows } from '../../../src/renderer/components/columns'
import { useLoaded } from '../../../src/renderer/components/use-loaded'
import {
  formatDuration,
  formatEstimate,
  formatNumber,
  formatPercent,
} from '../../../src/renderer/base/format'

test('numbers are written without false certainty', () => {
  expect([0, 0.0001, 0.123, 0.9999, 1, NaN].map((proportion) => formatPercent(proportion))).toEqual(
    ['0.0%', '<0.1%', '12.3%', '>99.9%', '100.0%', '–'],
  )
  expect([123456.7, -0.012345, 2e-7, null].map(formatNumber)).toEqual([
    '123,457',
    '−0.01235',
    '2E−7',
    '–',
  ])
  expect(formatEstimate({ value: -0.0001, low: -0.1, high: 0.1 })).toBe('0.000 (−0.100 to 0.100)')
  expect([2.34, 59.6, 3725].map(formatDuration)).toEqual(['2.3 s', '1 min 0 s', '1 h 2 min'])
})

test('undefined values sort last, and an interval exports as three numbers', () => {
  const values = [2, NaN, 10, null, -1]
  expect(sortRows(values, (value) => value, false)).toEqual([-1, 2, 10, NaN, null])
  expect(sortRows(values, (value) => value, true)).toEqual([10, 2, -1, NaN, null])
  const column = createEstimateColumn('auc', 'AUC', (value: number) => ({ value, low: 0, high: 1 }))
  expect(toCsvRows([column], [0.5])).toEqual([
    ['AUC', 'AUC, lower limit', 'AUC, upper limit'],
    [0.5, 0, 1],
  ])
})

test('a late response to an earlier request is ignored', async () => {
  const responses = [Promise.withResolvers<string>(), Promise.withResolvers<string>()]
  const source = ref(0)
  const state = effectScope().run(() =>
    useLoaded(
      () => source.value,
      (index) => responses[index].promise,
    ),
  )
  source.value = 1
  await nextTick()
  responses[1].resolve('latest')
  await expect.poll(() => state?.data).toBe('latest')
  responses[0].resolve('stale')
  // useLoaded awaited this promise first, so its continuation runs before this one.
  await responses[0].promise
  expect(state).toMatchObject({ data: 'latest', loading: false })
})

test('wrapping loses no character and overruns no line', async () => {
  const label = fc.string({ unit: fc.constantFrom(...'aW_ 妊娠（）'), maxLength: 80, size: 'max' })
  const property = fc.property(label, fc.integer({ min: 30, max: 200 }), (text, width) => {
    const wrapped = wrapText(text, width)
    expect(wrapped.replace(/\s/g, '')).toBe(text.replace(/\s/g, ''))
    expect(measureTextWidth(wrapped)).toBeLessThanOrEqual(width)
  })
  await fc.assert(property, { seed: 1 })
})

const name = '<b>{a|b}{c}'
const axis = { title: 'x' }
const labelled = { title: 'x', labels: [name] }
const line = createLineChart({
  x: axis,
  y: axis,
  legend: true,
  series: [{ name, points: [[0, 1]] }],
})

test.each([
  ['line', line],
  ['bar', createBarChart({ x: axis, labels: [name], series: [{ name: 'y', values: [1] }] })],
  [
    'interval',
    createIntervalChart({ x: axis, items: [{ label: name, value: 1, low: 0, high: 2 }] }),
  ],
  ['heat map', createHeatMap({ x: labelled, y: labelled, values: [[1]] })],
])('markup in a name stays text in a %s chart', (_, chart) => {
  const svg = renderFigureSvg([chart], DEFAULT_FIGURE_SETTINGS)
  expect(svg).toContain('>&lt;b&gt;{a|b}{c}</text>')
  expect(svg).not.toContain('NaN')
})

test('a line is drawn only until it has left the plot, and its CSV keeps every row', () => {
  const points = [0.2, -1, -90, -9000, -2, 0.1, 0.3, 0.4].map((y, x) => [x, y] as const)
  const series = [{ name, points }]
  const chart = createLineChart({ x: { ...axis, max: 5.5 }, y: { ...axis, min: 0 }, series })
  const [{ data }] = drawChart(chart, { width: 500, colours: LIGHT }).option.series
  expect(data.map(([x]) => x)).toEqual([0, 1, 4, 5, 6])
  expect(chart.rows).toHaveLength(9)
})

test('markup in a name stays text in a tooltip', () => {
  const { tooltip } = drawChart(line, { width: 500, colours: LIGHT }).option
  expect(tooltip.formatter({ seriesName: name, value: [0, 1] })).toBe(
    '&lt;b&gt;{a|b}{c}\nx: 0\nx: 1',
  )
})
