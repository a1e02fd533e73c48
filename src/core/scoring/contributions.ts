// What each predictor adds to a row's risk of one class, or to its predicted value, from a baseline.
//
// Linear and tree models have outputs that are exact sums over features. The risk is a curved
// function of those outputs, so each part is weighted by the risk's mean gradient along the straight
// line from the baseline's outputs to the row's (Aumann and Shapley's value). Other models get
// sampled Shapley values of the risk itself.
import { takeClassRisks } from '../metrics/risks'
import { computeGaussLegendre } from '../numerics/gauss-legendre'
import { dot, sum } from '../numerics/vectors'
import { getOutcomePredictor } from '../predictors/outcome-predictor'
import {
  buildModelFeatures,
  predictRisks,
  type FittedPipeline,
} from '../predictors/fitted-pipeline'
import type { Frame } from '../table/frame'
import { computeAdditiveOutputs, type AdditiveOutputs } from './additive-outputs'
import type { Model } from '../model/model'
import { estimateShapleyValues } from './sampled-shapley'

export interface Contributions {
  /** `trees` starts from the trees' mean output; the others from the typical patient. */
  method: 'linear' | 'trees' | 'sampled'
  /** The risk that contributions are counted from. */
  baseline: number
  /** Each row's risk of the class. */
  risks: Float64Array
  /** For each row, one value per predictor of the model. They sum to its risk less the baseline. */
  values: Float64Array[]
}

const QUADRATURE = computeGaussLegendre(48)
const FINITE_DIFFERENCE_STEP = 1e-6

export function computeContributions(
  { fitted }: Pick<Model, 'fitted'>,
  raw: Frame,
  classIndex: number,
): Contributions {
  const classCount = fitted.calibration.intercepts.length
  const selectClassRisks = (risks: Float64Array): Float64Array =>
    takeClassRisks(risks, classCount, classIndex)
  const risks = selectClassRisks(predictRisks(fitted, raw))
  const frame = buildModelFeatures(fitted, raw)
  const reference = buildModelFeatures(fitted, createReferencePatient(fitted))
  const additive = computeAdditiveOutputs(fitted, frame, reference)

  if (!additive) {
    const [baseline] = selectClassRisks(predictRisks(fitted, createReferencePatient(fitted)))
    const values = Array.from(risks, (_, row) =>
      estimateShapleyValues(fitted, { frame, row, typical: reference }, selectClassRisks),
    )
    return { method: 'sampled', baseline, risks, values }
  }

  const { toPredictions } = getOutcomePredictor(fitted)
  const toRisks = (outputs: Float64Array): Float64Array =>
    selectClassRisks(toPredictions(fitted.calibration, additive.toScores(outputs)))
  const [baseline] = toRisks(additive.baselineOutputs)
  const values = Array.from(risks, (risk, row) => {
    const gradient = computeMeanGradient(additive, additive.computeChanges(row), toRisks)
    const byFeature = additive.computeParts(row, gradient)
    return rescaleToTotal(risk - baseline, sumByPredictor(fitted, byFeature))
  })
  return { method: additive.method, baseline, risks, values }
}

/** One row with every predictor at its median or commonest level. */
export function createReferencePatient({
  preprocess: { predictors, fills },
}: FittedPipeline): Frame {
  const columns = Array.from(fills, (fill) => Float64Array.of(fill))
  return { rowCount: 1, features: predictors, columns }
}

function computeMeanGradient(
  { baselineOutputs: start }: AdditiveOutputs,
  change: Float64Array,
  toRisks: (outputs: Float64Array) => Float64Array,
): Float64Array {
  const width = start.length
  const path = new Float64Array(QUADRATURE.points.length * width).map(
    (_, index) =>
      start[index % width] + QUADRATURE.points[Math.floor(index / width)] * change[index % width],
  )
  // A measurement's outputs can be so large that an absolute step would be lost to rounding.
  const stepSize = FINITE_DIFFERENCE_STEP * (width > 1 ? 1 : Math.max(1, ...path.map(Math.abs)))
  const computeMeanRisk = (output: number, step: number): number =>
    dot(
      QUADRATURE.weights,
      toRisks(path.map((value, index) => value + (index % width === output ? step : 0))),
    )
  return start.map(
    (_, output) =>
      (computeMeanRisk(output, stepSize) - computeMeanRisk(output, -stepSize)) / (2 * stepSize),
  )
}

function sumByPredictor(
  { preprocess, used }: FittedPipeline,
  byFeature: Float64Array,
): Float64Array {
  const totals = new Float64Array(preprocess.predictors.length)
  used.forEach((feature, index) => (totals[preprocess.sources[index]] += byFeature[feature]))
  return totals
}

/** Distributes the quadrature error in proportion to each absolute value. */
function rescaleToTotal(total: number, values: Float64Array): Float64Array {
  const size = sum(values.map(Math.abs))
  const excess = sum(values) - total
  return size === 0 ? values : values.map((value) => value - (excess * Math.abs(value)) / size)
}
