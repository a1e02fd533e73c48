// Redacts a model for export: removes rare levels and rounds extreme values.
import { findIndices, sum } from '../numerics/vectors'
import type { FittedPipeline } from '../predictors/fitted-pipeline'
import { keepChainedTerms, type ChainedImputer } from '../preprocess/impute/chained'
import type { Preprocess } from '../preprocess/spec'
import type { Derivation, PreprocessState } from '../preprocess/state'
import { POOLED_LEVEL } from '../preprocess/steps/recode'
import { computeProbeRisks } from '../model/integrity'
import type { Model, ModelPredictor } from '../model/model'
import { estimateInnerRange } from '../model/plausible-range'
import { listDesignTerms, type Term } from '../table/design'
import type { Feature, Frame } from '../table/frame'
import { roundExtremes } from '../table/extremes'
import { selectRareLevels } from '../model/rare-levels'
import { dropRareTerms } from './shared-terms'
import { withholdRareInputLevels } from './shared-steps'
import { withholdModelLabels } from './shared-labels'

/** How one categorical predictor's levels change. */
interface Redaction {
  rareNames: Set<string>
  /** The original codes of the remaining levels, in ascending order. */
  keptCodes: number[]
  levels: string[]
}

/** By predictor name. */
type Redactions = Map<string, Redaction>

/**
 * A patient with a removed level gets no risk, like one with any unknown level. Returns `model`
 * itself where nothing changes. Donor rows for neighbour imputation are not recoded, so a model
 * that has them keeps its levels; it is exported only with consent.
 */
export function toSharedModel(original: Model): Model {
  const model = withholdUnusedLevels(
    withholdModelLabels(withholdRareInputLevels(withDisclosureControl(original))),
  )
  const redactions = planRedactions(model)
  if (redactions.size === 0 && model === original) return original
  const fitted = redactFitted(model.fitted, redactions)
  const predictors = model.predictors.map((predictor) =>
    redactPredictor(predictor, redactions.get(predictor.name)),
  )
  const { candidate } = model.development
  const preprocess = candidate.preprocess && redactSettings(candidate.preprocess, redactions)
  return {
    ...model,
    predictors,
    development: { ...model.development, candidate: { ...candidate, preprocess } },
    fitted,
    probeRisks: computeProbeRisks(fitted, predictors),
  }
}

/** Recodes the original model's input rows for `sharedModel`. A removed level becomes missing. */
export function toSharedLevels(frame: Frame, sharedModel: Model): Frame {
  const features = sharedModel.fitted.preprocess.predictors
  const columns = frame.columns.map((codes, index) => {
    const newCodes = frame.features[index].levels?.map((level) =>
      (features[index].levels ?? []).indexOf(level),
    )
    return newCodes ? codes.map((code) => (newCodes[code] >= 0 ? newCodes[code] : NaN)) : codes
  })
  return { rowCount: frame.rowCount, features, columns }
}

/** A model does not record which levels of an unused predictor are rare, so it names none of them. */
function withholdUnusedLevels(model: Model): Model {
  const { fitted } = model
  const usedIndices = new Set(fitted.used)
  const usedNames = new Set(model.predictors.map(({ name }) => name))
  const features = fitted.features.map((feature, index) => {
    if (usedIndices.has(index) || usedNames.has(feature.source)) return feature
    const levels = feature.levels?.map((_, code) => getWithheldName(code))
    return levels?.some((level, code) => level !== feature.levels?.[code])
      ? { ...feature, levels }
      : feature
  })
  const isUnchanged = features.every((feature, index) => feature === fitted.features[index])
  return isUnchanged ? model : { ...model, fitted: { ...fitted, features } }
}

function getWithheldName(code: number): string {
  return `(withheld ${code + 1})`
}

/** A version 1 model has exact extremes, and its patient counts follow from its proportions. */
function withDisclosureControl(model: Model): Model {
  if (model.predictors.every(({ rareLevels }) => rareLevels)) return model
  const predictors = model.predictors.map((predictor) => {
    const { levels, shares, range, missingShare } = predictor
    const patientCount = model.development.patients * (1 - missingShare)
    const patientCounts = (shares ?? []).map((proportion) =>
      Math.ceil(proportion * patientCount - 1e-6),
    )
    return {
      ...predictor,
      range: range && { ...range, ...roundExtremes(range) },
      ...(range && {
        innerRange: roundExtremes({
          ...range,
          ...estimateInnerRange(range, model.development.rows * (1 - missingShare)),
        }),
      }),
      rareLevels: levels ? selectRareLevels(levels, patientCounts) : [],
    }
  })
  return { ...model, predictors }
}

