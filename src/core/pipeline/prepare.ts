// The stages before the model: preprocess, select, rebalance. They see training rows only.
import { gather, createIndices } from '../numerics/vectors'
import {
  applyPreprocess,
  fitPreprocess,
  keepFeatures,
  withMissingValuesLeft,
  type PreprocessState,
} from '../preprocess/preprocess'
import {
  computeCartesianProduct,
  resolveKeepCount,
  type Candidate,
  type Keep,
} from '../study/candidate'
import { takeFeatures, type Frame, type TrainingData } from '../table/frame'
import { getOutcomeType } from '../outcomes/registry'
import { keepForcedFeatures, markForcedFeatures } from './forced-predictors'
import { toMethodInput } from './outcome-support'
import type { Parameters, Selection } from '../contracts/method'
import { MODELS, SAMPLERS, SELECTORS, findMethod } from '../registry/methods'
import { createFitContext, fitOnce, type CandidateFitContext } from './candidate-context'

export interface MethodChoice {
  method: string
  parameters: Parameters
}

export interface SelectorChoice extends MethodChoice {
  keep: Keep | null
}

/** One setting of every stage before the model. */
export interface Preparation {
  select: SelectorChoice[]
  rebalance: MethodChoice | null
}

export interface SelectorResult {
  method: string
  /** The selector's input. */
  frame: Frame
  selection: Selection
  keptCount: number
}

export interface PreparedData {
  /** Turns any raw rows into the features that were kept. */
  preprocess: PreprocessState
  selectors: SelectorResult[]
  /** What the model is fitted on. A classifier's has no censored row. It has no feature if a selector kept none. */
  training: TrainingData
}

export type Prepare = (preparation: Preparation) => PreparedData

export function listPreparations({ select, rebalance }: Candidate): Preparation[] {
  const selectors = select.map(({ method, settings, keeps }) =>
    settings.flatMap((parameters) => keeps.map((keep) => ({ method, parameters, keep }))),
  )
  const samplers = rebalance?.settings.map((parameters) => ({
    method: rebalance.method,
    parameters,
  }))
  return computeCartesianProduct(selectors).flatMap((chain) =>
    (samplers ?? [null]).map((sampler) => ({ select: chain, rebalance: sampler })),
  )
}

/** Preprocesses once, and returns a function that carries out any preparation from there. */
export function createPreparer(
  allRows: TrainingData,
  candidate: Candidate,
  fitContext: CandidateFitContext,
  isOnlyForCompleteRows = false,
): Prepare {
  fitContext.progress('preprocess')
  const cacheKey = [candidate.predictors, candidate.preprocess]
  const learned = fitOnce(fitContext, 'preprocess', cacheKey, (context) =>
    fitPreprocess(allRows.frame, candidate.preprocess, context, isOnlyForCompleteRows),
  )
  // Preprocessing ignores the outcome, so only the later stages exclude censored rows.
  const raw = getOutcomeType(allRows).toFittingData(allRows)
  const buildFrame = (state: PreprocessState): Frame =>
    markForcedFeatures(applyPreprocess(state, raw.frame), candidate)
  const fullFrame = buildFrame(learned)

  return ({ select, rebalance }) => {
    let kept = createIndices(fullFrame.features.length)
    let training = { ...raw, frame: fullFrame }
    const selectors: SelectorResult[] = []
    for (const [index, { method, parameters, keep }] of select.entries()) {
      if (kept.length === 0) break
      fitContext.progress('select')
      const selector = findMethod(SELECTORS, method)
      const counts = candidate.select[index].keeps.map(
        (keepOption) => resolveKeepCount(keepOption, kept.length) ?? 0,
      )
      const depth = selector.usesDepthLimit ? Math.max(...counts) : 0
      const chain = [
        cacheKey,
        raw.outcomeType,
        candidate.forced,
        candidate.interactions,
        select.slice(0, index),
        method,
        parameters,
        depth,
      ]
      const proposed = fitOnce(fitContext, `select ${index}`, chain, (context) =>
        selector.fit(toMethodInput(selector, training), parameters, { ...context, depth }),
      )
      const { selection, keptCount } = keepForcedFeatures(
        proposed,
        training.frame.features,
        resolveKeepCount(keep, kept.length),
      )
      selectors.push({ method, frame: training.frame, selection, keptCount })
      kept = gather(kept, selection.order.slice(0, keptCount).sort())
      training = { ...raw, frame: takeFeatures(fullFrame, kept) }
    }
    // Imputation may draw only on what was kept, here as for a new patient.
    let preprocess = select.length > 0 ? keepFeatures(learned, kept) : learned
    // A sampler needs complete rows.
    if (findMethod(MODELS, candidate.model.method).acceptsMissingValues && !rebalance)
      preprocess = withMissingValuesLeft(preprocess, raw.frame)
    if (preprocess !== learned) training = { ...raw, frame: buildFrame(preprocess) }
    if (rebalance && kept.length > 0) {
      fitContext.progress('rebalance')
      const sampler = findMethod(SAMPLERS, rebalance.method)
      training = sampler.fit(
        training,
        rebalance.parameters,
        createFitContext(fitContext, 'rebalance'),
      ).training
    }
    return { preprocess, selectors, training }
  }
}
