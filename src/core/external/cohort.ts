// Builds an external validation cohort: the risks and outcomes of patients new to the model.
import { findDuplicateRows } from '../audit/duplicates'
import { catchUserError, UserError, createMessage, type Message } from '../base/messages'
import type { GroundTruth } from '../metrics/evaluation'
import { takeRowRisks } from '../metrics/risks'
import { gather, createIndices, findIndices } from '../numerics/vectors'
import { StudyColumns } from '../spec/columns'
import { checkHorizonSupport } from '../outcomes/classification/horizon'
import { joinPatients, numberPatients, renumberPatients } from '../study/patients'
import { countStrata, type Labels } from '../table/censoring'
import { takeRows, type Frame } from '../table/frame'
import type { Table } from '../table/table'
import { matchColumns } from '../scoring/match'
import type { Model } from '../model/model'
import type { ExternalPlan } from '../model/requests'
import { scorePatients } from '../scoring/score'
import { requireResolvedColumns } from './column-review'
import { readOutcomes, takeStatus, type ExternalOutcomes } from './outcomes'
import { findOverlap, type ExternalDataset } from './overlap'
import { toPatients } from './predictor-values'
import { listIdentifierColumns, suggestRoles } from '../audit/roles'
import { inferPatients } from '../study/infer-patients'
import {
  countPreparedRows,
  isReportableNote,
  listPreparationNotes,
  toSourceRows,
} from '../prepare/prepared-table'
import type { ExternalExclusionCounts } from '../model/validation'
import { getOutcomeType } from '../outcomes/registry'

/** After development patients are excluded. Fewer may be development rows with several edits. */
const MIN_NEW_PATIENTS = 30
const MIN_NEW_PROPORTION = 0.05
/** Above this proportion of unscored rows, the scored rows are not representative. */
const MAX_NOT_SCORED_PROPORTION = 0.2

export interface ExternalCohort {
  observed: GroundTruth
  /** Of the rows analysed: row-major, with one risk per class. */
  risks: Float64Array
  /** The predictors of the rows analysed. */
  frame: Frame
  flow: ExternalExclusionCounts
  /** The outcomes of the unscored rows. */
  notScoredOutcome: Int32Array
  notes: Message[]
}