function planRedactions({ predictors, fitted: { preprocess } }: Model): Redactions {
  const redactions: Redactions = new Map()
  if (preprocess.donors) return redactions
  predictors.forEach(({ name, levels, rareLevels = [] }, index) => {
    if (!levels || rareLevels.length === 0) return
    const rareCodes = new Set(rareLevels)
    // The level that imputes missing values has to remain, so it only loses its name.
    const keptCodes = [...levels.keys()].filter(
      (code) => !rareCodes.has(code) || code === preprocess.fills[index],
    )
    redactions.set(name, {
      rareNames: new Set(rareLevels.map((code) => levels[code])),
      keptCodes,
      levels: keptCodes.map((code) => (rareCodes.has(code) ? POOLED_LEVEL : levels[code])),
    })
  })
  return redactions
}

function redactPredictor(predictor: ModelPredictor, redaction?: Redaction): ModelPredictor {
  if (!redaction) return predictor
  const { shares } = predictor
  const keptProportions = shares && redaction.keptCodes.map((code) => shares[code])
  return {
    ...predictor,
    levels: redaction.levels,
    shares: keptProportions?.map((proportion) => proportion / sum(keptProportions)) ?? null,
    rareLevels: [],
    withheldLevelCount: redaction.rareNames.size,
  }
}

function redactFitted(fitted: FittedPipeline, redactions: Redactions): FittedPipeline {
  const { model, features, preprocess } = fitted
  const isRare = ({ feature, level }: Term): boolean => {
    const { source, levels } = features[feature]
    return level !== null && !!levels && !!redactions.get(source)?.rareNames.has(levels[level])
  }
  return {
    ...fitted,
    preprocess: redactPreprocess(preprocess, redactions),
    features: features.map((feature) => redactFeature(feature, redactions)),
    model: model && { ...model, state: dropRareTerms(model.state, isRare) },
  }
}

/** The fitted state refers to a feature's levels by code, so they keep their indices. */
function redactFeature(feature: Feature, redactions: Redactions): Feature {
  const rareNames = redactions.get(feature.source)?.rareNames
  if (!feature.levels || !rareNames) return feature
  const levels = feature.levels.map((level, code) =>
    rareNames.has(level) ? getWithheldName(code) : level,
  )
  return { ...feature, levels }
}

function redactPreprocess(state: PreprocessState, redactions: Redactions): PreprocessState {
  const { predictors, fills, gapRules, chained, sources, derivations } = state
  const getRedaction = (index: number): Redaction | undefined =>
    redactions.get(predictors[index].name)
  const toKeptCode = (code: number, index: number): number =>
    getRedaction(index)?.keptCodes.indexOf(code) ?? code
  return {
    ...state,
    predictors: predictors.map((predictor, index) => ({
      ...predictor,
      levels: getRedaction(index)?.levels ?? predictor.levels,
    })),
    fills: fills.map(toKeptCode),
    gapRules: gapRules.map(
      (rule, index) =>
        rule && { ...rule, codes: rule.codes.map((code) => toKeptCode(code, index)) },
    ),
    chained: chained && redactChained(chained, predictors, redactions),
    derivations: derivations.map((derivation, index) => {
      const redaction = getRedaction(sources[index])
      if (!redaction || derivation?.steps[0]?.kind === 'indicator') return derivation
      const { feature, steps } = derivation ?? { feature: predictors[sources[index]], steps: [] }
      return { feature: redactFeature(feature, redactions), steps: recodeSteps(steps, redaction) }
    }),
  }
}

/** Maps the remaining levels to the codes that the model was fitted on. */
function recodeSteps(
  steps: Derivation['steps'],
  { levels, keptCodes }: Redaction,
): Derivation['steps'] {
  const [first, ...rest] = steps
  return first?.kind === 'recode'
    ? [{ kind: 'recode', levels, codes: keptCodes.map((code) => first.codes[code]) }, ...rest]
    : [{ kind: 'recode', levels, codes: keptCodes }, ...steps]
}

/** The covariances of one patient's indicator are that patient's other values. */
function redactChained(
  chained: ChainedImputer,
  predictors: Feature[],
  redactions: Redactions,
): ChainedImputer {
  const terms = listDesignTerms(predictors)
  const isKept = (index: number): boolean => {
    const { feature, level } = terms[index]
    return redactions.get(predictors[feature].name)?.keptCodes.includes(level ?? -1) ?? true
  }
  return keepChainedTerms(chained, findIndices(terms.length, isKept))
}

function redactSettings(preprocess: Preprocess, redactions: Redactions): Preprocess {
  const columns = Object.entries(preprocess.columns).map(([name, overrides]) => {
    const order = overrides.order?.filter((level) => !redactions.get(name)?.rareNames.has(level))
    return [name, { ...overrides, order }]
  })
  return { ...preprocess, columns: Object.fromEntries(columns) }
}
