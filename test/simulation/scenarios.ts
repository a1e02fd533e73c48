// Simulated studies with a known truth: the final model's performance on 10,000 new patients.
import { describeSplits } from '#core/metrics/corrected-variance'
import { estimateAll, getClassEstimates, toMetrics } from '#core/metrics/estimates'
import type { CandidatePredictions, Metrics, GroundTruth } from '#core/metrics/evaluation'
import type { MetricId } from '#core/metrics/registry'
import { createMetricScorer, listMetricKeys } from '#core/metrics/scorer'
import { correctForOptimism } from '#core/metrics/optimism'
import { poolFolds, poolRepeats } from '#core/metrics/repeats'
import { resamplePatients } from '#core/metrics/resamples'
import { softmax } from '#core/numerics/log-odds'
import { Random } from '#core/numerics/random'
import { createIndices, sum } from '#core/numerics/vectors'
import { predictRisks, type FittedPipeline } from '#core/predictors/fitted-pipeline'
import { getGroundTruth, collectPredictions } from '#core/run/candidate-results'
import { fitSplit, type FinalFit, type TestedFit } from '#core/run/fit-split'
import { planRun } from '#core/run/plan'
import type { Feature } from '#core/table/frame'
import { createGroundTruth as createObserved } from '../support/predictions'
import { createStudy, createTable } from '../support/tables'

export interface Scenario {
  patientCount: number
  /** Study-file candidates. A second one is compared with the first. */
  candidates: object[]
  validation?: object
  /** Default 10. The first five carry the signal. */
  predictorCount?: number
  /** Standard deviation of the true log-odds. Default 1.2. */
  signal?: number
  /** Default −1. */
  intercept?: number
  classCount?: number
  rowsPerPatient?: number
  /** Proportion of predictor values missing completely at random. */
  missingProportion?: number
  /** Rate of exponential censoring; the horizon is 1. */
  censoringRate?: number
}

export interface SimulatedStudy {
  observed: GroundTruth
  candidates: { predictions: CandidatePredictions; truth: Record<MetricId, number> }[]
}

const POPULATION_SIZE = 10_000
const RESAMPLE_COUNT = 100
const SITE_COUNT = 5
const COEFFICIENTS = [5, 4, 3, 2, 1].map((size) => size / Math.sqrt(55))
/** Of a predictor's variance, the proportion that a patient's rows have in common. */
const PATIENT_VARIANCE = 0.7

interface Row {
  patient: number
  values: number[]
  risks: Float64Array
  /** Uniform on (0, 1), and shared by a patient's rows. It decides the class. */
  quantile: number
}

function drawRows(scenario: Scenario, random: Random): Row[] {
  const { predictorCount = 10, signal = 1.2, intercept = -1, classCount = 2 } = scenario
  const { rowsPerPatient = 1, missingProportion = 0 } = scenario
  return Array.from({ length: scenario.patientCount }, (_, patient) => {
    const stable = Array.from({ length: predictorCount }, () => random.normal())
    const quantile = random.uniform()
    return Array.from({ length: rowsPerPatient }, () => {
      const complete = stable.map(
        (value) =>
          Math.sqrt(PATIENT_VARIANCE) * value + Math.sqrt(1 - PATIENT_VARIANCE) * random.normal(),
      )
      const scores = new Float64Array(classCount)
      for (let k = 1; k < classCount; k++)
        scores[k] =
          intercept + signal * sum(COEFFICIENTS.map((b, j) => b * complete[j + 2 * k - 2]))
      const values = complete.map((value) => (random.uniform() < missingProportion ? NaN : value))
      return { patient, values, risks: softmax(scores, classCount), quantile }
    })
  }).flat()
}

function getClass({ risks, quantile }: Row): number {
  let cumulative = 0
  for (let k = risks.length - 1; k > 0; k--) if ((cumulative += risks[k]) > quantile) return k
  return 0
}

function drawColumns(scenario: Scenario, random: Random) {
  const rows = drawRows(scenario, random)
  const columns: Record<string, (number | string)[]> = {
    y: rows.map(getClass),
    patient: rows.map(({ patient }) => `patient ${patient}`),
    site: rows.map(({ patient }) => `site ${patient % SITE_COUNT}`),
  }
  rows[0].values.forEach((_, j) => (columns[`x${j}`] = rows.map(({ values }) => values[j])))
  const { censoringRate } = scenario
  if (censoringRate === undefined) return columns
  // Exponential event times, at or below 1 exactly when `getClass` gives the event.
  const eventTimes = rows.map(({ quantile, risks }) => Math.log1p(-quantile) / Math.log(risks[0]))
  const time = eventTimes.map((eventTime) =>
    Math.min(eventTime, -Math.log(random.uniform()) / censoringRate),
  )
  return { ...columns, time, y: time.map((value, row) => Number(value === eventTimes[row])) }
}

