// Estimates a run's duration from a timed pilot fit of each candidate.
import { getSettingsKey } from '#core/study/candidate-list'
import type { Study } from '#core/spec/study'
import type { TimeEstimate } from '#ipc/previews'
import { pool } from './services'
import { loadPreparedTable } from './preparation'

/** Pilot durations for the last requested cohort, which `cohortKey` identifies. */
let pilotCache = { cohortKey: '', seconds: new Map<string, number>() }

export async function estimateTime(
  datasetId: number,
  study: Study,
  signal: AbortSignal,
): Promise<TimeEstimate> {
  const workers = pool.getTasks(signal)
  const { pilots, splitCount, threads } = await workers.planPilots(
    await loadPreparedTable(datasetId, study),
    study,
  )
  const { outcome, event, horizon, predictors, exclude, types } = study
  const cohortKey = getSettingsKey([
    datasetId,
    study.prepare,
    outcome,
    event,
    horizon,
    predictors,
    exclude,
    types,
  ])
  if (pilotCache.cohortKey !== cohortKey) pilotCache = { cohortKey, seconds: new Map() }
  const cachedSeconds = pilotCache.seconds

  const fitsPerCandidate = splitCount + 1
  const estimate = { seconds: 0, fitCount: 0 }
  for (const pilot of pilots) {
    const key = getSettingsKey([pilot.candidates, pilot.split.training.length, study.threshold])
    const seconds = cachedSeconds.get(key) ?? (await workers.timePilot(pilot))
    cachedSeconds.set(key, seconds)
    estimate.seconds +=
      (seconds * fitsPerCandidate) / Math.min(threads, fitsPerCandidate * pilots.length)
    estimate.fitCount += pilot.candidates.length * fitsPerCandidate
  }
  return estimate
}
