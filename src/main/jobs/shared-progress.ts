// Workers report progress through shared memory, since posting messages from an inner loop would
// flood the main thread.
import { STEPS, type Step } from '#core/pipeline/candidate-context'
import type { ReportStep } from '#core/run/fit-split'

const [CANDIDATE, STEP, PER_MILLE] = [0, 1, 2]

export type SharedProgress = Int32Array

export function createSharedProgress(): SharedProgress {
  return new Int32Array(new SharedArrayBuffer(3 * Int32Array.BYTES_PER_ELEMENT))
}

export function createProgressWriter(sharedProgress: SharedProgress): ReportStep {
  return (candidate, step, fraction) => {
    sharedProgress[CANDIDATE] = candidate
    sharedProgress[STEP] = STEPS.indexOf(step)
    if (fraction !== undefined) sharedProgress[PER_MILLE] = 1000 * fraction
  }
}

export function readSharedProgress(sharedProgress: SharedProgress): {
  candidate: number
  step: Step
  fraction: number
} {
  return {
    candidate: sharedProgress[CANDIDATE],
    step: STEPS[sharedProgress[STEP]],
    fraction: sharedProgress[PER_MILLE] / 1000,
  }
}
