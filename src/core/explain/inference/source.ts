// The rows and settings from which reported effects are estimated. Missing values are multiply
// imputed with the outcome, which the prediction model itself must never use.
import { countImputations, generateImputations } from '../../inference/multiple-imputation'
import type { Parameters } from '../../contracts/method'
import type { Model } from '../../model/model'
import { Random } from '../../numerics/random'
import { findIndices, hasMissingValues } from '../../numerics/vectors'
import { getOutcomeType } from '../../outcomes/registry'
import { maskMissingCodes, resolveMissingCodes } from '../../preprocess/missing-codes'
import { getColumnSettings, type Preprocess } from '../../preprocess/spec'
import type { Candidate } from '../../study/candidate'
import { listDesignTerms } from '../../table/design'
import { withPredictors, type Frame, type TrainingData } from '../../table/frame'

/** With more design terms, the predictors that the model does not use are left out. */
export const MAX_INFERENCE_TERMS = 200
/** Imputations of up to this many cells in all are kept for the next analysis. */
const MAX_CACHED_CELLS = 2e7

export interface InferenceSource {
  /** The final model, with all its levels. */
  model: Model
  candidate: Candidate
  /** As the user set it, without the splines that a method adds by default. */
  statedPreprocess: Preprocess
  /** The model's settings after tuning. */
  parameters: Parameters
  /** Raw, of the model's outcome type, with NaN also for missing-value codes. */
  rows: TrainingData
  seed: number
  /** The number of the candidate's predictors, which `rows` may hold fewer of. */
  offeredCount: number
  /** By numeric predictor, the increase that the study states its effect for. */
  ratioSteps: Map<string, number>
}

/** `rows` hold at least the candidate's predictors, whose names are `names`. */
export function selectInferenceRows(
  rows: TrainingData,
  names: string[],
  model: Model,
  { preprocess }: Candidate,
): TrainingData {
  const offered = withPredictors(rows.frame, names)
  const frame =
    listDesignTerms(offered.features).length <= MAX_INFERENCE_TERMS
      ? offered
      : withPredictors(
          offered,
          model.predictors.map(({ name }) => name),
        )
  const columns = frame.features.map((feature, index) =>
    maskMissingCodes(
      frame.columns[index],
      resolveMissingCodes(feature, getColumnSettings(preprocess, feature.name).treatAsMissing),
    ),
  )
  return { ...rows, outcomeType: model.fitted.outcomeType, frame: { ...frame, columns } }
}

export function isIncomplete({ rows }: InferenceSource, names: string[]): boolean {
  return withPredictors(rows.frame, names).columns.some(hasMissingValues)
}

export function findCompleteRows({ rows }: InferenceSource, names: string[]): Int32Array {
  const { rowCount, columns } = withPredictors(rows.frame, names)
  return findIndices(rowCount, (row) => columns.every((cells) => !Number.isNaN(cells[row])))
}

/** For a classifier under censoring, the uncensored rows with their weights. */
export function toFittingRows(rows: TrainingData, frame: Frame): TrainingData {
  return getOutcomeType(rows).toFittingData({ ...rows, frame })
}

const cachedImputations = new WeakMap<InferenceSource, Frame[]>()

/** The same completed frames on every call. */
export function* iterateImputations(source: InferenceSource): Generator<Frame> {
  const { rows, seed } = source
  const { rowCount, columns } = rows.frame
  const count = countImputations(rows)
  const imputations = generateImputations(rows, new Random(seed, 'multiple imputation'), count)
  if (count * rowCount * columns.filter(hasMissingValues).length > MAX_CACHED_CELLS)
    return yield* imputations
  const frames = cachedImputations.get(source) ?? [...imputations]
  cachedImputations.set(source, frames)
  yield* frames
}
