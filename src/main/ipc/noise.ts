import type { StressLevel } from '#core/explain/noise/stress-test'
import type { Handlers } from '#ipc/channel'
import type { noise } from '#ipc/noise'
import { cancelAnalysis, startAnalysis } from '../application/analyses'
import { findSuspectRecords } from '../application/saved-runs'
import { store } from '../application/services'
import { runStressTest, getStressTestName } from '../application/stress-test'
import { emitEvent } from '../window/emit'

export const noiseHandlers: Handlers<typeof noise> = {
  findSuspectRecords,

  getStressTest: (runId) =>
    store.getAnalysis(getStressTestName(runId)) as Promise<StressLevel[] | null>,

  runStressTest: (runId) =>
    startAnalysis(getStressTestName(runId), (signal) =>
      runStressTest(runId, signal, (fraction) =>
        emitEvent('noise.stressProgress', { runId, fraction }),
      ),
    ),

  cancelStressTest: (runId) => cancelAnalysis(getStressTestName(runId)),
}
