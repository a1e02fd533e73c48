// Non-interactive reads fail on an unanswered import question that affects the result.
import type { ImportQuestion } from '#core/import/imported'
import { UserError, type MessageValues } from '#core/base/messages'
import type { Study } from '#core/spec/study'
import type { Translator } from '#core/base/translator'
import { listComputedColumns } from '#core/prepare/lineage'
import type { FileStep } from '#core/prepare/spec'
import { getStepDefinition } from '#core/prepare/steps/registry'
import { listFollowUpColumns } from '#core/table/horizons'

/** Throws only for a file-level question, not for one about a column. */
export function requireAnswers(questions: ImportQuestion[], translate: Translator): void {
  const unanswered = questions.find(({ column }) => column === undefined)
  if (unanswered) throw new UserError('cli.ambiguous', formatQuestion(unanswered, translate))
}

export function requireImportAnswers(
  study: Study,
  questions: ImportQuestion[],
  translate: Translator,
): void {
  const unanswered = questions.find((question) => affectsStudy(study, question))
  if (unanswered)
    throw new UserError('study.errors.openQuestion', formatQuestion(unanswered, translate))
}

/** For the file that `step` joins or appends. */
export function requireStepAnswers(
  study: Study,
  step: FileStep,
  stepIndex: number,
  questions: ImportQuestion[],
  translate: Translator,
): void {
  const affectsStep = (question: ImportQuestion): boolean => {
    const { column } = question
    if (step.step === 'append' || column === undefined) return affectsStudy(study, question)
    if ([step.otherOn ?? step.on, step.orderBy, step.pivot?.names].flat().includes(column))
      return true
    return !step.pivot && (step.columns?.includes(column) ?? true) && affectsStudy(study, question)
  }
  const unanswered = questions.find(affectsStep)
  if (!unanswered) return
  const values = { ...formatQuestion(unanswered, translate), stepNumber: stepIndex + 1 }
  throw new UserError('study.errors.openQuestion', values)
}

/** An ambiguous number would be a predictor once answered; an ambiguous date only if it is named. */
function affectsStudy(study: Study, { answers, column, isDataCheck }: ImportQuestion): boolean {
  if (column === undefined) return true
  const steps = study.prepare?.filter(({ step }) => step !== 'label') ?? []
  // A step that rewrites the column's values answers a data check.
  const isRewritten = steps.some(
    (step) => 'column' in step && listComputedColumns(step).includes(column),
  )
  if (isDataCheck && isRewritten) return false
  if (steps.some((step) => getStepDefinition(step).listInputs(step).includes(column))) return true
  const { outcome, date, horizon, subgroups, predictors, candidates = [], exclude } = study
  const candidatePredictors = candidates.flatMap((candidate) => candidate.predictors ?? [])
  if (
    [outcome, date, ...listFollowUpColumns(horizon), ...subgroups, ...candidatePredictors].includes(
      column,
    )
  )
    return true
  if (exclude.includes(column) || [study.patientId, study.site].includes(column)) return false
  const isDate = answers.some(({ patch }) => (patch.columns?.[0] ?? patch).dateOrder)
  return predictors?.includes(column) ?? !isDate
}

function formatQuestion(question: ImportQuestion, translate: Translator): MessageValues {
  const answers = question.answers.map(
    ({ label, patch }) => `${JSON.stringify(patch)} (${translate(label)})`,
  )
  return { question: translate(question), answers: answers.join('; ') }
}
