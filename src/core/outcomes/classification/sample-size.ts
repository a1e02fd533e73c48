import { computeRileySampleSize, type SampleSize } from '../../metrics/sample-size'
import { countByCode, gather } from '../../numerics/vectors'
import { findUncensoredRows } from '../../table/censoring'
import type { RowLabels } from '../../table/frame'

/** Counts only the rows whose status at the horizon is known. */
export function computeClassSampleSize(labels: RowLabels, parameterCount: number): SampleSize {
  const rows = findUncensoredRows(labels)
  const outcome = gather(labels.outcome, rows)
  const patients = gather(labels.patients, rows)
  // A patient with rows in several classes is shared between them, and so counts once.
  const rowCounts = countByCode(patients, labels.patients.length)
  const classPatients = new Array<number>(labels.classCount).fill(0)
  outcome.forEach((label, row) => (classPatients[label] += 1 / rowCounts[patients[row]]))
  return computeRileySampleSize({ parameters: parameterCount, classPatients })
}
