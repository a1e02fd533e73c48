// Univariable beside multivariable regression of a candidate's predictors, whatever its method.
import { UserError, type Message } from '../base/messages'
import type { CovarianceKind } from '../methods/models/regression/covariance'
import { describePredictors } from '../model/describe'
import { Random } from '../numerics/random'
import { createIndices, findIndices, mean } from '../numerics/vectors'
import {
  applyPreprocess,
  fitPreprocess,
  keepFeatures,
  type PreprocessState,
} from '../preprocess/preprocess'
import { getTermName, listDesignTerms } from '../table/design'
import { takeTrainingRows, type Frame } from '../table/frame'
import { listContrasts, type PredictorChange } from './contrasts'
import { toAdditiveModel, type Effect } from './effects'
import { checkEventsPerTerm, checkSeparation } from './inference/estimability'
import { fitPlainRegression, isCauseSpecific } from './inference/plain-fits'
import {
  findCompleteRows,
  isIncomplete,
  iterateImputations,
  MAX_INFERENCE_TERMS,
  type InferenceSource,
} from './inference/source'
import {
  computeInflationFactors,
  estimateContrast,
  toPlainFit,
  type ContrastEstimate,
  type PlainFit,
  type TermChanges,
} from './inference/term-fits'
import { listEffectOutcomes } from './odds-ratios'
import type { EffectMeasure } from './regression'

export interface RegressionRow {
  /** For an interaction, the name of its product term. */
  predictor: string
  /** Null for a product term, whose estimate is for one unit of the product. */
  change: PredictorChange | null
  outcome: number
  univariable: ContrastEstimate | null
  /** Null also for a predictor that the final model does not use. */
  multivariable: ContrastEstimate | null
  /** The multivariable estimate from the rows without a missing value, if there are others. */
  completeCase: ContrastEstimate | null
  varianceInflation: number | null
}

export interface RegressionTable {
  effectMeasure: EffectMeasure
  rows: RegressionRow[]
  covarianceKind: CovarianceKind | null
  /** 0 where no value was missing. */
  imputationCount: number
  /** Null unless some rows lack a value of the multivariable model. */
  completeRowCount: number | null
  /** The multivariable model has only some of the candidate's predictors, chosen on the same rows. */
  isConditional: boolean
  /** The predictor that a multivariable Cox model is stratified by. */
  strata: string | null
  separatingTerms: string[]
  /** Why the multivariable model could not be fitted. */
  failure: Message | null
}

/** The fits of one set of predictors: one for each imputation, or one if they are complete. */
class Analysis {
  readonly fits: PlainFit[] = []
  /** By term, a value for each fit. */
  readonly inflationFactors = new Map<string, number[]>()
  failure: Message | null = null
  readonly isImputed: boolean
  readonly #source: InferenceSource
  readonly #state: PreprocessState
  readonly #isAdjusted: boolean

