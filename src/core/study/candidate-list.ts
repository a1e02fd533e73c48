// How the wizard changes a study's list of candidates. The list is the only state: the selections
// and corrections that its steps show are read from it, and each change gives a new list.
import { UserError } from '../base/messages'
import { computeCartesianProduct } from './candidate'
import { MAX_CANDIDATES, type CandidateSpec, type StageSpec } from '../spec/study'

/** The stage of the candidates that a step acts on. */
export type Axis = 'select' | 'rebalance'
/** What a candidate does at that stage: a chain of selectors, one sampler, or nothing. */
export type Variant = StageSpec[]
type CandidateList = readonly CandidateSpec[]

/** Equal for equal settings, in whatever order they were written. */
export function getSettingsKey(value: unknown): string {
  return JSON.stringify(value, (_, entryValue: unknown) =>
    entryValue && typeof entryValue === 'object' && !Array.isArray(entryValue)
      ? Object.fromEntries(Object.entries(entryValue).sort(([a], [b]) => (a < b ? -1 : 1)))
      : entryValue,
  )
}

export function omitAxis<Spec extends object>(spec: Spec, key: keyof Spec): Spec {
  return Object.fromEntries(Object.entries(spec).filter(([name]) => name !== key)) as Spec
}

function getVariant({ select = [], rebalance }: CandidateSpec, axis: Axis): Variant {
  return axis === 'select' ? select : rebalance ? [rebalance] : []
}

export function withVariant(spec: CandidateSpec, axis: Axis, variant: Variant): CandidateSpec {
  if (variant.length === 0) return omitAxis(spec, axis)
  return { ...spec, [axis]: axis === 'select' ? variant : variant[0] }
}

/** Equal for candidates that differ only in name. */
function serializePipeline(spec: CandidateSpec): string {
  const { select = [], rebalance = null } = spec
  return getSettingsKey({ ...spec, name: undefined, select, rebalance })
}

const withoutName = (spec: CandidateSpec): CandidateSpec => omitAxis(spec, 'name')

/** A candidate with predictors of its own, such as current practice, is changed only by itself. */
const usesStudyPredictors = (spec: CandidateSpec): boolean => !spec.predictors

function usesStage(spec: CandidateSpec, axis: Axis, variant: Variant): boolean {
  return (
    usesStudyPredictors(spec) && getSettingsKey(getVariant(spec, axis)) === getSettingsKey(variant)
  )
}

export function listVariants(list: CandidateList, axis: Axis): Variant[] {
  const variants = list.filter(usesStudyPredictors).map((spec) => getVariant(spec, axis))
  return [...new Map(variants.map((variant) => [getSettingsKey(variant), variant])).values()]
}

/** Appends those that the list does not already have under some name. */
export function withAdded(list: CandidateList, added: CandidateList): CandidateSpec[] {
  const pipelineKeys = new Set(list.map(serializePipeline))
  const isNew = (pipelineKey: string): boolean =>
    pipelineKeys.size < pipelineKeys.add(pipelineKey).size
  return [...list, ...added.filter((spec) => isNew(serializePipeline(spec)))]
}

/** Every model also runs with this variant. */
export function addVariant(list: CandidateList, axis: Axis, variant: Variant): CandidateSpec[] {
  const copies = list
    .filter(usesStudyPredictors)
    .map((spec) => withVariant(withoutName(spec), axis, variant))
  return withAdded(list, copies)
}

/** Changes the candidates that use `from`, and drops any that then repeats another. */
export function replaceVariant(
  list: CandidateList,
  axis: Axis,
  from: Variant,
  to: Variant,
): CandidateSpec[] {
  const others = new Set(list.filter((spec) => !usesStage(spec, axis, from)).map(serializePipeline))
  return list.flatMap((spec) => {
    if (!usesStage(spec, axis, from)) return [spec]
    const changed = withVariant(spec, axis, to)
    return others.has(serializePipeline(changed)) ? [] : [changed]
  })
}

/** No model is lost: one that ran only with this variant stays, without it. */
export function removeVariant(list: CandidateList, axis: Axis, variant: Variant): CandidateSpec[] {
  const withoutStages = (spec: CandidateSpec): CandidateSpec => withVariant(spec, axis, [])
  const others = list.filter((spec) => !usesStage(spec, axis, variant))
  const covered = new Set(others.map((spec) => serializePipeline(withoutStages(spec))))
  return list.flatMap((spec) => {
    if (!usesStage(spec, axis, variant)) return [spec]
    return covered.has(serializePipeline(withoutStages(spec))) ? [] : [withoutStages(spec)]
  })
}

const withoutRebalancing = (spec: CandidateSpec): CandidateSpec =>
  withVariant(withoutName(spec), 'rebalance', [])

/** The same candidate without its correction for imbalance. */
export function findUncorrectedCounterpart(
  list: CandidateList,
  spec: CandidateSpec,
): CandidateSpec | undefined {
  if (!spec.rebalance) return undefined
  const pipelineKey = serializePipeline(withoutRebalancing(spec))
  return list.find((other) => serializePipeline(other) === pipelineKey)
}

export function findCounterparts(list: CandidateList): Set<CandidateSpec> {
  const requiredKeys = new Set(
    list.flatMap((spec) => (spec.rebalance ? serializePipeline(withoutRebalancing(spec)) : [])),
  )
  return new Set(list.filter((spec) => requiredKeys.delete(serializePipeline(spec))))
}

export function withCounterparts(list: CandidateList): CandidateSpec[] {
  return withAdded(list, list.filter(({ rebalance }) => rebalance).map(withoutRebalancing))
}

/** Every selection with every correction and every model. */
export function expandGrid(
  selections: readonly Variant[],
  corrections: readonly Variant[],
  models: readonly StageSpec[],
): CandidateSpec[] {
  return computeCartesianProduct([selections, corrections]).flatMap(([chain, sampler]) =>
    models.map((model) =>
      withVariant(withVariant({ model }, 'select', chain), 'rebalance', sampler),
    ),
  )
}

export function checkCandidateCount({ length: count }: CandidateList): void {
  if (count > MAX_CANDIDATES)
    throw new UserError('candidates.errors.tooMany', { count, limit: MAX_CANDIDATES })
}
