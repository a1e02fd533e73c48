// The wizard's changes to a draft's columns. Each returns the keys to replace, and leaves no
// setting behind that refers to a column's former role or type.
import { getCodingPreset, type CodingId, type PresetPredictor } from '../preprocess/codings'
import type { Overrides, Preprocess } from '../preprocess/spec'
import type { StudyDraft, SuspendedPredictors } from '../spec/draft'
import { getPredictorType, listDraftPredictors, getColumnRoles } from './draft-columns'
import { ALL_PREDICTORS, getDefaultType, isNonPredictorType } from './type-overrides'
import type { TableSchema, SchemaColumn } from './table-schema'

export type PredictorType = 'numeric' | 'categorical'
type RoleChange = Pick<StudyDraft, 'outcome' | 'patientId' | 'site' | 'date' | 'horizon'>

/** Placeholder for a number that the user has not entered. It fails validation. */
export const UNANSWERED = 0

/** Clears the settings that only an event has. */
export const NO_EVENT_SETTINGS: StudyDraft = {
  prevalence: undefined,
  threshold: undefined,
  riskBands: undefined,
}

export function withTypes(
  draft: StudyDraft,
  schema: TableSchema,
  changes: ReadonlyMap<string, PredictorType>,
): StudyDraft {
  const getColumnType = (column: SchemaColumn): string =>
    changes.get(column.name) ?? getPredictorType(draft, column)
  const typeByColumn = new Map([...Object.entries(draft.types ?? {}), ...changes])
  // Text and dates keep only a type of their own, since having one can make them predictors.
  const typed = schema.columns.filter(
    ({ name, type }) => typeByColumn.has(name) || !isNonPredictorType(type),
  )
  const mustBeNamed = ({ name, type }: SchemaColumn): boolean =>
    isNonPredictorType(type) || (typeByColumn.has(name) && !!draft.subgroups?.includes(name))
  const nonDefault = typed.filter(
    (column) => getColumnType(column) !== getDefaultType(draft, column) || mustBeNamed(column),
  )
  const notCategorical = typed.filter(
    (schemaColumn) => getColumnType(schemaColumn) !== 'categorical' || mustBeNamed(schemaColumn),
  )
  const toEntries = (columns: SchemaColumn[]): string[][] =>
    columns.map((column) => [column.name, getColumnType(column)])
  const types = Object.fromEntries(
    notCategorical.length + 1 < nonDefault.length
      ? [[ALL_PREDICTORS, 'categorical'], ...toEntries(notCategorical)]
      : toEntries(nonDefault),
  )
  const retyped = schema.columns.filter(
    (schemaColumn) => getColumnType(schemaColumn) !== getPredictorType(draft, schemaColumn),
  )
  const names = new Set(retyped.map(({ name }) => name))
  const settings = updateOverrides(draft, (name, overrides) =>
    names.has(name) ? keepTypeIndependent(overrides) : overrides,
  )
  return { types, ...settings }
}

/** Written as exclusions where it can be, and where that is the shorter list. */
export function withPredictors(
  draft: StudyDraft,
  schema: TableSchema,
  requestedNames: ReadonlySet<string>,
): StudyDraft {
  const defaultNames = listNames(
    listDraftPredictors({ ...draft, predictors: undefined, exclude: [] }, schema),
  )
  const chosen = listNames(schema.columns).filter((name) => requestedNames.has(name))
  const exclude = defaultNames.filter((name) => !requestedNames.has(name))
  const isExclusion =
    defaultNames.length - exclude.length === chosen.length && exclude.length <= chosen.length
  const { byRole, byCoding } = getSuspended(draft, schema)
  const isUnused = (name: string): boolean => !requestedNames.has(name)
  const candidatePredictors = new Set(
    draft.candidates?.flatMap(({ predictors }) => predictors ?? []),
  )
  const isUsed = (name: string): boolean =>
    requestedNames.has(name) || candidatePredictors.has(name)
  return {
    ...(isExclusion ? { predictors: undefined, exclude } : { predictors: chosen, exclude: [] }),
    ...updateOverrides(draft, (name, overrides) => (isUsed(name) ? overrides : {})),
    suspended: { byRole: byRole.filter(isUnused), byCoding: byCoding.filter(isUnused) },
  }
}

