// Turns raw predictors into complete features: mark missing values, impute, then derive features.
// Everything is learned from the frame given to `fitPreprocess`, which never sees the outcome.
import { UserError } from '../base/messages'
import { gather } from '../numerics/vectors'
import type { FitContext } from '../numerics/fit-context'
import type { Feature, Frame } from '../table/frame'
import { deriveFeatures } from './derive'
import { listRegressionCandidates, selectPredictable } from './impute/automatic'
import { fitChained, imputeByChain, keepChainedPredictors } from './impute/chained'
import { imputeMissing, computeMediansAndModes } from './impute/median'
import { fitDonors, imputeFromDonors, keepDonorPredictors } from './impute/neighbours'
import { maskMissingCodes, toCellValue, resolveMissingCodes } from './missing-codes'
import { getColumnSettings, type ColumnSettings, type Preprocess } from './spec'
import type { Derivation, MissingValueRule, PreprocessState } from './state'
import { applyStep } from './steps/step'

export { checkPreprocess } from './check'
export { describeFeatures, describeImputation } from './describe'
export { findIncompleteRows } from './missing-codes'
export type { PreprocessState } from './state'

const MIN_LEARNED_MISSING_COUNT = 20

/** `isOnlyForCompleteRows` promises that no incomplete row will be passed, now or later. */
export function fitPreprocess(
  frame: Frame,
  spec: Preprocess,
  context: FitContext,
  isOnlyForCompleteRows = false,
): PreprocessState {
  const predictors = frame.features
  const settings = predictors.map(({ name }) => getColumnSettings(spec, name))
  const missingValueRules = predictors.map((predictor, j) =>
    resolveMissingValueRule(predictor, settings[j]),
  )
  const raw = {
    ...frame,
    columns: frame.columns.map((x, j) => maskMissingCodes(x, missingValueRules[j]?.codes)),
  }
  const needsFills = !isOnlyForCompleteRows || missingValueRules.some((rule) => rule !== null)
  const fills = needsFills ? computeMediansAndModes(raw) : new Float64Array(predictors.length)
  const donors = usesMethod(missingValueRules, 'neighbours')
    ? fitDonors(raw, spec.neighbours, context.random)
    : null
  const automaticPredictors = [...settings.keys()].filter((j) => settings[j].missing === 'auto')
  const candidates = needsFills ? listRegressionCandidates(raw, automaticPredictors) : []
  const needsImputer = candidates.length > 0 || usesMethod(missingValueRules, 'chained')
  const imputer = needsImputer ? fitChained(raw, fills) : null
  for (const j of imputer ? selectPredictable(imputer, raw, candidates) : [])
    missingValueRules[j] = { method: 'chained', codes: missingValueRules[j]?.codes ?? [] }
  const chained = usesMethod(missingValueRules, 'chained') ? imputer : null

  const sources: number[] = []
  const derivations: (Derivation | null)[] = []
  predictors.forEach((predictor, j) => {
    for (const derivation of deriveFeatures(predictor, raw.columns[j], settings[j])) {
      sources.push(j)
      derivations.push(derivation)
    }
  })
  makeNamesUnique(predictors, sources, derivations)
  return {
    predictors,
    fills,
    gapRules: missingValueRules,
    donors,
    chained,
    sources: new Int32Array(sources),
    derivations,
  }
}

/** The frame may hold other columns too, in any order. Unchanged columns are shared with it. */
export function applyPreprocess(state: PreprocessState, frame: Frame): Frame {
  const { predictors, fills, gapRules: missingValueRules, sources, derivations } = state
  const raw = findColumns(predictors, frame).map((x, j) =>
    maskMissingCodes(x, missingValueRules[j]?.codes),
  )
  const imputed = imputeFromOthers(state, {
    rowCount: frame.rowCount,
    features: predictors,
    columns: raw,
  })
  const complete = imputed.map((values, j) => imputeMissing(values, fills[j]))
  return {
    rowCount: frame.rowCount,
    features: derivations.map(
      (derivation, index) => derivation?.feature ?? predictors[sources[index]],
    ),
    columns: derivations.map((derivation, index) => {
      const source = sources[index]
      const steps = derivation?.steps ?? []
      if (steps[0]?.kind === 'indicator') return steps.reduce(applyStep, raw[source])
      const values = steps.reduce(applyStep, complete[source])
      return missingValueRules[source]?.isLeftMissing
        ? values.map((value, row) => (Number.isNaN(raw[source][row]) ? NaN : value))
        : values
    }),
  }
}

/**
 * The state that yields only these features, in this order. It forgets the other predictors, so
 * neighbour and chained imputation then draw on the kept predictors alone.
 */
export function keepFeatures(state: PreprocessState, features: ArrayLike<number>): PreprocessState {
  const sources = gather(state.sources, features)
  const kept = [...new Set(sources.toSorted())]
  const positions = new Int32Array(state.predictors.length)
  kept.forEach((predictor, position) => (positions[predictor] = position))
  const missingValueRules = kept.map((j) => state.gapRules[j])
  const { donors, chained, predictors } = state
  return {
    predictors: kept.map((j) => predictors[j]),
    fills: gather(state.fills, kept),
    gapRules: missingValueRules,
    donors:
      donors && usesMethod(missingValueRules, 'neighbours')
        ? keepDonorPredictors(donors, kept)
        : null,
    chained:
      chained && usesMethod(missingValueRules, 'chained')
        ? keepChainedPredictors(chained, predictors, kept)
        : null,
    sources: gather(positions, sources),
    derivations: Array.from(features, (feature) => state.derivations[feature]),
  }
}

