import type { CandidatePredictions, GroundTruth } from '#core/metrics/evaluation'
import { sigmoid, softmax } from '#core/numerics/log-odds'
import { Random } from '#core/numerics/random'
import { createIndices } from '#core/numerics/vectors'
import type { FoldPredictions } from '#core/resampling/split'

export function createGroundTruth(
  outcome: ArrayLike<number>,
  overrides: Partial<GroundTruth> = {},
): GroundTruth {
  return {
    outcome: Int32Array.from(outcome),
    classCount: 2,
    patients: createIndices(outcome.length),
    truePrevalence: null,
    groups: [],
    ...overrides,
  }
}

/** Risks of both classes from those of the event. */
export function toTwoClassRisks(eventRisks: ArrayLike<number>): Float64Array {
  return Float64Array.from(Array.from(eventRisks).flatMap((risk) => [1 - risk, risk]))
}

export function createFold(
  eventRisks: ArrayLike<number>,
  overrides: Partial<FoldPredictions> = {},
): FoldPredictions {
  const rows = createIndices(eventRisks.length)
  return {
    repeat: 0,
    fold: 0,
    rows,
    risks: toTwoClassRisks(eventRisks),
    threshold: 0.5,
    ...overrides,
  }
}

export function createCandidatePredictions(
  folds: FoldPredictions[],
  name = 'model',
  predictorCount = 1,
): CandidatePredictions {
  return { name, predictorCount, folds }
}

/** Log-odds that are normal, and outcomes drawn from them: their risks are calibrated. */
export function drawCalibratedSample(rowCount: number, seed: number, spread = 1.5, centre = -1) {
  const random = new Random('calibrated', seed)
  const logOdds = Array.from({ length: rowCount }, () => centre + spread * random.normal())
  const risks = logOdds.map(sigmoid)
  return { logOdds, risks, outcome: risks.map((risk) => Number(random.uniform() < risk)) }
}

/** One fold of risks that favour each row's class by `strength` in log-odds. */
export function createNoisyFold(
  cohort: GroundTruth,
  strength: number,
  repeat = 0,
): FoldPredictions {
  const { outcome, classCount } = cohort
  const random = new Random('noisy', repeat)
  const scores = new Float64Array(outcome.length * classCount).map(() => random.normal())
  outcome.forEach((observed, row) => (scores[row * classCount + observed] += strength))
  const risks = softmax(scores, classCount)
  const threshold = classCount === 2 ? 0.5 : null
  return { repeat, fold: 0, rows: createIndices(outcome.length), risks, threshold }
}
