import type { Message } from '../base/messages'
import { Random, type StreamKey } from '../numerics/random'
import type { FitContext } from '../numerics/fit-context'

export const STEPS = ['preprocess', 'select', 'rebalance', 'tune', 'fit'] as const
export type Step = (typeof STEPS)[number]

/** Cache of stages fitted to the same rows by any candidate, with their notes. */
export type SharedStages = Map<string, { result: unknown; notes: Message[] }>

/** For one set of training rows: the random stream key, stage cache and reporting callbacks. */
export interface CandidateFitContext {
  key: StreamKey
  shared: SharedStages
  note(message: Message): void
  /** `fraction` is how much of this candidate's work on these rows is done. */
  progress(step: Step, fraction?: number): void
}

export function createFitContext(fitContext: CandidateFitContext, stage: string): FitContext {
  return { random: new Random(...fitContext.key, stage), note: fitContext.note }
}

/** The cache key must hold everything besides the rows that the result depends on. */
export function fitOnce<Result>(
  fitContext: CandidateFitContext,
  stage: string,
  cacheKey: unknown,
  fit: (context: FitContext) => Result,
): Result {
  const key = JSON.stringify([fitContext.key, stage, cacheKey])
  let entry = fitContext.shared.get(key)
  if (!entry) {
    const notes: Message[] = []
    const result = fit({ ...createFitContext(fitContext, stage), note: (note) => notes.push(note) })
    entry = { result, notes }
    fitContext.shared.set(key, entry)
  }
  entry.notes.forEach((note) => fitContext.note(note))
  return entry.result as Result
}
