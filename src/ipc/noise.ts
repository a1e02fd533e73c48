import { z } from 'zod'
import type { StressLevel } from '#core/explain/noise/stress-test'
import type { SuspectRecords } from '#core/explain/noise/suspect-records'
import { defineBroadcast, defineChannel, type ChannelGroup } from './channel'

export const noise = {
  findSuspectRecords: defineChannel(
    z.strictObject({ runId: z.int(), candidate: z.string() }),
  ).returns<SuspectRecords>(),
  /** Takes the run's id. Null until a stress test has completed. */
  getStressTest: defineChannel(z.int()).returns<StressLevel[] | null>(),
  /** Resolves on completion or cancellation. Concurrent equal requests share one task. */
  runStressTest: defineChannel(z.int()).returns(),
  cancelStressTest: defineChannel(z.int()).returns(),
  stressProgress: defineBroadcast<{ runId: number; fraction: number }>(),
} satisfies ChannelGroup
