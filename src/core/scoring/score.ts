// Risks for new patients. Each row has its own status, and one bad row never stops the others.
import type { ImportQuestion } from '../import/imported'
import { createMessage, type Message } from '../base/messages'
import { findIndices } from '../numerics/vectors'
import { predictRisks } from '../predictors/fitted-pipeline'
import { takeRows, type Frame } from '../table/frame'
import { getOutcomePredictor } from '../predictors/outcome-predictor'
import { computePredictorCells } from './apply-model-steps'
import { requireCells, type Patients, type ReadOptions } from './match'
import type { Model } from '../model/model'
import { readPredictor, type ReportCellNote } from './read-predictor'
import type { Status } from './status'

export interface Scores {
  /** Row-major, with one risk per class, or one predicted value; NaN for a row that was not scored. */
  risks: Float64Array
  /** −1 for a row that was not scored. */
  predicted: Int32Array
  statuses: Status[]
  notes: Message[][]
}

interface ReadPatients {
  /** The model's raw input. */
  frame: Frame
  /** About decimal marks; the rows that wait for an answer are refused. */
  questions: ImportQuestion[]
  /** By row. */
  warnings: Map<number, Message[]>
  refusals: Map<number, Message[]>
}

export function scorePatients(
  model: Model,
  patients: Patients,
  readOptions: ReadOptions = {},
): Scores & Pick<ReadPatients, 'frame' | 'questions'> {
  const { rowCount } = patients
  const outcomePredictor = getOutcomePredictor(model.fitted)
  const width = outcomePredictor.getWidth(model.fitted.calibration)
  const { frame, questions, warnings, refusals } = readPatients(model, patients, readOptions)
  const rows = findIndices(rowCount, (row) => !refusals.has(row))
  const scored = predictRisks(model.fitted, takeRows(frame, rows))

  const risks = new Float64Array(rowCount * width).fill(NaN)
  const predicted = new Int32Array(rowCount).fill(-1)
  rows.forEach((row, index) => {
    const rowRisks = scored.subarray(index * width, (index + 1) * width)
    if (!rowRisks.every(Number.isFinite))
      return void refusals.set(row, [createMessage('scoring.notes.overflow')])
    risks.set(rowRisks, row * width)
    predicted[row] = outcomePredictor.decide(rowRisks, model.fitted.threshold)
  })
  return {
    frame,
    questions,
    risks,
    predicted,
    statuses: Array.from(predicted, (_, row) =>
      refusals.has(row) ? 'not-scored' : warnings.has(row) ? 'warning' : 'ok',
    ),
    notes: Array.from(predicted, (_, row) => refusals.get(row) ?? warnings.get(row) ?? []),
  }
}

function readPatients(model: Model, patients: Patients, readOptions: ReadOptions): ReadPatients {
  const { rowCount } = patients
  const warnings = new Map<number, Message[]>()
  const refusals = new Map<number, Message[]>()
  const missingCounts = new Int32Array(rowCount)
  const recordNote: ReportCellNote = (row, kind, note) => {
    if (kind === 'missing') missingCounts[row]++
    const notes = kind === 'refusal' ? refusals : warnings
    if (!notes.get(row)?.push(note)) notes.set(row, [note])
  }
  const inputCells = requireCells(model, patients, readOptions)
  const { predictorCells, questions } = computePredictorCells(
    model,
    inputCells,
    rowCount,
    recordNote,
  )
  const { gapRules } = model.fitted.preprocess
  const read = predictorCells.map((cells, index) =>
    readPredictor({ ...cells, isLeftMissing: gapRules[index]?.isLeftMissing }, recordNote),
  )
  missingCounts.forEach((count, row) => {
    const total = read.length
    if (count > total / 2 && !refusals.has(row))
      recordNote(row, 'refusal', createMessage('scoring.notes.mostlyMissing', { count, total }))
  })
  patients.malformedRows?.forEach((note, row) => refusals.set(row, [note]))
  const features = model.fitted.preprocess.predictors
  return {
    frame: { rowCount, features, columns: read.map(({ values }) => values) },
    questions: [...questions, ...read.flatMap(({ question }) => question ?? [])],
    warnings,
    refusals,
  }
}
