// Proper scoring rules.
import { clipProbability } from '../calibration-fit'
import type { MetricDefinition } from '../metric'
import { createLinearScale } from '../proportion-scale'

/** Of two classes, (p − y)² for the event; of more, its sum over the classes. */
export const brier: MetricDefinition = {
  direction: 'lower',
  range: [0, 2],
  needsThreshold: false,
  createScorer(sample) {
    const { risks, outcome } = sample.predictions
    return sample.mean((entry) => {
      let total = 0
      for (let k = risks.length === 2 ? 1 : 0; k < risks.length; k++)
        total += (risks[k][entry] - Number(outcome[entry] === k)) ** 2
      return total
    })
  },
  toProportionScale: ({ patientCount, classCount }) =>
    createLinearScale(patientCount, 0, classCount === 2 ? 1 : 2),
}

export const logLoss: MetricDefinition = {
  direction: 'lower',
  range: [0, Infinity],
  needsThreshold: false,
  createScorer(sample) {
    const { risks, outcome } = sample.predictions
    return sample.mean((entry) => -Math.log(clipProbability(risks[outcome[entry]][entry])))
  },
  toProportionScale: ({ patientCount }) => ({
    patientCount,
    to: (value) => 1 - Math.exp(-value),
    from: (proportion) => -Math.log(Math.max(Number.EPSILON, 1 - proportion)),
  }),
}
