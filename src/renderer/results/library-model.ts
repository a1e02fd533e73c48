import { invokeChannel } from '../base/bridge'
import type { StoredTabProps } from '../document/tab-props'

/** The library id of a candidate's model at its saved threshold. Adds the model if it is absent. */
export async function ensureLibraryModel({
  runId,
  candidate,
}: StoredTabProps['stored']): Promise<number> {
  const threshold = (await invokeChannel('runs.getThreshold', { runId, candidate })) ?? undefined
  return invokeChannel('models.addFromRun', { runId, candidate, threshold })
}
