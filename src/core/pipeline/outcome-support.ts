// Which outcome type a method is fitted as: the study's own, or the one that it falls back to.
import { servesOutcomeType, type Method } from '../contracts/method'
import { getOutcomeType } from '../outcomes/registry'
import { MODELS, SELECTORS, findMethod } from '../registry/methods'
import type { Candidate } from '../study/candidate'
import type { CandidateSpec } from '../spec/study'
import type { OutcomeTypeId, TrainingData } from '../table/frame'

type MethodSupport = Pick<Method<unknown>, 'outcomeTypes'>

export function isMethodUsable(method: MethodSupport, outcomeType?: OutcomeTypeId): boolean {
  return servesOutcomeType(method, resolveMethodType(method, outcomeType))
}

export function resolveMethodType(
  method: MethodSupport,
  outcomeType?: OutcomeTypeId,
): OutcomeTypeId | undefined {
  if (servesOutcomeType(method, outcomeType)) return outcomeType
  return getOutcomeType({ outcomeType }).fallbackType ?? outcomeType
}

/** Samplers rebalance classes, so a candidate with one is a classifier. */
export function resolveCandidateType(
  { model, rebalance }: { model: Pick<Candidate['model'], 'method'>; rebalance?: unknown },
  outcomeType?: OutcomeTypeId,
): OutcomeTypeId | undefined {
  return resolveMethodType(rebalance ? {} : findMethod(MODELS, model.method), outcomeType)
}

export function isCandidateUsable(spec: CandidateSpec, outcomeType?: OutcomeTypeId): boolean {
  const candidateType = resolveCandidateType(spec, outcomeType)
  const selectors = (spec.select ?? []).map(({ method }) => findMethod(SELECTORS, method))
  return [
    ...selectors,
    ...(spec.rebalance ? [{}] : []),
    findMethod(MODELS, spec.model.method),
  ].every((method) => isMethodUsable(method, candidateType))
}

/** `training` as `method` is fitted on it. */
export function toMethodInput(method: MethodSupport, training: TrainingData): TrainingData {
  const outcomeType = resolveMethodType(method, training.outcomeType)
  return getOutcomeType({ outcomeType }).toFittingData({ ...training, outcomeType })
}
