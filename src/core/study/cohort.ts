// The rows and columns of a table that a study analyses.
import { findDuplicateRows } from '../audit/duplicates'
import { UserError, createMessage, type Message } from '../base/messages'
import type { Grouping } from '../metrics/evaluation'
import { gather, createIndices, findIndices } from '../numerics/vectors'
import { getOutcomeType, resolveOutcomeType } from '../outcomes/registry'
import { checkPreprocess, findIncompleteRows } from '../preprocess/preprocess'
import { countStrata } from '../table/censoring'
import { takeFeatures, takeRowLabels, type Frame, type TrainingData } from '../table/frame'
import {
  countPreparedRows,
  isReportableNote,
  listPreparationNotes,
  toSourceRows,
  type PreparedTable,
} from '../prepare/prepared-table'
import type { Exclusion } from '../prepare/steps/step'
import { collectCohortSteps, type CohortStep } from './step-inputs'
import { getCandidateInputs, type CandidateInputs } from './candidate'
import { buildCohortFrame } from './cohort-frame'
import { StudyColumns } from '../spec/columns'
import { getExplicitType } from './type-overrides'
import { createGrouping, poolSmallGroups } from './groups'
import { describeWithheldLeaks } from './leak-notes'
import { withLevelOrder } from '../spec/ordered-column'
import { NO_OUTCOME } from '../outcomes/classification/outcome-column'
import type { OutcomeLevel } from '../outcomes/classification/outcome-levels'
import { joinPatients, numberPatients, renumberPatients } from './patients'
import { buildPredictorFrame, describeCoding, listUnorderedPredictors } from './predictor-frame'
import { assignRoles } from './predictors'
import { describeRowLoss } from './row-loss'
import type { Study } from '../spec/study'
import { retainLeaks, withholdLeaks, type LeakScreening } from './withhold-leaks'
import type { ColumnLabels } from '../table/labels'
import { listCohortLabels } from './cohort-labels'

/** Row counts for the flow chart. */
export interface ExclusionCounts {
  inTable: number
  /** By the preparation steps, in their order. Absent without steps. */
  exclusions?: Exclusion[]
  noOutcome: number
  /** Version 1 only, which excluded the rows censored before the horizon. */
  lostToFollowUp?: number
  incomplete: number
  duplicate: number
  analysed: number
  /** Among the analysed rows, those censored before the horizon. Absent without a horizon. */
  censored?: number
}

export interface Cohort {
  /** Before preprocessing. The study's predictors come first, then those that only candidates name. */
  training: TrainingData
  predictorCount: number
  /** Without candidates, the study's own. */
  candidateInputs: CandidateInputs[]
  /** Of two, the second is the event. */
  classes: string[]
  outcomeLevels: OutcomeLevel[]
  /** Each row's index in the dataset. */
  tableRows: Int32Array
  /** Each row's index in the prepared table. */
  preparedRows: Int32Array
  steps: CohortStep[]
  patientId: string | null
  /** Whether rows were grouped into patients from their values. */
  hasInferredPatients: boolean
  leaks: Pick<LeakScreening, 'withheld' | 'confirmed'>
  sites: Int32Array | null
  dates: Float64Array | null
  /** The site first, if there is one. */
  groups: Grouping[]
  flow: ExclusionCounts
  notes: Message[]
  labels: ColumnLabels[]
}

