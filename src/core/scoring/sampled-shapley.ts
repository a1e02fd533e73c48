// Shapley values by sampling orders (Štrumbelj and Kononenko 2014). Starting from the typical
// patient, the predictors take the row's values one by one, and each is credited with the change in
// risk at its turn. Every permutation ends at the row, so the values sum exactly at any sample size.
import { Random } from '../numerics/random'
import { createIndices, groupIndicesByCode, allocateColumns } from '../numerics/vectors'
import { predictFromFeatures, type FittedPipeline } from '../predictors/fitted-pipeline'
import type { Frame } from '../table/frame'

/** About this many rows are scored for each row explained. */
const EVALUATIONS_PER_ROW = 600
/** Beyond this, several predictors change in one step and share its credit equally. */
export const MAX_STEPS = 300
const MAX_CELLS = 4_000_000

export function estimateShapleyValues(
  fitted: FittedPipeline,
  { frame, row, typical }: { frame: Frame; row: number; typical: Frame },
  selectClassRisks: (risks: Float64Array) => Float64Array,
): Float64Array {
  const { predictors, sources } = fitted.preprocess
  const featuresByPredictor = groupIndicesByCode(sources, predictors.length).map((featureIndices) =>
    featureIndices.map((index) => fitted.used[index]),
  )
  const differsFromReference = (feature: number): boolean =>
    frame.columns[feature][row] !== typical.columns[feature][0]
  const order = createIndices(predictors.length).filter((index) =>
    featuresByPredictor[index].some(differsFromReference),
  )
  const shapleyValues = new Float64Array(predictors.length)
  if (order.length === 0) return shapleyValues

  const width = frame.features.length
  const stepCount = Math.min(order.length, MAX_STEPS, Math.ceil(MAX_CELLS / width))
  const listChangedFeatures = (step: number): Int32Array =>
    order.subarray((step * order.length) / stepCount, ((step + 1) * order.length) / stepCount)
  const permutationCount =
    2 * Math.ceil(Math.min(EVALUATIONS_PER_ROW / stepCount, 60, MAX_CELLS / width / stepCount) / 2)
  const random = new Random('contributions')
  for (let permutation = 0; permutation < permutationCount; permutation++) {
    // An order and its reverse err in opposite directions.
    if (permutation % 2 === 0) random.shuffle(order)
    else order.reverse()
    const columns = allocateColumns(stepCount + 1, width)
    columns.forEach((values, feature) => values.fill(typical.columns[feature][0]))
    for (let step = 0; step < stepCount; step++)
      for (const predictor of listChangedFeatures(step))
        for (const feature of featuresByPredictor[predictor])
          columns[feature].fill(frame.columns[feature][row], step + 1)

    const risks = selectClassRisks(
      predictFromFeatures(fitted, { ...frame, rowCount: stepCount + 1, columns }),
    )
    for (let step = 0; step < stepCount; step++) {
      const changed = listChangedFeatures(step)
      for (const predictor of changed)
        shapleyValues[predictor] +=
          (risks[step + 1] - risks[step]) / changed.length / permutationCount
    }
  }
  return shapleyValues
}
