// Cox regression beside coxph, and the Cox and Gaussian elastic-net paths beside glmnet.
import { fitRegression, inferRegression } from '#core/methods/models/regression/fit-regression'
import { NetPath } from '#core/methods/models/regression/net-path'
import { Random } from '#core/numerics/random'
import type { TrainingData } from '#core/table/frame'
import { withFollowUp, withSimulatedOutcome } from '../../support/outcome-data'
import { createSyntheticData } from '../../support/synthetic'
import { reportTiming, timePeer, timeWork } from '../harness'

const EFFECTS = { informative: 10, strength: 0.3 }
/** The λ, counted from 1, at which the two fits are compared. */
const COMPARED = 30

const tall = createSyntheticData({ rows: 20_000, numeric: 30 })
const wide = createSyntheticData({ rows: 300, numeric: 2000 })
const tied = withSimulatedOutcome(tall, 'survival', EFFECTS)
const random = new Random(1)
const { times, events } = tied.followUp
const untied = withFollowUp(
  tall,
  times.map((time) => time - random.uniform()),
  events,
  12,
)

const toSettings = ({ followUp, values }: TrainingData) =>
  followUp ? { times: [...followUp.times], events: [...followUp.events] } : { values: [...values] }

for (const [name, training] of Object.entries({ 'tied times': tied, 'distinct times': untied })) {
  const timing = await timeWork(
    () => inferRegression(fitRegression(training)),
    ({ logLikelihood }) => `log-likelihood ${logLikelihood.toFixed(3)}`,
  )
  const peer = await timePeer('survival-regression.R', training, toSettings(training))
  reportTiming(`Cox regression, 20,000 × 30, ${name}`, timing, 'coxph', peer)
}

for (const [name, training] of Object.entries({
  'Cox path, 20,000 × 30, tied times': tied,
  'Cox path, 20,000 × 30, distinct times': untied,
  'Cox path, 300 × 2,000': withSimulatedOutcome(wide, 'survival', EFFECTS),
  'Gaussian path, 20,000 × 30': withSimulatedOutcome(tall, 'regression', EFFECTS),
  'Gaussian path, 300 × 2,000': withSimulatedOutcome(wide, 'regression', EFFECTS),
})) {
  const timing = await timeWork(
    () => {
      const path = new NetPath(training)
      return [...path.walk(path.settings(0.5))]
    },
    (models) => {
      const norm = Math.hypot(...models[COMPARED - 1].coefficients)
      return `${new Set(models).size} λ, norm ${norm.toFixed(4)} at number ${COMPARED}`
    },
  )
  const settings = { ...toSettings(training), alpha: 0.5, compared: COMPARED }
  reportTiming(name, timing, 'glmnet', await timePeer('survival-regression.R', training, settings))
}