/** `formatVersion` 1 reproduces the cohort of a run that version 1 stored. */
export function buildCohort(table: PreparedTable, study: Study, formatVersion: 1 | 2 = 2): Cohort {
  const screenLeaks = formatVersion === 1 ? retainLeaks : withholdLeaks
  const columns = new StudyColumns(table)
  const outcomeTypeId = formatVersion === 1 ? 'classification' : resolveOutcomeType(columns, study)
  const outcomeType = getOutcomeType({ outcomeType: outcomeTypeId })
  const tableOutcome = outcomeType.read(columns, study, formatVersion)
  const { classes, codes } = tableOutcome
  const tableLabels = {
    outcomeType: outcomeTypeId,
    outcome: codes,
    classCount: classes.length,
    followUp: tableOutcome.followUp,
    values: tableOutcome.values,
    patients: createIndices(table.rowCount),
    weights: null,
  }
  const roles = assignRoles(table, columns, study)
  const candidates = study.candidates ?? []
  const candidatePredictors = candidates.flatMap(({ predictors }) => predictors ?? [])
  const unscreenedFrame = buildPredictorFrame(table, columns, study, [
    ...new Set([...roles.predictors, ...candidatePredictors]),
  ])
  if (roles.predictors.length === 0) throw new UserError('study.errors.noPredictors')
  const { frame, predictorCount, ...leaks } = screenLeaks(
    { ...tableLabels, frame: unscreenedFrame },
    roles.predictors,
    study,
    table.columns,
  )

  const isIncomplete = new Uint8Array(table.rowCount)
  const unordered = new Set<string>()
  const specs: Partial<CandidateInputs>[] = candidates.length > 0 ? candidates : [{}]
  const candidateInputs = specs.map((spec) => getCandidateInputs(spec, study))
  for (const { predictors, preprocess } of candidateInputs) {
    checkPreprocess(preprocess, unscreenedFrame.features)
    const used = takePredictors(frame, predictors, predictorCount)
    for (const row of findIncompleteRows(used, preprocess)) isIncomplete[row] = 1
    for (const name of listUnorderedPredictors(used.features, preprocess)) unordered.add(name)
  }
  const eligible = findIndices(table.rowCount, (row) => codes[row] >= 0 && !isIncomplete[row])
  const eligibleFrame = buildCohortFrame(frame, eligible)
  const duplicates = findDuplicateRows({
    frame: takePredictors(eligibleFrame, null, predictorCount),
    outcome: outcomeType.encodeOutcomes(takeRowLabels(tableLabels, eligible)),
  })
  const { duplicateRows: duplicateHandling = 'join' } = study
  const rows =
    duplicateHandling === 'drop' ? eligible.filter((_, index) => !duplicates.has(index)) : eligible
  const labels = outcomeType.selectRows(tableOutcome, rows)
  const flow = {
    ...countExclusions(codes, eligible.length, rows.length),
    ...countPreparedRows(table),
  }
  if (study.horizon) flow.censored = countStrata(labels)[classes.length]
  outcomeType.checkCohort(labels, classes, study)

  const uses = candidateInputs.map(({ predictors, preprocess }) => ({
    getFrame: () => takePredictors(frame, predictors, predictorCount),
    preprocess,
  }))
  const rowLoss = describeRowLoss(uses, codes, flow.incomplete)
  const notes = [
    ...listPreparationNotes(table).filter(isReportableNote),
    ...tableOutcome.levelNotes,
    ...roles.notes,
    ...describeWithheldLeaks(leaks.withheld),
    ...describeCoding(table, study, frame.features, unordered),
    ...describeExclusions(rowLoss.length > 0 ? { ...flow, incomplete: 0 } : flow),
    ...rowLoss,
    ...tableOutcome.followUpNotes,
  ]
  if (duplicates.size > 0 && duplicateHandling !== 'drop')
    notes.push(createMessage(`study.duplicates.${duplicateHandling}`))
  const patients = roles.patientId
    ? numberPatients(columns.get(roles.patientId, 'patientId'), rows, notes)
    : roles.inferredPatients
      ? renumberPatients(gather(roles.inferredPatients, rows))
      : createIndices(rows.length)
  const site = study.site === undefined ? [] : [columns.get(study.site, 'site', 'categorical')]
  const subgroups = study.subgroups
    .filter((name) => name !== study.site)
    .map((name) =>
      withLevelOrder(columns.get(name, 'subgroups', getExplicitType(study, name)), study),
    )
  const groups = [...site, ...subgroups].map(({ column, cells }) =>
    createGrouping({ column, cells: gather(cells, rows) }),
  )
  const dates = study.date === undefined ? null : columns.get(study.date, 'date', 'date').cells
  const joinedPatients =
    duplicateHandling === 'join' && duplicates.size > 0
      ? joinPatients(patients, duplicates)
      : patients
  return {
    training: {
      frame: rows === eligible ? eligibleFrame : buildCohortFrame(frame, rows),
      ...labels,
      outcomeType: outcomeTypeId,
      patients: joinedPatients,
      weights: null,
    },
    predictorCount,
    candidateInputs,
    classes,
    outcomeLevels: tableOutcome.levels,
    tableRows: toSourceRows(table, rows),
    preparedRows: rows,
    steps: collectCohortSteps(table, rows, roles.patientId),
    patientId: roles.patientId,
    hasInferredPatients: roles.inferredPatients !== undefined,
    leaks,
    sites: site.length > 0 ? groups[0].codes : null,
    dates: dates && gather(dates, rows),
    groups: groups.map((group) => poolSmallGroups(group, joinedPatients)),
    flow,
    notes: [...notes, ...columns.notes],
    labels: listCohortLabels(table, study.outcome, { rows, patients: joinedPatients }),
  }
}

/** The cohort's rows with a candidate's own predictors, or with the study's. */
export function getTrainingData(cohort: Cohort, predictors: string[] | null = null): TrainingData {
  const { training, predictorCount } = cohort
  return { ...training, frame: takePredictors(training.frame, predictors, predictorCount) }
}

function takePredictors(frame: Frame, names: string[] | null, studyCount: number): Frame {
  const requestedNames = new Set(names)
  const count = frame.features.length
  const isRequested = (index: number): boolean => requestedNames.has(frame.features[index].name)
  return takeFeatures(frame, names ? findIndices(count, isRequested) : createIndices(studyCount))
}

function countExclusions(
  codes: Int32Array,
  eligibleCount: number,
  analysed: number,
): ExclusionCounts {
  const noOutcome = codes.filter((code) => code === NO_OUTCOME).length
  const incomplete = codes.length - noOutcome - eligibleCount
  const duplicate = eligibleCount - analysed
  return { inTable: codes.length, noOutcome, incomplete, duplicate, analysed }
}

function describeExclusions(flow: ExclusionCounts): Message[] {
  return (['noOutcome', 'incomplete', 'duplicate'] as const)
    .filter((reason) => flow[reason] > 0)
    .map((reason) => createMessage(`study.notes.${reason}`, { count: flow[reason] }))
}
