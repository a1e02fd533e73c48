import type { Random } from '../../numerics/random'
import { isCensored, type FollowUp } from '../../table/censoring'
import type { TrainingData } from '../../table/frame'

export function addLabelNoise(
  training: TrainingData,
  rows: Int32Array,
  proportion: number,
  random: Random,
): TrainingData {
  const outcome = withLabelNoise(training, rows, proportion, random)
  return { ...training, outcome, followUp: extendFlippedFollowUp(training, outcome) }
}

/** The outcomes, with `proportion` of `rows` reassigned to another class at random. */
export function withLabelNoise(
  { outcome, classCount, followUp }: TrainingData,
  rows: Int32Array,
  proportion: number,
  random: Random,
): Int32Array {
  if (proportion === 0) return outcome
  // A bootstrap's copies of one row are one record, so they get the same label.
  const labelledRows = followUp ? rows.filter((row) => !isCensored(followUp, outcome, row)) : rows
  const records = random.shuffle([...new Set(labelledRows)])
  const noisy = outcome.slice()
  for (const row of records.slice(0, Math.round(proportion * records.length)))
    noisy[row] = (outcome[row] + 1 + random.below(classCount - 1)) % classCount
  return noisy
}

/** An event flipped in `noisyOutcome` gets follow-up to the horizon, or it would read as censored. */
function extendFlippedFollowUp(
  { outcome, followUp }: TrainingData,
  noisyOutcome: Int32Array,
): FollowUp | undefined {
  if (!followUp || noisyOutcome === outcome) return followUp
  const { horizon, times, events, competing } = followUp
  const isFlipped = (row: number): boolean => noisyOutcome[row] !== outcome[row]
  return {
    ...followUp,
    times: times.map((time, row) => {
      if (!isFlipped(row)) return time
      return noisyOutcome[row] ? Math.min(time, horizon) : horizon
    }),
    events: events?.map((isEvent, row) => (isFlipped(row) ? noisyOutcome[row] : isEvent)),
    competing: competing?.map((isCompeting, row) => (isFlipped(row) ? 0 : isCompeting)),
  }
}