/**
 * For a model that accepts missing values: the state that leaves them missing in each predictor
 * that would get the median, if the training rows in `frame` have enough of them to learn from.
 */
export function withMissingValuesLeft(state: PreprocessState, frame: Frame): PreprocessState {
  const columns = findColumns(state.predictors, frame)
  const rules = state.gapRules.map((rule, j): MissingValueRule | null => {
    const { method = 'median', codes = [] } = rule ?? {}
    if (method !== 'median') return rule
    const missingCount = maskMissingCodes(columns[j], codes).reduce(
      (count, value) => count + +Number.isNaN(value),
      0,
    )
    return missingCount >= MIN_LEARNED_MISSING_COUNT ? { method, codes, isLeftMissing: true } : rule
  })
  return { ...state, gapRules: rules }
}

/** The names of the predictors that the state needs, in the order of the table. */
export function listInputNames(state: PreprocessState): string[] {
  return state.predictors.map(({ name }) => name)
}

export function containsPatientRows(state: PreprocessState): boolean {
  return state.donors !== null
}

/** A number is a cell as a frame holds it (for a categorical predictor, its code); a string is its text. */
export function isTreatedAsMissing(
  state: PreprocessState,
  predictor: string,
  value: number | string,
): boolean {
  return state.gapRules.some((rule, j) => {
    if (!rule || state.predictors[j].name !== predictor) return false
    return rule.codes.includes(
      typeof value === 'string' ? toCellValue(state.predictors[j], value) : value,
    )
  })
}

function resolveMissingValueRule(
  predictor: Feature,
  { missing, treatAsMissing }: ColumnSettings,
): MissingValueRule | null {
  const method = missing === 'neighbours' || missing === 'chained' ? missing : 'median'
  if (method === 'median' && treatAsMissing.length === 0) return null
  return { method, codes: resolveMissingCodes(predictor, treatAsMissing) }
}

function usesMethod(
  missingValueRules: (MissingValueRule | null)[],
  method: MissingValueRule['method'],
): boolean {
  return missingValueRules.some((rule) => rule?.method === method)
}

/** A table may already have a column called “ln(age)”. */
function makeNamesUnique(
  predictors: Feature[],
  sources: number[],
  derivations: (Derivation | null)[],
): void {
  let usedNames: Set<string> | undefined
  derivations.forEach((derivation, index) => {
    if (!derivation || derivation.feature.name === predictors[sources[index]].name) return
    usedNames ??= new Set(predictors.map(({ name }) => name))
    while (usedNames.has(derivation.feature.name)) derivation.feature.name += '*'
    usedNames.add(derivation.feature.name)
  })
}

/** The column of each of `predictors` in `frame`, coded by that predictor's levels. */
export function findColumns(predictors: Feature[], frame: Frame): Float64Array[] {
  let positions: Map<string, number> | undefined
  return predictors.map((predictor, j) => {
    if (frame.features[j] === predictor) return frame.columns[j]
    positions ??= new Map(frame.features.map(({ name }, position) => [name, position]))
    const position = positions.get(predictor.name)
    if (position === undefined)
      throw new UserError('preprocess.errors.absentPredictor', { column: predictor.name })
    return recodeToLevels(predictor, frame.features[position], frame.columns[position])
  })
}

/** Another table may number the same levels differently. */
function recodeToLevels(
  { name, levels }: Feature,
  inputFeature: Feature,
  values: Float64Array,
): Float64Array {
  if (!levels !== !inputFeature.levels)
    throw new UserError('preprocess.errors.changedType', { column: name })
  if (
    !levels ||
    !inputFeature.levels ||
    inputFeature.levels.every((level, index) => level === levels[index])
  )
    return values
  const known = new Map(levels.map((level, code) => [level, code]))
  const codes = inputFeature.levels.map((level) => known.get(level))
  return values.map((value) => {
    const code = Number.isNaN(value) ? NaN : codes[value]
    if (code === undefined) throw new UserError('preprocess.errors.newLevel', { column: name })
    return code
  })
}

/** Each imputer sees only what was observed, never the other's imputed values. */
function imputeFromOthers(
  { gapRules: missingValueRules, donors, chained }: PreprocessState,
  raw: Frame,
): Float64Array[] {
  const listTargets = (method: MissingValueRule['method']): number[] =>
    missingValueRules.flatMap((rule, j) => (rule?.method === method ? [j] : []))
  const byDonors = donors ? imputeFromDonors(donors, raw, listTargets('neighbours')) : raw.columns
  if (!chained) return byDonors
  const byChain = imputeByChain(chained, raw, listTargets('chained'))
  return missingValueRules.map((rule, j) => (rule?.method === 'chained' ? byChain[j] : byDonors[j]))
}
