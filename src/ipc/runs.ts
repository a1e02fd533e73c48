import { z } from 'zod'
import type { RunState } from '#core/run/progress'
import type { RunAsText, RunEntry } from '#core/workspace/records'
import { defineBroadcast, defineChannel, type ChannelGroup } from './channel'
import type { SaveResult } from './exports'
import { draftSchema } from './studies'

const candidateRefSchema = z.strictObject({ runId: z.int(), candidate: z.string() })

export const runs = {
  /** Enqueues `draft`, saved or not, and returns. `changed` reports the run's state. */
  start: defineChannel(
    z.strictObject({ studyId: z.int(), draft: draftSchema.optional() }),
  ).returns(),
  /** `resume` and `cancel` take the study's id. */
  resume: defineChannel(z.int()).returns(),
  cancel: defineChannel(z.int()).returns(),
  listStates: defineChannel(z.void()).returns<RunState[]>(),
  changed: defineBroadcast<RunState>(),
  list: defineChannel(z.void()).returns<RunEntry[]>(),
  getAsText: defineChannel(z.int()).returns<RunAsText>(),
  /** The threshold last saved for a candidate; null stands for its validated rule. */
  getThreshold: defineChannel(candidateRefSchema).returns<number | null>(),
  saveThreshold: defineChannel(
    candidateRefSchema.extend({ threshold: z.number().gt(0).lt(1).nullable() }),
  ).returns(),
  delete: defineChannel(z.int()).returns(),
  exportPredictions: defineChannel(z.int()).returns<SaveResult>(),
  exportResults: defineChannel(z.int()).returns<SaveResult>(),
} satisfies ChannelGroup
