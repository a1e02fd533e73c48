// Whether a draft can run, and if not, which wizard step can correct it.
import { catchUserError, UserError, createMessage, type Message } from '../base/messages'
import type { DataShape } from '../contracts/method'
import { getDefaultRepeats, planRun, type Failure } from '../run/plan'
import type { Table } from '../table/table'
import type { StudyDraft } from '../spec/draft'
import { buildCohort, getTrainingData, type Cohort } from '../study/cohort'
import { UNANSWERED } from '../study/draft-edits'
import type { WizardStep } from '../study/steps'
import { parseStudy } from '../spec/study'
import { getDataShape, summariseCohort, type CohortSummary } from '../study/summary'

export interface DraftError extends Message {
  step: WizardStep
}

export interface DraftCheck {
  /** Null until the first step is valid. An error in a later step does not clear it. */
  summary: CohortSummary | null
  shape: DataShape | null
  /** The repeats of a cross-validation that does not state them. Present with `summary`. */
  defaultRepeats?: number
  error: DraftError | null
  /** The candidates that the table is too large for, while others can run. */
  refused: Failure[]
}

export function checkDraft(table: Table, draft: StudyDraft): DraftCheck {
  const missingAnswer = findUnansweredQuestion(draft)
  if (missingAnswer) return createFailedCheck(null, missingAnswer, 'outcome')
  const plan = catchUserError(() => planRun(table, parseStudy(draft)))
  if (plan instanceof UserError) return locateError(table, draft, plan.detail)
  const { cohort, refused, candidates } = plan
  if (refused.length === candidates.length)
    return createFailedCheck(cohort, refused[0].cause, 'models')
  return { ...describeCohort(cohort), error: null, refused }
}

function findUnansweredQuestion({ outcome, horizon, prevalence }: StudyDraft): Message | null {
  if (!outcome) return createMessage('wizard.errors.noOutcome')
  if (horizon && !horizon.followUp) return createMessage('wizard.errors.noFollowUp')
  if (horizon?.time === UNANSWERED) return createMessage('wizard.errors.noHorizon')
  if (prevalence === undefined || (prevalence > 0 && prevalence < 1)) return null
  return createMessage(
    `wizard.errors.${prevalence === UNANSWERED ? 'noPrevalence' : 'prevalenceRange'}`,
  )
}

/** The draft without what the steps after preprocessing have set. */
export function omitLaterSteps(draft: StudyDraft): StudyDraft {
  const unset = undefined
  return { ...draft, candidates: unset, validation: unset, threshold: unset, seed: unset }
}

/** Finds the failing step by removing later steps' settings until the cohort can be built. */
function locateError(table: Table, draft: StudyDraft, cause: Message): DraftCheck {
  const tryBuildCohort = (partialDraft: StudyDraft): Cohort | UserError =>
    catchUserError(() => buildCohort(table, parseStudy(partialDraft)))
  const partialStudy = omitLaterSteps(draft)
  const preprocessed = tryBuildCohort(partialStudy)
  if (!(preprocessed instanceof UserError))
    return createFailedCheck(preprocessed, cause, getWizardStep(cause))
  const raw = tryBuildCohort({ ...partialStudy, preprocess: undefined })
  return raw instanceof UserError
    ? createFailedCheck(null, toWindowMessage(raw.detail), 'outcome')
    : createFailedCheck(raw, toWindowMessage(preprocessed.detail), 'preprocess')
}

/** The command line's messages refer to keys in the study file. */
function toWindowMessage(cause: Message): Message {
  const { code, values } = cause
  if (code === 'study.errors.needsEvent') return createMessage('wizard.errors.chooseEvent', values)
  if (code === 'study.errors.needsStartDate') return createMessage('wizard.errors.noStartDate')
  if (code === 'study.errors.undecidedLevels' || code === 'study.errors.undecidedStatuses')
    return createMessage('wizard.errors.undecidedLevels', values)
  const column = /^preprocess\.columns\.(.*)\.bins\.edges$/s.exec(String(values.key))?.[1]
  return column === undefined ? cause : createMessage('wizard.errors.noEdges', { column })
}

function getWizardStep({ code, values }: Message): WizardStep {
  if (code === 'study.errors.tinyClass' || code === 'study.errors.tooFewMeasurements')
    return 'outcome'
  const key = String(values.key)
  if (key.includes('.select')) return 'selection'
  return key.includes('.rebalance') ? 'imbalance' : 'models'
}

function createFailedCheck(cohort: Cohort | null, cause: Message, step: WizardStep): DraftCheck {
  const cohortDescription = cohort ? describeCohort(cohort) : { summary: null, shape: null }
  return { ...cohortDescription, error: { ...cause, step }, refused: [] }
}

function describeCohort(cohort: Cohort): Pick<DraftCheck, 'summary' | 'shape' | 'defaultRepeats'> {
  return {
    summary: summariseCohort(cohort),
    shape: getDataShape(getTrainingData(cohort)),
    defaultRepeats: getDefaultRepeats(cohort),
  }
}
