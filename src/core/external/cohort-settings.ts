// Completes a cohort's settings into a validation plan, with the defaults that the form suggests.
import { createMessage, formatQuotedList, UserError, type Message } from '../base/messages'
import type { Model } from '../model/model'
import { withoutPreparation } from '../model/inputs'
import type { ExternalPlan, Mapping } from '../model/requests'
import { assignOutcomeLevels, listStatedLevels } from '../outcomes/classification/outcome-levels'
import { applySteps, withStepNumber } from '../prepare/apply-steps'
import { listComputedColumns } from '../prepare/lineage'
import { prepareTable, type PreparedTable } from '../prepare/prepared-table'
import type { Step } from '../prepare/spec'
import { getExclusionReason } from '../prepare/steps/filter'
import type { OtherTables } from '../prepare/steps/step'
import { matchColumns } from '../scoring/match'
import type { CohortSettings } from '../spec/external'
import type { Table } from '../table/table'
import { listOutcomeLevels, suggestBandSteps, suggestPlanColumns } from './prepare'

export interface CohortSource {
  settings: CohortSettings
  /** As it was imported. */
  dataset: Table
  otherTables: OtherTables
}

interface ResolvedCohort {
  plan: ExternalPlan
  table: PreparedTable
  notes: Message[]
}

export function resolveCohort(fullModel: Model, source: CohortSource): ResolvedCohort {
  const { settings } = source
  const model = withoutPreparation(fullModel)
  const mapping: Mapping = {
    columns: Object.entries(settings.columns ?? {}).map(([predictor, column]) => ({
      predictor,
      column,
    })),
    levels: [],
  }
  const { prepare, table, notes } = prepareCohort(fullModel, source, mapping)
  const suggested = suggestPlanColumns(model, table)
  const outcome = settings.outcome ?? suggested.outcome ?? model.outcome
  const { followUp, start } = settings.followUp
    ? { followUp: settings.followUp, start: settings.start }
    : { followUp: suggested.followUp, start: settings.start ?? suggested.start }
  const plan: ExternalPlan = {
    ...(prepare.length > 0 && { prepare }),
    mapping,
    adjustments: settings.confirmed?.map((column) => ({ column, isConfirmed: true })),
    outcome,
    classes: resolveClasses(model, table, outcome, settings),
    patientId: settings.patientId === undefined ? suggested.patientId : settings.patientId,
    followUp,
    start,
    timeUnit: settings.unit,
    prevalence: settings.prevalence ?? null,
  }
  return { plan, table, notes }
}

/** The cohort's own steps, then those of `inherited` that the cohort has the columns for. */
export function selectCohortSteps(
  { settings: { prepare = [] }, dataset, otherTables }: CohortSource,
  inherited: readonly Step[] = [],
): { steps: Step[]; skipped: Map<Step, Message> } {
  const skipped = new Map<Step, Message>()
  const { applied } = applySteps(
    dataset,
    [...prepare, ...inherited],
    otherTables,
    (step, error) => {
      if (!prepare.includes(step)) return void skipped.set(step, error)
      const { code, values } = withStepNumber(error, prepare.indexOf(step))
      throw new UserError(code, values)
    },
  )
  return { steps: applied.map(({ step }) => step), skipped }
}

function prepareCohort(
  fullModel: Model,
  source: CohortSource,
  mapping: Mapping,
): Omit<ResolvedCohort, 'plan'> & { prepare: Step[] } {
  const model = withoutPreparation(fullModel)
  const { steps, skipped } = selectCohortSteps(source, fullModel.preparation?.steps)
  const prepareWith = (prepare: Step[]): PreparedTable =>
    prepareTable(source.dataset, prepare, source.otherTables)
  const table = prepareWith(steps)
  const names = table.columns.map(({ name }) => name)
  const columnIndices = matchColumns(model, names, mapping)
  const absent = model.predictors.filter((_, index) => columnIndices[index] < 0)
  const notes: Message[] = []
  for (const [step, error] of skipped) {
    if (absent.some(({ name }) => listComputedColumns(step).includes(name)))
      throw new UserError(error.code, error.values)
    if (step.step === 'filter')
      notes.push(
        createMessage('external.notes.criterionSkipped', { reason: getExclusionReason(step) }),
      )
  }

  const bandSteps = suggestBandSteps(model, table, { mapping })
  if (bandSteps.length === 0) return { prepare: steps, table, notes }
  const prepare = [...steps, ...bandSteps]
  const banded = prepareWith(prepare)
  for (const { name } of bandSteps) {
    // Values in another unit, such as centimetres for millimetres, fall into one band.
    if ((banded.columns.find((column) => column.name === name)?.levels.length ?? 0) < 2)
      throw new UserError('library.columns.unit', { column: name })
    notes.push(createMessage('external.notes.banded', { name }))
  }
  // A mapped column keeps its numbers, and its bands take the predictor's name.
  mapping.columns = mapping.columns.filter(
    ({ predictor }) => !bandSteps.some(({ name }) => name === predictor),
  )
  return { prepare, table: banded, notes }
}

/** Levels that `settings` leave undecided take the model's class of the same meaning. */
function resolveClasses(
  model: Model,
  table: Table,
  outcome: string,
  { event, noEvent, competing, unknown }: CohortSettings,
): ExternalPlan['classes'] {
  const suggested = listOutcomeLevels(model, table, outcome)
  const levels = suggested.map(({ level }) => level)
  const keys = { event, noEvent, unknown, horizon: model.horizon ? { competing } : undefined }
  const stated = listStatedLevels(levels, keys)
  const absent = stated.find(({ index }) => index === undefined)
  if (absent)
    throw new UserError('external.errors.unknownLevel', {
      level: absent.text,
      column: outcome,
      levels: formatQuotedList(levels),
    })
  const roles = assignOutcomeLevels(levels, keys)
  return suggested.flatMap((suggestion, index): ExternalPlan['classes'] => {
    const { level, classIndex, isCompeting } = suggestion
    // With `event` stated, the same text may mean something else than it did in development.
    const isStated = event !== undefined || stated.some((entry) => entry.index === index)
    const role = isStated ? roles[index] : 'undecided'
    if (role === 'unknown') return [{ level, classIndex: null }]
    if (role === 'competing') return [{ level, classIndex: 0, isCompeting: true }]
    if (model.classes.length === 2 && (role === 'event' || role === 'noEvent'))
      return [{ level, classIndex: Number(role === 'event') }]
    const isContradicted = event !== undefined && classIndex === 1
    return classIndex === undefined || isContradicted ? [] : [{ level, classIndex, isCompeting }]
  })
}
