// Evaluates a sequence of trials, such as a path of penalties, on cross-validation splits.
import type { Split } from './split'

export interface CrossValidation<Result> {
  trialCount: number
  /** Yields one result per trial, in order, computing each on demand. */
  evaluateSplit(split: Split): Iterator<Result>
  onResult(trial: number, result: Result): void
  /** `splitsDone` is fractional. */
  onProgress?(splitsDone: number): void
  /**
   * Called when all splits have evaluated `trial`. With it, the splits advance in lockstep, so all
   * their data are in memory at once; without it, they run one after another.
   */
  shouldStop?(trial: number): boolean
}

export function crossValidate<Result>(splits: Split[], options: CrossValidation<Result>): void {
  if (options.shouldStop) evaluateInLockstep(splits, 0, options)
  else splits.forEach((split, index) => evaluateInLockstep([split], index, options))
}

/** A separate function, so that the data of these splits are released before the next call. */
function evaluateInLockstep<Result>(
  splits: Split[],
  splitsDone: number,
  { trialCount, evaluateSplit, onResult, onProgress, shouldStop }: CrossValidation<Result>,
): void {
  const iterators = splits.map((split) => evaluateSplit(split))
  for (let trial = 0; trial < trialCount; trial++) {
    onProgress?.(splitsDone + (splits.length * trial) / trialCount)
    for (const iterator of iterators) onResult(trial, iterator.next().value)
    if (shouldStop?.(trial)) return
  }
}

/**
 * Returns a `shouldStop` that is true from `trialCount` trials past the lowest loss and, given
 * `lossRatio`, only while the loss exceeds that multiple of the lowest.
 */
export function createEarlyStopping(
  getLoss: (trial: number) => number,
  { trialCount, lossRatio }: { trialCount: number; lossRatio?: number },
): (trial: number) => boolean {
  let bestTrial = 0
  let minLoss = Infinity
  return (trial) => {
    const loss = getLoss(trial)
    if (loss < minLoss) [bestTrial, minLoss] = [trial, loss]
    const hasRisen = lossRatio === undefined || loss > minLoss * lossRatio
    return trial >= bestTrial + trialCount && hasRisen
  }
}
