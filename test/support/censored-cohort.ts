import type { Random } from '#core/numerics/random'
import { mean } from '#core/numerics/vectors'

export const HORIZON = { followUp: 'time', time: 365 }

/**
 * Exponential event times with a true risk of 21% at `HORIZON`, and independent uniform censoring.
 * Without `random`, the draws are low-discrepancy sequences, which have little sampling error.
 */
export function simulateCensoredCohort(rowCount: number, random?: Random) {
  const [first, second, eventDraws, censoringDraws] = [2, 3, 5, 7].map((prime) =>
    Array.from(
      { length: rowCount },
      (_, row) => random?.uniform() ?? ((row + 1) * Math.sqrt(prime)) % 1,
    ),
  )
  const hazards = first.map((value) => (0.18 / HORIZON.time) * Math.exp(3 * (value - 0.5)))
  const eventTimes = hazards.map((hazard, row) => Math.ceil(-Math.log(eventDraws[row]) / hazard))
  const censoringTimes = censoringDraws.map((value) => Math.ceil(value * 550))
  return {
    columns: {
      x0: first,
      x1: second,
      time: eventTimes.map((time, row) => Math.min(time, censoringTimes[row])),
      y: eventTimes.map((time, row) => Number(time <= censoringTimes[row])),
    },
    trueRisk: mean(hazards.map((hazard) => 1 - Math.exp(-hazard * HORIZON.time))),
  }
}
