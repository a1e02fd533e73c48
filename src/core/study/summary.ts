// What is known of a cohort before anything is fitted.
import { auditCohort, type Flag } from '../audit/audit'
import type { SuspectedLeak } from '../audit/leaks'
import type { Message } from '../base/messages'
import type { SampleSize } from '../metrics/sample-size'
import { sum } from '../numerics/vectors'
import {
  summariseMeasurements,
  type MeasurementSummary,
} from '../outcomes/regression/measurement-summary'
import { getOutcomeType } from '../outcomes/registry'
import { summariseFollowUp, type FollowUpSummary } from '../survival/follow-up-summary'
import type { DataShape } from '../contracts/method'
import { countParameters } from '../preprocess/parameter-count'
import { countClasses, estimateEventRisk, getSurvivalFollowUp } from '../table/censoring'
import type { OutcomeTypeId, TrainingData } from '../table/frame'
import type { CandidateInputs } from './candidate'
import { getTrainingData, type Cohort, type ExclusionCounts } from './cohort'
import type { OutcomeLevel } from '../outcomes/classification/outcome-levels'
import { toLabelsField, type ColumnLabels } from '../table/labels'

const MAX_FLAGGED_ROWS = 100

export interface CohortSummary {
  /** Absent from the results of version 1, which are of classes. */
  outcomeType?: OutcomeTypeId
  rows: number
  patients: number
  /** Of two, the second is the event. */
  classes: string[]
  /** Absent from the results of version 1. */
  outcomeLevels?: OutcomeLevel[]
  /** Censored rows are in no class. */
  classCounts: number[]
  /** The risk of the event by the horizon. Absent without a horizon. */
  kaplanMeierRisk?: number
  /** Of a survival outcome. */
  survival?: FollowUpSummary
  /** Of a continuous outcome. */
  measurements?: MeasurementSummary
  patientId: string | null
  predictorCount: number
  flow: ExclusionCounts
  /** Of the candidate with the most, after preprocessing and before any selection. */
  parameterCount: number
  sampleSize: SampleSize
  /** The most severe first. Their rows are indices in the table. */
  flags: Flag[]
  /** Left out until confirmed as known in time. Absent from the results of version 1. */
  withheldLeaks?: SuspectedLeak[]
  notes: Message[]
  /** Absent if no column has any. */
  labels?: ColumnLabels[]
}

export function summariseCohort(cohort: Cohort): CohortSummary {
  const { classes, patientId, predictorCount, flow, notes } = cohort
  const training = getTrainingData(cohort)
  const parameterCount = countMaxParameters(cohort)
  const withTableRows = (flag: Flag): Flag => ({
    ...flag,
    rows: flag.rows?.slice(0, MAX_FLAGGED_ROWS).map((row) => cohort.tableRows[row]),
  })
  const flags = auditCohort(training).map(withTableRows)
  const flagged = new Set(
    flags.filter(({ kind }) => kind === 'gives-away').map(({ column }) => column),
  )
  const confirmedFlags = cohort.leaks.confirmed
    .filter(({ column }) => !flagged.has(column))
    .map(({ column, reason }): Flag => ({ kind: 'gives-away', column, message: reason }))
  return {
    outcomeType: training.outcomeType,
    rows: flow.analysed,
    patients: new Set(training.patients).size,
    classes,
    outcomeLevels: cohort.outcomeLevels,
    classCounts: countClasses(training),
    ...(flow.censored !== undefined && { kaplanMeierRisk: estimateEventRisk(training) }),
    ...(training.followUp?.events && {
      survival: summariseFollowUp(getSurvivalFollowUp(training), training.patients),
    }),
    ...(training.values && { measurements: summariseMeasurements(training.values) }),
    patientId,
    predictorCount,
    flow,
    parameterCount,
    sampleSize: computeSampleSize(training, parameterCount),
    flags: [...confirmedFlags, ...flags],
    withheldLeaks: cohort.leaks.withheld,
    notes,
    ...toLabelsField(cohort.labels),
  }
}

export function computeSampleSize(training: TrainingData, parameterCount: number): SampleSize {
  return getOutcomeType(training).computeSampleSize(training, parameterCount)
}

export function countCandidateParameters(cohort: Cohort, inputs: CandidateInputs): number {
  return countParameters(getTrainingData(cohort, inputs.predictors).frame, inputs.preprocess)
}

function countMaxParameters(cohort: Cohort): number {
  const distinct = new Map(cohort.candidateInputs.map((inputs) => [JSON.stringify(inputs), inputs]))
  return Math.max(
    ...Array.from(distinct.values(), (inputs) => countCandidateParameters(cohort, inputs)),
  )
}

export function getDataShape(training: TrainingData): DataShape {
  const { frame, classCount, outcomeType, followUp } = training
  return {
    rows: frame.rowCount,
    terms: sum(frame.features.map(({ levels }) => levels?.length ?? 1)),
    classCount,
    outcomeType,
    limitingCount: computeSampleSize(training, 1).eventsPerParameter,
    hasCompetingEvents: outcomeType === 'survival' && followUp?.competing?.includes(1),
  }
}