  constructor(
    source: InferenceSource,
    state: PreprocessState,
    names: string[],
    isAdjusted: boolean,
  ) {
    const { sources, predictors } = state
    this.isImputed = isIncomplete(source, names)
    this.#source = source
    this.#state = keepFeatures(
      state,
      findIndices(sources.length, (index) => names.includes(predictors[sources[index]].name)),
    )
    this.#isAdjusted = isAdjusted
  }

  fit(raw: Frame): void {
    if (this.failure) return
    const frame = applyPreprocess(this.#state, raw)
    if (this.#isAdjusted && (this.failure = checkEventsPerTerm(this.#source.rows, frame))) return
    const fit = fitPlainRegression(this.#source, frame, this.#isAdjusted)
    if (fit instanceof UserError) return void (this.failure = fit.detail)
    if (this.#isAdjusted && (this.failure = checkSeparation(fit))) return
    // With several classes, hundreds of coefficients can diverge, and profiling them takes minutes.
    const includesProfiles = !this.isImputed && fit.design.family.modelled.length === 1
    this.fits.push(toPlainFit(fit, includesProfiles))
    computeInflationFactors(fit.design).forEach((factor, index) => {
      const name = getTermName(fit.training.frame.features, fit.design.terms[index])
      this.inflationFactors.set(name, [...(this.inflationFactors.get(name) ?? []), factor])
    })
  }

  /** Null where a fit failed, or has none of the terms. */
  estimate(changes: TermChanges, outcome: number): ContrastEstimate | null {
    const [[name]] = changes
    if (this.failure || !this.fits.every(({ coefficients }) => coefficients.has(name))) return null
    return estimateContrast(this.fits, changes, outcome)
  }
}

/** Null without predictors, or with more terms than `MAX_INFERENCE_TERMS`. */
export function buildRegressionTable(source: InferenceSource): RegressionTable | null {
  const { rows, model, candidate } = source
  const names = rows.frame.features.map(({ name }) => name)
  if (names.length === 0 || listDesignTerms(rows.frame.features).length > MAX_INFERENCE_TERMS)
    return null
  const state = fitTransformations(source)
  const usedNames = names.filter(
    (name) =>
      candidate.forced.includes(name) || model.predictors.some((used) => used.name === name),
  )
  const univariable = new Map(
    names.map((name) => [name, new Analysis(source, state, [name], false)]),
  )
  const multivariable = new Analysis(source, state, usedNames, true)
  const { true: imputed = [], false: complete = [] } = Object.groupBy(
    [...univariable.values(), multivariable],
    ({ isImputed }) => `${isImputed}` as const,
  )
  for (const analysis of complete) analysis.fit(rows.frame)
  if (imputed.length > 0)
    for (const imputation of iterateImputations(source))
      for (const analysis of imputed) analysis.fit(imputation)
  const completeRows = multivariable.isImputed ? findCompleteRows(source, usedNames) : null
  const completeCase = completeRows && analyseRows(source, state, usedNames, completeRows)

  const createRows = (
    predictor: string,
    change: PredictorChange | null,
    changes: TermChanges,
  ): RegressionRow[] =>
    listEffectOutcomes(model).map((outcome) => {
      const factors =
        change?.kind === 'values'
          ? undefined
          : multivariable.inflationFactors.get([...changes.keys()][0])
      return {
        predictor,
        change,
        outcome,
        univariable: univariable.get(predictor)?.estimate(changes, outcome) ?? null,
        multivariable: multivariable.estimate(changes, outcome),
        completeCase: completeCase?.estimate(changes, outcome) ?? null,
        varianceInflation: factors ? mean(factors) : null,
      }
    })
  const effects = listAllEffects(source, state)
  const mainTerms = new Set(effects.flatMap(({ terms }) => terms.map(({ name }) => name)))
  const products = [...multivariable.inflationFactors.keys()].filter((name) => !mainTerms.has(name))
  const allFits = [multivariable, ...univariable.values()].flatMap(({ fits }) => fits)
  return {
    effectMeasure: getEffectMeasure(source),
    rows: [
      ...effects.flatMap((effect) => {
        const { name } = effect.predictor
        const context = {
          cells: rows.frame.columns[effect.predictorIndex],
          patients: rows.patients,
          step: source.ratioSteps.get(name),
        }
        return listContrasts(effect, context).flatMap(({ change, termChanges }) =>
          createRows(name, change, termChanges),
        )
      }),
      ...products.flatMap((name) => createRows(name, null, new Map([[name, 1]]))),
    ].filter((row) => row.univariable ?? row.multivariable),
    covarianceKind: allFits.at(0)?.covarianceKind ?? null,
    imputationCount: Math.max(0, ...imputed.map(({ fits }) => fits.length)),
    completeRowCount: completeRows?.length ?? null,
    isConditional: usedNames.length < source.offeredCount,
    separatingTerms: [...new Set(allFits.flatMap(({ separatingTerms }) => separatingTerms))],
    strata: typeof source.parameters.strata === 'string' ? source.parameters.strata : null,
    failure: multivariable.failure,
  }
}

function analyseRows(
  source: InferenceSource,
  state: PreprocessState,
  names: string[],
  rowIndices: Int32Array,
): Analysis | null {
  if (rowIndices.length === 0) return null
  const rows = takeTrainingRows(source.rows, rowIndices)
  const analysis = new Analysis({ ...source, rows }, state, names, true)
  analysis.fit(rows.frame)
  return analysis
}

/** The candidate's codings, logarithms and splines, without its imputation or missing indicators. */
function fitTransformations({
  rows,
  statedPreprocess: preprocess,
  seed,
}: InferenceSource): PreprocessState {
  const overrides = { missing: 'median', missingIndicator: false } as const
  const columns = Object.entries(preprocess.columns).map(([name, settings]) => [
    name,
    { ...settings, ...overrides },
  ])
  const spec = { ...preprocess, ...overrides, columns: Object.fromEntries(columns) }
  return fitPreprocess(rows.frame, spec, { random: new Random(seed), note: () => {} })
}

/** The effects of a model that has every term of `preprocess`. Their coefficients are not used. */
function listAllEffects({ model, rows }: InferenceSource, preprocess: PreprocessState): Effect[] {
  const { features } = applyPreprocess(preprocess, rows.frame)
  const terms = listDesignTerms(features.map((feature) => ({ ...feature, omitsFirstLevel: false })))
  const state = {
    intercepts: new Float64Array(1),
    features: Int32Array.from(terms, ({ feature }) => feature),
    levels: Int32Array.from(terms, ({ level }) => level ?? -1),
    coefficients: new Float64Array(terms.length).fill(1),
  }
  const fitted = {
    ...model.fitted,
    preprocess,
    features,
    used: createIndices(features.length),
    model: { method: 'linear', state },
    calibration: { slope: 1, intercepts: [0] },
  }
  return (
    toAdditiveModel({ ...model, fitted, predictors: describePredictors(fitted, rows) })?.effects ??
    []
  )
}

function getEffectMeasure(source: InferenceSource): EffectMeasure {
  const { outcomeType, followUp } = source.rows
  if (outcomeType !== 'survival') return outcomeType === 'regression' ? 'difference' : 'odds'
  if (!followUp?.competing?.includes(1)) return 'hazard'
  return isCauseSpecific(source) ? 'causeSpecific' : 'subdistribution'
}