/** Returns a function from a fitted model to its measures on new, fully followed patients. */
function createTruthScorer(scenario: Scenario, features: Feature[]) {
  const population = { ...scenario, patientCount: POPULATION_SIZE, rowsPerPatient: 1 }
  // A golden-ratio sequence along the sorted risks removes most of the outcomes' sampling error.
  const rows = drawRows(population, new Random('population'))
    .sort((a, b) => a.risks[1] - b.risks[1])
    .map((row, rank) => ({ ...row, quantile: ((rank * (Math.sqrt(5) - 1)) / 2) % 1 }))
  const columns = features.map(({ name }) =>
    Float64Array.from(rows, ({ values }) => values[Number(name.slice(1))]),
  )
  const { classCount = 2 } = scenario
  const observed = createObserved(rows.map(getClass), { classCount })
  const units = { unitOfEntry: new Int32Array(POPULATION_SIZE), count: 1 }
  return (fitted: FittedPipeline) => {
    const risks = predictRisks(fitted, { rowCount: POPULATION_SIZE, features, columns })
    const { threshold } = fitted
    const repeat = poolFolds(observed, [{ rows: createIndices(POPULATION_SIZE), risks, threshold }])
    const values = createMetricScorer(repeat, units)(Float64Array.of(1))
    const entries = listMetricKeys(observed).map(({ id }, index) => [id, values[index]])
    // The first value for each id is kept: the overall one, or else the first class's.
    return Object.fromEntries(entries.reverse()) as Record<MetricId, number>
  }
}

/** Returns a function from a seed to a study, or to null where a class is too small to run it. */
export function createSimulator(
  scenario: Scenario,
): (seed: number, splitSeed?: number) => SimulatedStudy | null {
  const { candidates, validation, predictorCount = 10, censoringRate } = scenario
  const predictors = Array.from({ length: predictorCount }, (_, j) => `x${j}`)
  const features = predictors.map((name) => ({ name, source: name, levels: null }))
  const scoreTruth = createTruthScorer(scenario, features)
  const settings = {
    candidates,
    validation: validation ?? { repeats: undefined },
    predictors,
    patientId: 'patient',
    site: 'site',
    design: { knownInTime: predictors },
    ...(censoringRate && { horizon: { followUp: 'time', time: 1 } }),
  }
  return (seed, splitSeed = seed) => {
    const columns = drawColumns(scenario, new Random('study', seed))
    if (columns.y.filter((label) => label === 1).length < 10) return null
    const plan = planRun(createTable(columns), createStudy({ ...settings, seed: splitSeed }))
    return {
      observed: { ...getGroundTruth(plan), groups: [] },
      candidates: plan.candidates.map((candidate) => {
        const [final, ...tested] = [null, ...plan.splits].map((split) => {
          const [fit] = fitSplit({ ...plan, candidates: [candidate], split }, () => {})
          if ('failure' in fit) throw new Error(`Seed ${seed}: ${fit.failure.code}`)
          return fit
        }) as [FinalFit, ...TestedFit[]]
        const predictions = collectPredictions({ name: candidate.name, final, tested }, plan.splits)
        return { predictions, truth: scoreTruth(final.fitted) }
      }),
    }
  }
}

/** The metrics of `evaluateCandidate`, without its curves and with fewer resamples, to save time. */
export function estimateMetrics(
  observed: GroundTruth,
  { folds, optimism }: CandidatePredictions,
): Metrics {
  const repeats = poolRepeats(observed, folds)
  const resamples = resamplePatients(observed, repeats, 1)
  resamples.draws.length = RESAMPLE_COUNT
  const tested = estimateAll(observed, repeats, resamples, describeSplits(observed, repeats))
  const estimates = optimism
    ? correctForOptimism(observed, optimism, tested, 1).corrected
    : tested.estimates
  return { ...getClassEstimates(estimates, observed, 0), ...toMetrics(estimates, observed) }
}
