// Diagnostics of an elastic net: its coefficients and its regularisation path.
import type { FitDiagnostics } from '../../../contracts/method'
import type { TrainingData } from '../../../table/frame'
import { createCoefficientTabulator, type CoefficientTable } from './coefficient-table'
import type { LinearModel } from '../../../predictors/linear-model'
import { NetPath, type NetSetting } from './net-path'

const MAX_TRACES = 20

export interface CoefficientTrace {
  name: string
  /** For each class, the standardised coefficient at each λ of the path. */
  coefficients: number[][]
}

export interface PathSummary {
  /** Descending. */
  lambdas: number[]
  /** At each λ, the terms with a non-zero coefficient in any class. */
  termCounts: number[]
  /** Of the largest terms in the chosen model, then of those largest at the path's end. */
  traces: CoefficientTrace[]
}

export interface NetDiagnostics extends FitDiagnostics, NetSetting {
  kind: 'elastic-net'
  table: CoefficientTable
  path: PathSummary
}

export function computeNetDiagnostics(
  model: LinearModel,
  training: TrainingData,
  chosen: NetSetting,
): NetDiagnostics {
  const path = new NetPath(training)
  const tabulate = createCoefficientTabulator(path.design, training.frame.features)
  const settings = path.settings(chosen.alpha)
  const lambdas: number[] = []
  const models: LinearModel[] = []
  for (const step of path.walk(settings)) {
    const { lambda } = settings[models.length]
    if (step === models.at(-1) && lambda < chosen.lambda) break
    lambdas.push(lambda)
    models.push(step)
  }

  const table = tabulate(model)
  return {
    kind: 'elastic-net',
    ...chosen,
    table,
    path: summarisePath(lambdas, models, table, tabulate),
  }
}

/** `models` has one for each of `lambdas`, and `table` is that of the chosen model. */
export function summarisePath(
  lambdas: number[],
  models: LinearModel[],
  table: CoefficientTable,
  tabulate: (model: LinearModel) => CoefficientTable,
): PathSummary {
  const ranked = [...table.terms, ...tabulate(models[models.length - 1]).terms]
  const traced = [...new Map(ranked.map((term) => [term.name, term])).values()]
  const traces = traced.slice(0, MAX_TRACES).map(({ name, feature, level, size, coefficients }) => {
    const deviation = size / Math.max(...coefficients.map(Math.abs))
    const byLambda = models.map((step) => findCoefficients(step, feature, level ?? -1))
    return {
      name,
      coefficients: coefficients.map((_, k) =>
        byLambda.map((index) => (index?.[k] ?? 0) * deviation),
      ),
    }
  })
  const termCounts = models.map(({ features }) => features.length)
  return { lambdas, termCounts, traces }
}

function findCoefficients(model: LinearModel, feature: number, level: number): Float64Array | null {
  const classCount = model.intercepts.length
  const index = model.features.findIndex(
    (termFeature, i) => termFeature === feature && model.levels[i] === level,
  )
  return index < 0
    ? null
    : model.coefficients.subarray(index * classCount, (index + 1) * classCount)
}
