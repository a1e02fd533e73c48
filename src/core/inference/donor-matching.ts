// Predictive mean matching: each missing row draws one of the observed rows nearest in prediction.
import type { Random } from '../numerics/random'
import { argSortDescending, gather } from '../numerics/vectors'

const DONOR_COUNT = 5
/** With several predictions a row, the nearest of this many random observed rows is taken. */
const SAMPLED_DONOR_COUNT = 100

/** One term's predictions for the rows where its predictor is observed, and where it is missing. */
interface Predictions {
  observed: Float64Array
  missing: Float64Array
}

/** For each missing row, an index among the observed rows. */
export function matchDonors(predictions: Predictions[], random: Random): Int32Array {
  return predictions.length === 1
    ? matchOnOne(predictions[0], random)
    : matchOnSeveral(predictions, random)
}

function matchOnOne({ observed, missing }: Predictions, random: Random): Int32Array {
  const order = argSortDescending(observed)
  const sorted = gather(observed, order)
  return new Int32Array(missing.length).map((_, row) => {
    const prediction = missing[row]
    let below = findFirstIndex(sorted, (value) => value <= prediction)
    let above = below - 1
    let position = 0
    for (let rank = random.below(Math.min(DONOR_COUNT, sorted.length)); rank >= 0; rank--) {
      const takesAbove =
        below === sorted.length ||
        (above >= 0 && sorted[above] - prediction < prediction - sorted[below])
      position = takesAbove ? above-- : below++
    }
    return order[drawTiedPosition(sorted, position, random)]
  })
}

/** Many rows can share a prediction, as with only categorical predictors. All are equally near. */
function drawTiedPosition(sorted: Float64Array, position: number, random: Random): number {
  const match = sorted[position]
  if (sorted[position - 1] !== match && sorted[position + 1] !== match) return position
  const first = findFirstIndex(sorted, (value) => value <= match)
  return first + random.below(findFirstIndex(sorted, (value) => value < match) - first)
}

/** `predicate` must be false for the first values and true for the rest. */
function findFirstIndex(values: Float64Array, predicate: (value: number) => boolean): number {
  let [low, high] = [0, values.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if (predicate(values[middle])) high = middle
    else low = middle + 1
  }
  return low
}

function matchOnSeveral(predictions: Predictions[], random: Random): Int32Array {
  const [{ observed, missing }] = predictions
  const sampleSize = Math.min(SAMPLED_DONOR_COUNT, Math.ceil(observed.length / DONOR_COUNT))
  return Int32Array.from(missing, (_, row) => {
    let nearest = { donor: 0, distance: Infinity }
    for (let draw = 0; draw < sampleSize; draw++) {
      const donor = random.below(observed.length)
      let distance = 0
      for (const term of predictions) distance += (term.observed[donor] - term.missing[row]) ** 2
      if (distance < nearest.distance) nearest = { donor, distance }
    }
    return nearest.donor
  })
}
