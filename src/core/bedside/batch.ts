// Batch scoring, with the summary and pagination that the renderer displays.
import type { ImportedCells, ImportQuestion } from '../import/imported'
import { UserError, type Message } from '../base/messages'
import { findIndices } from '../numerics/vectors'
import { applyCautions, getCautionFacts, listCautions, type Caution } from './cautions'
import { checkColumnScales } from '../scoring/column-scale'
import { findLabelColumn } from '../scoring/label-column'
import { findMismatches, type Mismatches, type Patients, type ReadOptions } from '../scoring/match'
import type { Model } from '../model/model'
import { scorePatients, type Scores } from '../scoring/score'
import { countStatuses, PAGE_ROWS, type Status } from '../scoring/status'
import { listClassLabels } from '../model/labels'
import type { RiskBands } from '../metrics/risk-bands'
import { takeClassRisks } from '../metrics/risks'
import { computePredictionInterval, predictHorizonRisks } from '../scoring/outputs'
import { listScoredHorizons } from '../model/horizons'
import { takeRows } from '../table/frame'

const MAX_NOTES_SHOWN = 5

export interface ScoredTable extends Scores {
  classes: string[]
  /** Absent unless a class has a label. */
  classLabels?: string[]
  riskBands?: RiskBands
  /** Of a model from a survival study: `risks` has one column for each of `times`. */
  horizons?: { times: number[]; risks: Float64Array[] }
  /** Of a continuous outcome: the lower and the upper limits of the prediction intervals. */
  limits?: Float64Array[]
}

export interface ScoredBatch extends ScoredTable, Pick<ImportedCells, 'names' | 'columns'> {
  /** Index of the column that identifies each row's patient, or −1. */
  labelColumnIndex: number
}

export interface BatchReview extends Pick<ImportedCells, 'notes' | 'settings' | 'questions'> {
  mismatches: Mismatches
  /** The error that prevented scoring; null if there is none, or if `questions` prevented it. */
  error: Message | null
  /** Null where nothing was scored. */
  summary: { counts: Record<Status, number>; label: string | null } | null
}

export interface BatchRow {
  /** 1-based. */
  row: number
  label: string
  risks: number[]
  /** In the order of the model's horizons. */
  horizonRisks?: number[]
  interval?: number[]
  predicted: number
  status: Status
  notes: Message[]
  omittedNoteCount: number
}

/** Scores a file's rows, for both the renderer and the CLI. */
export function scoreTable(
  model: Model,
  patients: Patients,
  readOptions: ReadOptions,
  cautions: readonly Caution[],
): ScoredTable & Pick<BatchReview, 'questions'> {
  const scores = scorePatients(model, patients, readOptions)
  checkColumnScales(model, scores)
  const { frame: _frame, ...table } = scores
  const { statuses, notes, risks } = scores
  statuses.forEach((status, row) => {
    const cautioned = applyCautions({ status, notes: notes[row] }, cautions)
    statuses[row] = cautioned.status
    notes[row] = cautioned.notes
  })
  const limits =
    model.fitted.calibration.residualBounds &&
    [0, 1].map((side) =>
      risks.map((value) => computePredictionInterval(model, value)?.[side] ?? NaN),
    )
  const horizons = scoreHorizons(model, scores)
  return {
    ...table,
    classes: model.classes,
    riskBands: model.riskBands,
    classLabels: listClassLabels(model),
    horizons,
    limits,
  }
}

function scoreHorizons(
  model: Model,
  { frame, risks, predicted }: ReturnType<typeof scorePatients>,
): ScoredTable['horizons'] {
  const times = listScoredHorizons(model)
  if (times.length === 0) return undefined
  const columns = times.map(() => takeClassRisks(risks, 2, 1))
  if (times.length === 1) return { times, risks: columns }
  const rows = findIndices(frame.rowCount, (row) => predicted[row] >= 0)
  predictHorizonRisks(model.fitted, takeRows(frame, rows), times)?.forEach((risk, index) => {
    columns[index % times.length][rows[Math.floor(index / times.length)]] = risk
  })
  return { times, risks: columns }
}

export function scoreBatch(
  model: Model,
  cells: ImportedCells,
  readOptions: ReadOptions,
  cautions: readonly Caution[] = listCautions(getCautionFacts(model)),
): { review: BatchReview; batch: ScoredBatch | null } {
  const { names, columns, notes, settings, questions } = cells
  const mismatches = findMismatches(model, cells, readOptions)
  const review = { notes, settings, questions, mismatches, error: null, summary: null }
  if (questions.length > 0) return { review, batch: null }
  try {
    const { questions: scoringQuestions, ...scores } = scoreTable(
      model,
      cells,
      readOptions,
      cautions,
    )
    const mapped = new Set(readOptions.mapping?.columns.map(({ column }) => column))
    const unusedNames = mismatches.unusedColumns.filter((name) => !mapped.has(name))
    const label = findLabelColumn(model, cells, unusedNames)
    const labelColumnIndex = names.findIndex((name) => name === label)
    const summary = { counts: countStatuses(scores.statuses), label }
    return {
      review: { ...review, questions: scoringQuestions.map(withoutRetyping), summary },
      batch: { ...scores, names, columns, labelColumnIndex },
    }
  } catch (error) {
    if (!(error instanceof UserError)) throw error
    return { review: { ...review, error: error.detail }, batch: null }
  }
}

/** `page` is 1-based. Rows are filtered by `status` unless it is null. */
export function getBatchPage(batch: ScoredBatch, status: Status | null, page: number): BatchRow[] {
  const { statuses, notes, classes, columns, labelColumnIndex } = batch
  const rows = findIndices(statuses.length, (row) => status === null || statuses[row] === status)
  return Array.from(rows.subarray((page - 1) * PAGE_ROWS, page * PAGE_ROWS), (row) => ({
    row: row + 1,
    label: columns[labelColumnIndex]?.[row] ?? '',
    risks: [...batch.risks.subarray(row * classes.length, (row + 1) * classes.length)],
    horizonRisks: batch.horizons?.risks.map((column) => column[row]),
    interval: batch.limits?.map((column) => column[row]),
    predicted: batch.predicted[row],
    status: statuses[row],
    notes: notes[row].slice(0, MAX_NOTES_SHOWN),
    omittedNoteCount: Math.max(0, notes[row].length - MAX_NOTES_SHOWN),
  }))
}

/** Removes the answers that change a column's type, which the model fixes. */
function withoutRetyping(question: ImportQuestion): ImportQuestion {
  const answers = question.answers.filter(({ patch }) => !patch.columns?.some(({ type }) => type))
  return { ...question, answers }
}
