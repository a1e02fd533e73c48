// Checks a model's internal consistency, which a valid checksum does not guarantee.
import { computeIntervalOffsets } from '../predictors/prediction-interval'
import { predictCurves, predictRisks, type FittedPipeline } from '../predictors/fitted-pipeline'
import { getOutcomePredictor } from '../predictors/outcome-predictor'
import { getPredictor } from '../predictors/registry'
import type { Model, ModelPredictor } from './model'
import { listScoredHorizons } from './horizons'

/** Allows for another processor's last digits. */
const TOLERANCE = 1e-9

/**
 * The predictions for four synthetic rows: typical, all missing, and at alternate ends of every
 * range. Any curves of those rows, and the offsets of any prediction interval, follow.
 */
export function computeProbeRisks(fitted: FittedPipeline, predictors: ModelPredictor[]): number[] {
  const { fills, predictors: features } = fitted.preprocess
  const columns = predictors.map(({ levels, range }, index) => {
    const ends = range ? [range.min, range.max] : [0, Math.max(0, (levels?.length ?? 0) - 1)]
    return Float64Array.of(fills[index], NaN, ends[index % 2], ends[1 - (index % 2)])
  })
  const frame = { rowCount: 4, features, columns }
  const { residualBounds } = fitted.calibration
  const risks = [...predictRisks(fitted, frame)]
  const values = [
    ...risks,
    ...(predictCurves(fitted, frame) ?? []),
    ...risks.flatMap((value) =>
      residualBounds ? computeIntervalOffsets(residualBounds, value) : [],
    ),
  ]
  // JSON has no NaN or infinity, which values near the largest number can give.
  return values.map((value) => (Number.isFinite(value) ? value : 0))
}

export function isConsistentModel(model: Model): boolean {
  try {
    return (
      areClassesConsistent(model) &&
      isOutcomeConsistent(model) &&
      arePredictorsConsistent(model) &&
      areFeaturesConsistent(model) &&
      matchesProbeRisks(model)
    )
  } catch {
    return false
  }
}

function areClassesConsistent({ classes, development, performance, fitted }: Model): boolean {
  const { calibration } = fitted
  const perClass = [calibration.intercepts, development.classCounts, performance.riskPercentiles]
  return (
    perClass.every(({ length }) => length === classes.length) &&
    getOutcomePredictor(fitted).isValid(fitted)
  )
}

function arePredictorsConsistent({ predictors, fitted }: Model): boolean {
  const serializeInputs = (inputs: Pick<ModelPredictor, 'name' | 'levels'>[]): string =>
    JSON.stringify(inputs.map(({ name, levels }) => [name, levels]))
  return (
    serializeInputs(predictors) === serializeInputs(fitted.preprocess.predictors) &&
    predictors.every(({ levels, shares }) => !shares || shares.length === levels?.length)
  )
}

function areFeaturesConsistent({ fitted: { model, features, used, preprocess } }: Model): boolean {
  const { derivations, predictors, sources } = preprocess
  const matchesSource = (feature: number, index: number): boolean =>
    features[feature]?.name === (derivations[index]?.feature ?? predictors[sources[index]]).name
  if (used.length !== sources.length || !used.every(matchesSource)) return false
  if (!model) return true
  const method = getPredictor(model.method)
  if (!method.state.safeParse(model.state).success) return false
  const usedFeatures = new Set(used)
  return Array.from(method.listUsedFeatures?.(model.state) ?? []).every((index) =>
    usedFeatures.has(index),
  )
}

export function matchesProbeRisks({ fitted, predictors, probeRisks: saved }: Model): boolean {
  const values = computeProbeRisks(fitted, predictors)
  return (
    values.length === saved.length &&
    values.some((value) => value !== 0) &&
    values.every(
      (value, index) => Math.abs(value - saved[index]) <= TOLERANCE * Math.max(1, Math.abs(value)),
    )
  )
}

/** The outcome that the model describes must be the one that its fit predicts. */
function isOutcomeConsistent(model: Model): boolean {
  const { outcomeType, calibration } = model.fitted
  const { baseline, residualBounds } = calibration
  const horizons = listScoredHorizons(model)
  const isRegression = outcomeType === 'regression'
  return (
    (model.development.measurement !== undefined) === isRegression &&
    (residualBounds !== undefined) === isRegression &&
    (baseline
      ? outcomeType === 'survival' &&
        horizons[0] === baseline.horizon &&
        horizons.every((horizon) => baseline.times.includes(horizon))
      : horizons.length <= 1)
  )
}
