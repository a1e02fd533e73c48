import type { GroundTruth } from '#core/metrics/evaluation'
import { Random } from '#core/numerics/random'
import { createIndices } from '#core/numerics/vectors'
import { regression } from '#core/outcomes/regression/regression'
import type { FoldPredictions } from '#core/resampling/split'
import { createCandidatePredictions, createGroundTruth } from './predictions'

export function createMeasuredCohort(values: number[], overrides: Partial<GroundTruth> = {}) {
  return createGroundTruth(new Int32Array(values.length), {
    outcomeType: 'regression',
    classCount: 1,
    values: Float64Array.from(values),
    ...overrides,
  })
}

export function createValueFold(predicted: number[], overrides: Partial<FoldPredictions> = {}) {
  const rows = createIndices(predicted.length)
  const risks = Float64Array.from(predicted)
  return { repeat: 0, fold: 0, rows, risks, threshold: null, ...overrides }
}

/** As in an external validation: one model predicts every row. */
export function evaluateValues(
  observed: number[],
  predicted: number[],
  residualBounds?: FoldPredictions['residualBounds'],
  overrides: Partial<GroundTruth> = {},
) {
  const predictions = createCandidatePredictions([createValueFold(predicted, { residualBounds })])
  return regression.evaluate(createMeasuredCohort(observed, overrides), predictions, 1)
}

export interface ContinuousScenario {
  patientCount: number
  /** A log-normal outcome, whose errors grow with its mean. */
  isSkewed?: boolean
  rowsPerPatient?: number
  missingProportion?: number
  signal?: number
}

/** Five predictors, of which three matter. A patient's rows share half of every variance. */
export function drawContinuousColumns(scenario: ContinuousScenario, seed: number) {
  const { patientCount, isSkewed, rowsPerPatient = 1, missingProportion = 0, signal = 1 } = scenario
  const random = new Random('continuous', seed)
  const rows = Array.from({ length: patientCount }, (_, patient) => {
    const shared = Array.from({ length: 6 }, () => random.normal())
    return Array.from({ length: rowsPerPatient }, () => {
      const [noise, ...x] = shared.map((value) => (value + random.normal()) / Math.SQRT2)
      const latent = signal * (0.6 * x[0] - 0.4 * x[1] + 0.3 * x[2]) + noise
      const cells = x.map((value, index) => [
        `x${index}`,
        random.uniform() < missingProportion ? NaN : value,
      ])
      return {
        ...Object.fromEntries(cells),
        y: isSkewed ? Math.exp(2 + 0.6 * latent) : 50 + 10 * latent,
        patient: `P${patient}`,
        site: `S${patient % 5}`,
      }
    })
  }).flat()
  return Object.fromEntries(Object.keys(rows[0]).map((key) => [key, rows.map((row) => row[key])]))
}

export const CONTINUOUS_STUDY = {
  predictors: ['x0', 'x1', 'x2', 'x3', 'x4'],
  patientId: 'patient',
  site: 'site',
  candidates: [{ name: 'linear', model: { method: 'linear' } }],
}
