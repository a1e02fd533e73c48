import { sigmoid } from '#core/numerics/log-odds'
import { Random } from '#core/numerics/random'

/** Predicted log-odds, and the true risk, of a patient with the standard normal score `z`. */
export const CALIBRATION_SHAPES = {
  correct: (z: number) => [-1 + 1.5 * z, sigmoid(-1 + 1.5 * z)],
  correctRare: (z: number) => [-3.5 + 1.2 * z, sigmoid(-3.5 + 1.2 * z)],
  tooExtreme: (z: number) => [-1 + 3 * z, sigmoid(-0.8 + 1.5 * z)],
  tooHigh: (z: number) => [-0.3 + 1.5 * z, sigmoid(-1 + 1.5 * z)],
  // The constants give a calibration slope and an observed / expected of 1.
  uShaped: (z: number) => [-0.877 + 1.377 * z, sigmoid(-1.4 + 1.5 * z + 0.75 * z * z)],
}

export function drawMiscalibratedSample(
  shape: keyof typeof CALIBRATION_SHAPES,
  rowCount: number,
  seed: number,
) {
  const random = new Random(shape, seed)
  const rows = Array.from({ length: rowCount }, () => CALIBRATION_SHAPES[shape](random.normal()))
  return {
    risks: rows.map(([logOdds]) => sigmoid(logOdds)),
    outcome: rows.map(([, trueRisk]) => Number(random.uniform() < trueRisk)),
  }
}
