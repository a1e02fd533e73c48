// How often the verdict passes or faults a model's calibration, where the truth is known.
// Run with `npm run -s tsx -- test/simulation/calibration-verdict.ts fixed|fitted [STUDIES]`.
import { assessCalibration } from '#core/metrics/calibration-verdict'
import { evaluateCandidate } from '#core/metrics/evaluate'
import type { Evaluation } from '#core/metrics/evaluation'
import { createIndices, mean } from '#core/numerics/vectors'
import { CALIBRATION_SHAPES, drawMiscalibratedSample } from '../support/miscalibration'
import { createCandidatePredictions, createFold, createGroundTruth } from '../support/predictions'
import { createSimulator, type Scenario } from './scenarios'

type Shape = keyof typeof CALIBRATION_SHAPES

const [mode, studyCount = '100'] = process.argv.slice(2)
const seeds = Array.from(createIndices(Number(studyCount)), (index) => index + 1)

const formatRate = (flags: boolean[]): string => `${(100 * mean(flags.map(Number))).toFixed(1)}%`
const getSeverity = (evaluation: Evaluation): string =>
  assessCalibration(evaluation, [])[0].severity

function evaluateShape(shape: Shape, rowCount: number, seed: number): Evaluation {
  const { risks, outcome } = drawMiscalibratedSample(shape, rowCount, seed)
  return evaluateCandidate(
    createGroundTruth(outcome),
    createCandidatePredictions([createFold(risks)]),
    seed,
  )
}

/** A fixed model in one test set, as in an external validation. */
function simulateFixedModel(shape: Shape): void {
  const { metrics } = evaluateShape(shape, 100_000, 0)
  const [ici, e90] = [metrics.ici, metrics.e90].map((estimate) =>
    shape.startsWith('correct') ? 0 : Number(estimate?.value),
  )
  console.log(
    `${shape}: ICI ${ici.toFixed(3)}, slope ${metrics.calibrationSlope.value?.toFixed(2)},`,
    `O/E ${metrics.observedExpected?.value?.toFixed(2)}`,
  )
  for (const rowCount of [100, 400, 2000]) {
    const studies = seeds.map((seed) => evaluateShape(shape, rowCount, seed))
    const [passed, faulted] = ['good', 'warning'].map((severity) =>
      formatRate(studies.map((study) => getSeverity(study) === severity)),
    )
    const [iciCoverage, e90Coverage] = (['ici', 'e90'] as const).map((measure) => {
      const truth = { ici, e90 }[measure]
      const intervals = studies.flatMap((study) => study.metrics[measure] ?? [])
      return formatRate(
        intervals.map(({ low, high }) => (low ?? 0) <= truth && truth <= (high ?? 1)),
      )
    })
    console.log(
      `  ${rowCount} patients: passed ${passed}, faulted ${faulted};`,
      `coverage of ICI ${iciCoverage}, of E90 ${e90Coverage}`,
    )
  }
}

/** Whole studies under the default cross-validation. The truth is the final model's slope. */
function simulateFittedModel(name: string, scenario: Scenario): void {
  const simulate = createSimulator(scenario)
  const studies = seeds.flatMap((seed) => {
    const study = simulate(seed)
    if (!study) return []
    const { predictions, truth } = study.candidates[0]
    const [finding] = assessCalibration(evaluateCandidate(study.observed, predictions, seed), [])
    const isTooModerate = finding.message.code === 'metrics.verdict.tooTimid'
    const isTooExtreme = /tooExtreme|noTrend/.test(finding.message.code)
    const slope = truth.calibrationSlope
    const isConfirmed = (isTooModerate && slope > 1.25) || (isTooExtreme && slope < 0.8)
    return { severity: finding.severity, isConfirmed, isSlopeOff: slope < 0.8 || slope > 1.25 }
  })
  const formatStudyRate = (isCounted: (study: (typeof studies)[number]) => boolean): string =>
    formatRate(studies.map(isCounted))
  console.log(
    `${name}, ${scenario.patientCount} patients:`,
    `true slope outside 0.8 to 1.25 ${formatStudyRate(({ isSlopeOff }) => isSlopeOff)},`,
    `passed ${formatStudyRate(({ severity }) => severity === 'good')},`,
    `false pass ${formatStudyRate(({ severity, isSlopeOff }) => severity === 'good' && isSlopeOff)},`,
    `faulted ${formatStudyRate(({ severity }) => severity === 'warning')},`,
    `false alarm ${formatStudyRate(({ severity, isConfirmed }) => severity === 'warning' && !isConfirmed)}`,
  )
}

if (mode === 'fixed') (Object.keys(CALIBRATION_SHAPES) as Shape[]).forEach(simulateFixedModel)
else {
  const logistic = [{ model: { method: 'logistic' } }]
  const ridge = [{ model: { method: 'elastic-net', alpha: 0, lambda: 0.03 } }]
  for (const patientCount of [100, 500]) {
    simulateFittedModel('logistic', { patientCount, candidates: logistic })
    simulateFittedModel('ridge', { patientCount, candidates: ridge })
  }
  simulateFittedModel('logistic with censoring, missing values and two visits', {
    patientCount: 500,
    candidates: logistic,
    censoringRate: 0.5,
    missingProportion: 0.1,
    rowsPerPatient: 2,
  })
}
