// Resolves a candidate spec: applies defaults and expands parameter lists.
import { z } from 'zod'
import { UserError } from '../base/messages'
import { parseInput } from '../base/parse'
import type { Method, Parameters } from '../contracts/method'
import { MODELS, SAMPLERS, SELECTORS, findMethod } from '../registry/methods'
import {
  requestsMultivariateImputation,
  withoutAutomaticImputation,
  type Preprocess,
} from '../preprocess/spec'
import type { CandidateSpec, StageSpec, Study } from '../spec/study'

export const MAX_COMBINATIONS = 1000

/** A count, a fraction below 1, or every feature. */
const keepSchema = z.union([z.int().min(1), z.number().gt(0).lt(1), z.literal('all')])
export type Keep = z.infer<typeof keepSchema>

export interface Stage {
  method: string
  /** Every combination of the values listed; the pipeline tunes where there are several. */
  settings: Parameters[]
}

export interface SelectorStage extends Stage {
  /** Null leaves the count to the method. */
  keeps: (Keep | null)[]
}

export interface Tuning {
  criterion: 'deviance' | 'error'
  oneStandardError: boolean
}

export interface Candidate {
  name: string
  /** Null for the study's predictors. */
  predictors: string[] | null
  preprocess: Preprocess
  select: SelectorStage[]
  rebalance: Stage | null
  model: Stage
  /** Also those in `interactions`, and the model's strata. */
  forced: string[]
  interactions: [string, string][]
  tuning: Tuning
}

export type CandidateInputs = Pick<Candidate, 'predictors' | 'preprocess'>

export function getCandidateInputs(spec: Partial<CandidateInputs>, study: Study): CandidateInputs {
  return { predictors: spec.predictors ?? null, preprocess: spec.preprocess ?? study.preprocess }
}

export function resolveCandidates(specs: readonly CandidateSpec[], study: Study): Candidate[] {
  const candidates = specs.map((spec, index) =>
    resolveCandidate(spec, study, ['candidates', index]),
  )
  const usedNames = new Set<string>()
  for (const { name } of candidates) {
    if (usedNames.has(name)) throw new UserError('study.errors.repeatedName', { name })
    usedNames.add(name)
  }
  if (study.baseline !== undefined && !usedNames.has(study.baseline))
    throw new UserError('study.errors.unknownBaseline', { name: study.baseline })
  return candidates
}

/** The name given, or else the ids of its methods. */
export function getCandidateName({ name, select = [], rebalance, model }: CandidateSpec): string {
  return name ?? [...select, rebalance, model].flatMap((stage) => stage?.method ?? []).join('+')
}

/** Candidates go to one worker together where they have an expensive first stage in common. */
export function getSharingKey({ name, predictors, preprocess, select }: Candidate): string {
  const isExpensive = requestsMultivariateImputation(preprocess)
  const rest = isExpensive ? null : (select.at(0)?.method ?? { name })
  return JSON.stringify([predictors, preprocess, rest])
}

/** How many features `keep` takes of those available; null leaves it to the method. */
export function resolveKeepCount(keep: Keep | null, available: number): number | null {
  if (keep === null) return null
  if (keep === 'all') return available
  return Math.min(available, keep < 1 ? Math.max(1, Math.round(keep * available)) : keep)
}

function resolveCandidate(spec: CandidateSpec, study: Study, path: PropertyKey[]): Candidate {
  const inputs = getCandidateInputs(spec, study)
  const candidate: Candidate = {
    name: getCandidateName(spec),
    ...inputs,
    preprocess: withModelDefaults(inputs.preprocess, spec.model),
    select: (spec.select ?? []).map((stage, index) =>
      resolveSelector(stage, [...path, 'select', index]),
    ),
    rebalance: spec.rebalance
      ? resolveStage(SAMPLERS, spec.rebalance, [...path, 'rebalance'])
      : null,
    model: resolveStage(MODELS, spec.model, [...path, 'model']),
    forced: listForcedPredictors(spec),
    interactions: spec.interactions ?? [],
    tuning: { criterion: 'deviance', oneStandardError: false, ...spec.tuning },
  }
  const { select, rebalance, model } = candidate
  const counts = select.map(({ settings, keeps }) => settings.length * keeps.length)
  checkCombinations([...counts, rebalance?.settings.length ?? 1, model.settings.length])
  return candidate
}

function listForcedPredictors({ forced = [], interactions = [], model }: CandidateSpec): string[] {
  const strata = [model.strata].flat().filter((name) => typeof name === 'string')
  return [...new Set([...forced, ...interactions.flat(), ...strata])]
}

function withModelDefaults(preprocess: Preprocess, { method }: StageSpec): Preprocess {
  const { defaultSplineKnots: splineKnots, acceptsMissingValues } = findMethod(MODELS, method)
  if (acceptsMissingValues) return withoutAutomaticImputation(preprocess)
  return splineKnots && !preprocess.splineKnots ? { ...preprocess, splineKnots } : preprocess
}

function resolveSelector({ keep, ...spec }: StageSpec, path: PropertyKey[]): SelectorStage {
  const keeps = toValueList(keep, [...path, 'keep']).map((value) =>
    value === undefined ? null : parseInput(keepSchema, value, [...path, 'keep']),
  )
  return { ...resolveStage(SELECTORS, spec, path), keeps }
}

function resolveStage(
  methods: readonly Method<Parameters>[],
  { method, ...parameterValues }: StageSpec,
  path: PropertyKey[],
): Stage {
  const schema: z.ZodType<Parameters> = findMethod(methods, method).parameters
  const lists = Object.entries(parameterValues).map(([key, value]) =>
    toValueList(value, [...path, key]).map((item) => [key, item] as const),
  )
  checkCombinations(lists.map((list) => list.length))
  const settings = computeCartesianProduct(lists).map((entries) =>
    parseInput(schema, Object.fromEntries(entries), path),
  )
  return { method, settings }
}

function toValueList(value: unknown, path: PropertyKey[]): unknown[] {
  return Array.isArray(value) ? parseInput(z.array(z.unknown()).min(1), value, path) : [value]
}

function checkCombinations(counts: number[]): void {
  const count = counts.reduce((product, size) => product * size, 1)
  if (count > MAX_COMBINATIONS)
    throw new UserError('study.errors.tooManyCombinations', { count, limit: MAX_COMBINATIONS })
}

/** The last list varies fastest. */
export function computeCartesianProduct<Item>(lists: readonly (readonly Item[])[]): Item[][] {
  return lists.reduce<Item[][]>(
    (heads, list) => heads.flatMap((head) => list.map((item) => [...head, item])),
    [[]],
  )
}
