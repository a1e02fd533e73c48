// With a known truth: the coverage of regression intervals, the size of the tests of proportional
// hazards and of univariable screening, and the mean absolute risk under competing events.
// Usage: npm run -s tsx -- test/simulation/regression-inference.ts
import { univariable } from '#core/methods/selectors/likelihood-ratio/univariable'
import { Random } from '#core/numerics/random'
import { createIndices, mean } from '#core/numerics/vectors'
import { findMethod, MODELS } from '#core/registry/methods'
import { createTestFitContext } from '../support/context'
import { withFollowUp, withMeasurements } from '../support/outcome-data'
import { createTrainingData } from '../support/synthetic'

const STUDY_COUNT = 1000
const EFFECT = 0.5
const HORIZON = 12
const SCENARIOS = [
  { name: 'Cox, 70% censored', method: 'cox', censoringRate: 0.12 },
  { name: 'Cox, three rows a patient', method: 'cox', rowsPerPatient: 3 },
  { name: 'Cox, competing events', method: 'cox', competingRate: 0.05 },
  {
    name: 'Cox, a level of 4 patients, 70% censored',
    method: 'cox',
    censoringRate: 0.12,
    exposedCount: 4,
  },
  { name: 'Fine-Gray, no effect', method: 'fine-gray', competingRate: 0.05, effect: 0 },
  { name: 'Linear', method: 'linear' },
  { name: 'Linear, three rows a patient', method: 'linear', rowsPerPatient: 3 },
]

/** A patient's rows share their predictors and most of their error, which keeps each row's distribution. */
function simulate(scenario, random: Random) {
  const {
    method,
    rowsPerPatient = 1,
    censoringRate = 0.03,
    competingRate = 0,
    exposedCount = 100,
    effect = EFFECT,
  } = scenario
  const patients = createIndices(200 * rowsPerPatient).map((row) => row / rowsPerPatient)
  const drawByPatient = (draw: () => number, sharedProbability = 1) => {
    const shared = Array.from({ length: 200 }, draw)
    return Array.from(patients, (patient) =>
      random.uniform() < sharedProbability ? shared[patient] : draw(),
    )
  }
  const [age, noise] = [0, 1].map(() => drawByPatient(() => random.normal()))
  const exposure = Array.from(patients, (patient) => Number(patient < exposedCount))
  const scores = exposure.map((isExposed, row) => effect * (isExposed + age[row]))
  const table = { ...createTrainingData({ exposure, age, noise }, exposure), patients }
  if (method === 'linear')
    return {
      training: withMeasurements(
        table,
        drawByPatient(() => random.normal(), 0.8).map((error, row) => scores[row] + error),
      ),
    }
  const hazards = scores.map((score) => 0.04 * Math.exp(score))
  const draws = [0, 1, 2].map(() => drawByPatient(() => -Math.log(random.uniform()), 0.8))
  const ends = hazards.map((hazard, row) =>
    [censoringRate, hazard, competingRate].map((rate, cause) => draws[cause][row] / rate),
  )
  const times = ends.map((rowEnds) => Math.min(...rowEnds))
  const risks = hazards.map(
    (hazard) =>
      (hazard / (hazard + competingRate)) * -Math.expm1(-(hazard + competingRate) * HORIZON),
  )
  const status = ends.map((rowEnds, row) => rowEnds.indexOf(times[row]))
  return { training: withFollowUp(table, times, status, HORIZON), trueRisk: mean(risks) }
}

console.log('| Scenario | Coverage | Separated | Hazards test < 0.05 | Noise kept | Risk error |')
for (const scenario of SCENARIOS) {
  const method = findMethod(MODELS, scenario.method)
  const truth = scenario.effect ?? EFFECT
  const studies = Array.from({ length: STUDY_COUNT }, (_, seed) => {
    const { training, trueRisk } = simulate(scenario, new Random(scenario.name, seed))
    const state = method.fit(training, {}, createTestFitContext())
    const { estimates, isSeparated, proportionalHazards } = method.findings(
      state,
      training,
      {},
      true,
    )
    const { order, keptCount } = univariable.fit(
      training,
      { threshold: 0.05 },
      createTestFitContext(),
    )
    const curveScores =
      'causes' in state ? method.score(state, training.frame).filter((_, index) => index % 2) : null
    return [
      Number(estimates[0].low !== null && estimates[0].low <= truth && truth <= estimates[0].high),
      Number(isSeparated),
      proportionalHazards ? Number(proportionalHazards.global.p < 0.05) : NaN,
      Number(order.subarray(0, keptCount).includes(2)),
      curveScores
        ? mean(curveScores.map((score) => -Math.expm1(-Math.exp(score)))) - trueRisk
        : NaN,
    ]
  })
  const cells = studies[0].map((_, column) => mean(studies.map((study) => study[column])))
  console.log(
    `| ${scenario.name} | ${cells.map((value) => (Number.isNaN(value) ? '' : `${(100 * value).toFixed(1)}%`)).join(' | ')} |`,
  )
}
