// The records to re-check, identified by the rows and identifiers that a chart reviewer can look up.
import { findRecordsToRecheck, type RecordToRecheck } from '../../neighbours/records-to-recheck'
import { Random } from '../../numerics/random'
import { takeRowRisks } from '../../metrics/risks'
import { applyPreprocess, fitPreprocess } from '../../preprocess/preprocess'
import { preprocessSchema } from '../../preprocess/spec'
import type { RunResults } from '../../run/results'
import { rebuildCohort } from '../../run/stored-cohort'
import { getTrainingData } from '../../study/cohort'
import { suggestRoles } from '../../audit/roles'
import { formatCell } from '../../import/cell-text'
import { findUncensoredRows } from '../../table/censoring'
import { takeTrainingRows } from '../../table/frame'
import type { Table } from '../../table/table'
import type { FoldPredictions } from '../../resampling/split'

export interface RecordLabel {
  /** 1 is the table's first data row. */
  row: number
  identifier: string | null
}

export interface SuspectRecord extends Omit<RecordToRecheck, 'neighbours'>, RecordLabel {
  /** 1-based, within its recorded class. */
  rank: number
  neighbours: (RecordLabel & { classIndex: number })[]
}

export interface SuspectRecords {
  /** The column that the identifiers come from. */
  identifierColumn: string | null
  records: SuspectRecord[]
}

/** Advisory: it changes no label, and no model uses the preprocessing that it fits. */
export function findSuspectRecords(
  table: Table,
  results: Pick<RunResults, 'study' | 'flow'>,
  folds: FoldPredictions[],
): SuspectRecords {
  const cohort = rebuildCohort(table, results)
  const rawData = getTrainingData(cohort)
  const context = { random: new Random(results.study.seed, 'recheck'), note: () => {} }
  const imputationState = fitPreprocess(rawData.frame, preprocessSchema.parse({}), context)
  // A censored row has no label, so it is excluded both as a record and as a neighbour.
  const labelledRows = findUncensoredRows(rawData)
  const labelled = rawData.followUp ? takeTrainingRows(rawData, labelledRows) : rawData
  const risks = computeMeanRisks(folds, rawData.outcome.length, rawData.classCount)
  const flaggedRecords = findRecordsToRecheck(
    { ...labelled, frame: applyPreprocess(imputationState, labelled.frame) },
    takeRowRisks(risks, rawData.classCount, labelledRows),
  )

  const identifierColumn =
    cohort.patientId ??
    suggestRoles(table).notPredictors.find(({ reason }) => reason === 'identifier')?.column ??
    null
  const column = table.columns.findIndex(({ name }) => name === identifierColumn)
  const getRecordLabel = (labelledIndex: number): RecordLabel => {
    const row = labelledRows[labelledIndex]
    const identifier = column < 0 ? null : formatCell(table, cohort.preparedRows[row], column)
    return { row: cohort.tableRows[row] + 1, identifier }
  }
  const countByClass = new Int32Array(rawData.classCount)
  const records = flaggedRecords.map((record) => ({
    ...record,
    ...getRecordLabel(record.row),
    rank: ++countByClass[record.recordedClass],
    neighbours: record.neighbours.map(({ row, classIndex }) => ({
      ...getRecordLabel(row),
      classIndex,
    })),
  }))
  return { identifierColumn, records }
}

/** Each row's mean out-of-fold risks; NaN if it was never tested. */
function computeMeanRisks(
  folds: FoldPredictions[],
  rowCount: number,
  classCount: number,
): Float64Array {
  const totals = new Float64Array(rowCount * classCount)
  const testCounts = new Int32Array(rowCount)
  for (const { rows, risks } of folds)
    rows.forEach((row, index) => {
      testCounts[row]++
      for (let k = 0; k < classCount; k++)
        totals[row * classCount + k] += risks[index * classCount + k]
    })
  return totals.map((total, index) => total / testCounts[Math.floor(index / classCount)])
}
