import { computeTimeToEventSampleSize, type SampleSize } from '../../metrics/sample-size'
import { countByCode } from '../../numerics/vectors'
import { getSurvivalFollowUp } from '../../table/censoring'
import type { RowLabels } from '../../table/frame'

/** Counts all of follow-up. A patient's rows are averaged, so that each patient counts once. */
export function computeSurvivalSampleSize(labels: RowLabels, parameterCount: number): SampleSize {
  const { times, events, horizon } = getSurvivalFollowUp(labels)
  const rowCounts = countByCode(labels.patients, labels.patients.length)
  const patientCount = new Set(labels.patients).size
  let [eventCount, personTime] = [0, 0]
  labels.patients.forEach((patient, row) => {
    eventCount += events[row] / rowCounts[patient]
    personTime += times[row] / rowCounts[patient]
  })
  return computeTimeToEventSampleSize({
    parameters: parameterCount,
    patientCount,
    eventCount,
    meanFollowUp: personTime / patientCount,
    horizon,
  })
}
