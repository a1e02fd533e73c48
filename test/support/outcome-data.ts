// Training rows with a survival or a continuous outcome.
import { Random } from '#core/numerics/random'
import { mean, standardDeviation } from '#core/numerics/vectors'
import type { OutcomeTypeId, TrainingData } from '#core/table/frame'
import { listCurveTimes } from '#core/table/horizons'
import { toColumns } from './tables'

/** `status`: 0 for censored, 1 for the event, 2 for a competing event. */
export function withFollowUp(
  training: TrainingData,
  times: ArrayLike<number>,
  status: ArrayLike<number>,
  horizon: number,
): TrainingData {
  const events = Int32Array.from(status, (code) => Number(code === 1))
  const competing = Int32Array.from(status, (code) => Number(code === 2))
  return {
    ...training,
    outcomeType: 'survival',
    classCount: 2,
    outcome: events.map((isEvent, row) => isEvent * Number(times[row] <= horizon)),
    followUp: {
      horizon,
      horizons: [horizon],
      curveTimes: listCurveTimes([horizon]),
      times: Float64Array.from(times),
      events,
      ...(competing.includes(1) && { competing }),
    },
  }
}

export function withMeasurements(training: TrainingData, values: ArrayLike<number>): TrainingData {
  return {
    ...training,
    outcomeType: 'regression',
    classCount: 1,
    outcome: new Int32Array(values.length),
    values: Float64Array.from(values),
  }
}

/**
 * The same predictors with an outcome of `outcomeType` that rises with the first `informative` of
 * them. Survival times are whole months, with the horizon at 12 and about a third censored.
 */
export function withSimulatedOutcome(
  training: TrainingData,
  outcomeType: OutcomeTypeId,
  { informative = 1, strength = 1, competingRate = 0, seed = 1 } = {},
): TrainingData {
  if (outcomeType === 'classification') return training
  const random = new Random('outcome', seed)
  const scores = new Float64Array(training.frame.rowCount)
  for (const values of training.frame.columns.slice(0, informative)) {
    const [centre, deviation] = [mean(values), standardDeviation(values) || 1]
    values.forEach((value, row) => (scores[row] += (strength * (value - centre)) / deviation))
  }
  if (outcomeType === 'regression')
    return withMeasurements(
      training,
      scores.map((score) => 50 + 10 * (score + random.normal())),
    )
  const ends = Array.from(scores, (score) =>
    [0.03, 0.06 * Math.exp(score), competingRate].map((rate) => -Math.log(random.uniform()) / rate),
  )
  return withFollowUp(
    training,
    ends.map((times) => Math.ceil(Math.min(...times))),
    ends.map((times) => times.indexOf(Math.min(...times))),
    12,
  )
}

/** The rows as plain columns with the outcome in `y`, and the study settings that read it so. */
export function toStudyInput(training: TrainingData) {
  const { followUp, values } = training
  const columns = toColumns(training)
  if (values)
    return { columns: { ...columns, y: [...values] }, settings: { outcomeType: 'continuous' } }
  if (!followUp?.events) return { columns, settings: {} }
  const { events, competing, times, horizon } = followUp
  const y = Array.from(events, (isEvent, row) => isEvent + 2 * (competing?.[row] ?? 0))
  return {
    columns: { ...columns, y, time: [...times] },
    settings: { event: 1, horizon: { followUp: 'time', time: horizon, competing: competing && 2 } },
  }
}