/** A draft from a study file has no record. Its outcome counts as a former predictor if eligible. */
function getSuspended(draft: StudyDraft, schema: TableSchema): SuspendedPredictors {
  if (draft.suspended) return draft.suspended
  const isEligible = !draft.predictors && !draft.exclude?.some((name) => name === draft.outcome)
  const outcome = schema.columns.filter(({ name, reason }) => name === draft.outcome && !reason)
  return { byRole: isEligible ? listNames(outcome) : [], byCoding: [] }
}

/**
 * A predictor that takes a role is suspended, and is restored when it loses the role. A follow-up
 * time stays out when the horizon is removed, because it would leak the outcome.
 */
export function withRoles(draft: StudyDraft, schema: TableSchema, change: RoleChange): StudyDraft {
  const next = { ...draft, ...change }
  const [before, after] = [getColumnRoles(draft, schema), getColumnRoles(next, schema)]
  const { byRole, byCoding } = getSuspended(draft, schema)
  const restorable = byRole.filter((name) => next.horizon || before.get(name) !== 'followUp')
  const predictors = listNames(listDraftPredictors(draft, schema))
  // A site may also be ticked as a predictor.
  const isFree = (name: string): boolean =>
    !after.has(name) ||
    (after.get(name) === 'site' && before.get(name) === 'site' && predictors.includes(name))
  const eligible = [...predictors, ...restorable]
  return {
    ...change,
    // With a horizon, `noEvent` means censored, which an answer given without one does not say.
    ...(!draft.horizon !== !next.horizon && { noEvent: undefined }),
    ...withPredictors(next, schema, new Set(eligible.filter(isFree))),
    suspended: { byRole: eligible.filter((name) => !isFree(name)), byCoding },
  }
}

/** Clears the levels' roles, the prevalence and the follow-up answer. The horizon and threshold stay. */
export function withOutcome(draft: StudyDraft, schema: TableSchema, outcome: string): StudyDraft {
  const omitIfRemoved = <Name>(name: Name): Name | undefined =>
    name === outcome ? undefined : name
  const { horizon, design } = draft
  const column = schema.columns.find(({ name }) => name === outcome)
  const isContinuous = draft.outcomeType === 'continuous' && column?.type === 'numeric'
  return {
    ...withRoles(draft, schema, {
      outcome,
      horizon: horizon && {
        ...horizon,
        followUp: omitIfRemoved(horizon.followUp) ?? '',
        competing: undefined,
      },
      patientId: omitIfRemoved(draft.patientId),
      site: omitIfRemoved(draft.site),
    }),
    ...withEvent(draft, []),
    noEvent: undefined,
    unknown: undefined,
    classes: undefined,
    outcomeType: isContinuous ? 'continuous' : undefined,
    ...((isContinuous || (column?.isMeasurement && !horizon)) && NO_EVENT_SETTINGS),
    subgroups: draft.subgroups?.filter((name) => name !== outcome),
    design: design && { ...design, followUpComplete: undefined },
  }
}

/** A prevalence belongs to the event that it was given for, so another event needs a new one. */
export function withEvent(draft: StudyDraft, levels: readonly string[]): StudyDraft {
  const event = levels.length > 1 ? [...levels] : levels.at(0)
  const isSameEvent = event !== undefined && String(event) === String(draft.event)
  const keepsPrevalence = isSameEvent || draft.prevalence === undefined
  return { event, prevalence: keepsPrevalence ? draft.prevalence : UNANSWERED }
}

