// The standardised coefficients of a penalised regression against λ.
import type { PathSummary } from '#core/methods/models/regression/net-findings'
import { t } from '../base/i18n'
import { formatTerm } from '../base/labels'
import type { Mark } from './axes'
import type { Chart } from './chart'
import { createLineChart, type Point } from './line-chart'

const MAX_TRACES = 10

/** Without `classIndex`, each term is traced in the class where its coefficient grows largest. */
export function createPathChart(path: PathSummary, marks: Mark[], classIndex?: number): Chart {
  const getPeak = (values: number[]): number => Math.max(...values.map(Math.abs))
  const series = path.traces
    .map(({ name, coefficients }) => ({
      name,
      values:
        classIndex === undefined
          ? coefficients.reduce((a, b) => (getPeak(b) > getPeak(a) ? b : a))
          : coefficients[classIndex],
    }))
    .filter(({ values }) => getPeak(values) > 0)
    .slice(0, MAX_TRACES)
    .map(({ name, values }) => ({
      name: formatTerm(name),
      points: values.map((y, index): Point => [path.lambdas[index], y]),
    }))
  return createLineChart({
    x: { title: t('methods.elastic-net.parameters.lambda.label'), log: true },
    y: { title: t('results.final.path.coefficient') },
    series,
    marks,
    legend: true,
  })
}
