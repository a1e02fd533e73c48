// Whether a column of integer codes can be coded as the development data was.
import { mean, sum } from '../numerics/vectors'
import { applyCalibration } from '../predictors/calibration'
import { predictRisks } from '../predictors/fitted-pipeline'
import { dropMissingValues } from '../preprocess/missing-codes'
import type { TrainingData } from '../table/frame'
import type { Model, ModelPredictor } from '../model/model'
import { fitIntercepts, toLogRisks } from './fit-update'

export const MAX_CODE_COUNT = 12
const MIN_VALUE_COUNT = 20
const MIN_PROPORTION_SHIFT = 0.3
/** The deviance by which swapped codes must fit better: chi-squared at p = 0.001. */
const MIN_DEVIANCE_GAIN = 10.83

export interface CodeMismatch {
  kind: 'codes' | 'swapped' | 'reversed'
  canConfirm: boolean
}

/** The ascending codes of a predictor that holds only a few integers; otherwise null. */
export function listCodes({ levels, range }: ModelPredictor): number[] | null {
  if (levels) {
    const isCoded = levels.length >= 2 && levels.every((level) => /^-?\d+$/.test(level))
    return isCoded && levels.length <= MAX_CODE_COUNT
      ? levels.map(Number).sort((a, b) => a - b)
      : null
  }
  if (!range || ![range.min, range.max, 2 * range.median].every(Number.isInteger)) return null
  const { min, max, mean: centre, standardDeviation } = range
  const count = max - min + 1
  // Only a variable with two values reaches the Bhatia-Davis bound on the variance.
  const isBinary = standardDeviation ** 2 >= (max - centre) * (centre - min) * (1 - 1e-9)
  if (count < 2 || count > MAX_CODE_COUNT) return null
  if (isBinary) return [min, max]
  return count > 2 ? Array.from({ length: count }, (_, index) => min + index) : null
}

export function findCodeMismatch(
  predictor: ModelPredictor,
  codes: number[],
  cells: Float64Array,
): CodeMismatch | null {
  const values = dropMissingValues(cells)
  const actualCodes = [...new Set(values)].sort((a, b) => a - b)
  const hasUnknownCode = actualCodes.some((code) => !codes.includes(code))
  const isCategorical = predictor.levels !== null
  if (codes.length > 2) {
    const lowShift = actualCodes[0] - codes[0]
    const isShifted =
      lowShift !== 0 && lowShift === actualCodes[actualCodes.length - 1] - codes[codes.length - 1]
    return isShifted && actualCodes.length <= MAX_CODE_COUNT
      ? { kind: 'codes', canConfirm: !isCategorical }
      : null
  }
  // Beside both known levels, a categorical predictor's other values are mapped as levels.
  if (hasUnknownCode && !(isCategorical && codes.every((code) => actualCodes.includes(code))))
    return {
      kind: 'codes',
      canConfirm: !isCategorical && codes[0] === actualCodes[0] && codes[1] === actualCodes[1],
    }
  if (values.length < MIN_VALUE_COUNT) return null
  const expected = getUpperCodeProportion(predictor, codes)
  const actual = mean(values.map((value) => Number(value === codes[1])))
  const shift = Math.abs(actual - expected)
  return shift > MIN_PROPORTION_SHIFT && Math.abs(1 - actual - expected) < shift / 3
    ? { kind: 'swapped', canConfirm: true }
    : null
}

/**
 * Whether the outcomes fit far better with a binary predictor's codes swapped, which is the only
 * sign where both codes are about equally common. Both fits get their own intercepts.
 */
export function isEffectReversed(
  { fitted, predictors }: Model,
  predictorIndex: number,
  codes: number[],
  { frame, outcome, classCount }: Pick<TrainingData, 'frame' | 'outcome' | 'classCount'>,
): boolean {
  const computeDeviance = (columns: Float64Array[]): number => {
    const scores = toLogRisks(predictRisks(fitted, { ...frame, columns }))
    const risks = applyCalibration(fitIntercepts(scores, outcome, classCount, null), scores)
    return -2 * sum(Array.from(outcome, (label, row) => Math.log(risks[row * classCount + label])))
  }
  const codeSum = predictors[predictorIndex].levels ? 1 : codes[0] + codes[1]
  const swapped = frame.columns[predictorIndex].map((value) => codeSum - value)
  const swappedDeviance = computeDeviance(frame.columns.with(predictorIndex, swapped))
  return computeDeviance(frame.columns) - swappedDeviance > MIN_DEVIANCE_GAIN
}

function getUpperCodeProportion(
  { levels, shares, range }: ModelPredictor,
  codes: number[],
): number {
  if (range) return (range.mean - codes[0]) / (codes[1] - codes[0])
  return shares?.[levels?.map(Number).indexOf(codes[1]) ?? -1] ?? NaN
}