export function buildExternalCohort(
  model: Model,
  dataset: ExternalDataset,
  plan: ExternalPlan,
): ExternalCohort {
  const { table } = dataset
  const outcomes = readOutcomes(model, table, plan)
  const { codes, values, notes } = outcomes
  const { outcomeType } = model.development
  const classCount = model.classes.length
  const names = table.columns.map(({ name }) => name)
  if (matchColumns(model, names, plan.mapping).includes(names.indexOf(plan.outcome)))
    throw new UserError('study.errors.hasAnotherRole', { name: plan.outcome })
  requireResolvedColumns(model, table, plan, outcomes)
  const { patients: input, readOptions } = toPatients(model, table, plan)
  const { frame, risks, statuses, notes: rowNotes } = scorePatients(model, input, readOptions)

  const allRows = createIndices(table.rowCount)
  const identified =
    plan.patientId === null
      ? inferTablePatients(table, plan, notes)
      : numberPatients(new StudyColumns(table).get(plan.patientId, 'patientId'), allRows, notes)
  const outcomeCodes = getOutcomeType({ outcomeType }).encodeOutcomes({
    outcome: codes,
    classCount,
    followUp: outcomes.followUp,
    values,
  })
  const patients = joinPatients(identified, findDuplicateRows({ frame, outcome: outcomeCodes }))
  const { isSeen, notes: overlapNotes } = findOverlap(model, dataset, { frame, patients })
  const rowsWithOutcome = findIndices(table.rowCount, (row) => codes[row] >= 0)
  const newRows = rowsWithOutcome.filter((row) => !isSeen[row])
  const seenBefore = rowsWithOutcome.length - newRows.length
  const newCount = new Set(gather(patients, newRows)).size
  const isTooFew =
    newCount < MIN_NEW_PATIENTS || newRows.length < MIN_NEW_PROPORTION * rowsWithOutcome.length
  if (seenBefore > 0 && isTooFew)
    throw new UserError('library.overlap.tooFewNew', { seenCount: seenBefore, newCount })

  const rows = newRows.filter((row) => statuses[row] !== 'not-scored')
  const unscoredRows = newRows.filter((row) => statuses[row] === 'not-scored')
  if (new Set(gather<Int32Array | Float64Array>(values ?? codes, rows)).size < 2)
    throw new UserError('library.errors.oneClass', { scored: rows.length, known: newRows.length })
  if (unscoredRows.length > MAX_NOT_SCORED_PROPORTION * newRows.length) {
    const [{ values: cause }] = rowNotes[unscoredRows[0]]
    const counts = {
      count: unscoredRows.length,
      total: newRows.length,
      row: toSourceRows(table, unscoredRows)[0] + 1,
    }
    throw cause.name === undefined
      ? new UserError('library.errors.tooManyIncomplete', counts)
      : new UserError('library.errors.tooManyNotScored', { ...cause, ...counts })
  }
  if (unscoredRows.length > 0)
    notes.push(
      createMessage('library.external.firstRefusal', {
        row: toSourceRows(table, unscoredRows)[0] + 1,
      }),
      ...rowNotes[unscoredRows[0]].slice(0, 1),
    )

  const labels = selectLabels(outcomes, rows, plan)
  if (labels.followUp && plan.prevalence !== null)
    throw new UserError('study.errors.prevalenceWithCensoring')
  const observed: GroundTruth = {
    ...labels,
    outcomeType: labels.followUp?.events || values ? outcomeType : undefined,
    classCount,
    patients: renumberPatients(gather(patients, rows)),
    truePrevalence: classCount === 2 ? plan.prevalence : null,
    groups: [],
  }
  return {
    observed,
    risks: takeRowRisks(risks, classCount, rows),
    frame: takeRows(frame, rows),
    flow: {
      ...countPreparedRows(table),
      noOutcome: table.rowCount - rowsWithOutcome.length,
      seenBefore,
      notScored: unscoredRows.length,
      analysed: rows.length,
      censored: countStrata(observed)[classCount],
      withWarnings: rows.filter((row) => statuses[row] === 'warning').length,
    },
    notScoredOutcome: gather(codes, unscoredRows),
    notes: [...listPreparationNotes(table).filter(isReportableNote), ...overlapNotes, ...notes],
  }
}

function selectLabels(
  outcomes: ExternalOutcomes,
  rows: Int32Array,
  { prevalence }: ExternalPlan,
): Omit<Labels, 'classCount'> {
  const { outcome, followUp } = takeStatus(outcomes, rows)
  if (!followUp) return { outcome, values: outcomes.values && gather(outcomes.values, rows) }
  const censoredCount = catchUserError(() => checkHorizonSupport(followUp, outcome))
  // A study can shorten its horizon and a validation cannot, so the advice differs.
  if (censoredCount instanceof UserError)
    throw new UserError('library.errors.followUpTooShort', censoredCount.detail.values)
  const isSurvival = followUp.events !== undefined && prevalence === null
  return { outcome, followUp: isSurvival || censoredCount > 0 ? followUp : undefined }
}

/** Each row's patient, in a table that has no patient column. */
function inferTablePatients(table: Table, plan: ExternalPlan, notes: Message[]): Int32Array {
  const ignored = listIdentifierColumns(suggestRoles(table).notPredictors).add(plan.outcome)
  for (const name of [plan.followUp, plan.start]) if (name) ignored.add(name)
  const inferred = inferPatients(table, ignored)
  if (inferred) notes.push(inferred.evidence)
  return inferred?.patients ?? createIndices(table.rowCount)
}