/** Restores the predictors that the previous coding omitted. Missing-value settings stay. */
export function withCoding(draft: StudyDraft, schema: TableSchema, id: CodingId): StudyDraft {
  const { byRole, byCoding } = getSuspended(draft, schema)
  const roles = getColumnRoles(draft, schema)
  const kept = new Set([
    ...listNames(listDraftPredictors(draft, schema)),
    ...byCoding.filter((name) => !roles.has(name)),
  ])
  const preset = getCodingPreset(
    id,
    schema.columns
      .filter(({ name }) => kept.has(name))
      .map((column) => ({ name: column.name, kind: getPresetKind(draft, column) })),
  )
  const typed = { ...draft, ...withTypes(draft, schema, new Map(Object.entries(preset.types))) }
  for (const name of preset.exclude) kept.delete(name)
  const chosen = { ...typed, ...withPredictors(typed, schema, kept) }
  const { preprocess: before = preset.preprocess } = chosen
  const { missing, missingIndicator, treatAsMissing, neighbours } = before
  const { columns } = updatePreprocess(before, (_, columnSpec) => ({
    ...keepTypeIndependent(columnSpec),
    ...(columnSpec.treatAsMissing && { treatAsMissing: columnSpec.treatAsMissing }),
    ...(columnSpec.order && { order: columnSpec.order }),
  }))
  const missingValueSettings = { missing, missingIndicator, treatAsMissing, neighbours, columns }
  return {
    ...chosen,
    preprocess: { ...preset.preprocess, ...missingValueSettings },
    suspended: {
      byRole: byRole.filter((name) => !kept.has(name)),
      byCoding: [...preset.exclude, ...byCoding.filter((name) => roles.has(name))],
    },
  }
}

/** Replaces complete-case analysis by the default imputation, for the study and every candidate. */
export function withImputation({ preprocess, candidates }: StudyDraft): StudyDraft {
  const withImputation = <Settings extends Overrides>(settings: Settings): Settings =>
    settings.missing === 'complete-rows' ? { ...settings, missing: 'auto' } : settings
  const imputeAll = (spec: Preprocess): Preprocess =>
    updatePreprocess(withImputation(spec), (_, overrides) => withImputation(overrides))
  return {
    preprocess: preprocess && imputeAll(preprocess),
    candidates: candidates?.map((candidate) => ({
      ...candidate,
      ...(candidate.preprocess && { preprocess: imputeAll(candidate.preprocess) }),
      ...(candidate.preprocessOverrides && {
        preprocessOverrides: withImputation(candidate.preprocessOverrides),
      }),
    })),
  }
}

function getPresetKind(draft: StudyDraft, column: SchemaColumn): PresetPredictor['kind'] {
  if (column.isCode) return 'code'
  return getPredictorType(draft, column) === 'numeric' ? 'measurement' : 'category'
}

type OverridesUpdate = (column: string, overrides: Overrides) => Overrides

function updateOverrides(
  { preprocess, candidates }: StudyDraft,
  update: OverridesUpdate,
): StudyDraft {
  return {
    preprocess: preprocess && updatePreprocess(preprocess, update),
    candidates: candidates?.map((candidateSpec) =>
      candidateSpec.preprocess
        ? { ...candidateSpec, preprocess: updatePreprocess(candidateSpec.preprocess, update) }
        : candidateSpec,
    ),
  }
}

function updatePreprocess(spec: Preprocess, update: OverridesUpdate): Preprocess {
  const columns = Object.entries(spec.columns ?? {})
    .map(([name, overrides]) => [name, update(name, overrides)] as const)
    .filter(([, overrides]) => Object.keys(overrides).length > 0)
  return { ...spec, columns: Object.fromEntries(columns) }
}

function keepTypeIndependent({ missing, missingIndicator }: Overrides): Overrides {
  return {
    ...(missing && { missing }),
    ...(missingIndicator !== undefined && { missingIndicator }),
  }
}

const listNames = (columns: SchemaColumn[]): string[] => columns.map(({ name }) => name)
