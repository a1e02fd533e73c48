// The aggregates that a model keeps of its rows, in place of the rows themselves.
import { createColumnOptionsLookup, type ImportOptions } from '../import/options'
import {
  mean,
  computeSortedQuantile,
  standardDeviation,
  sum,
  countByCode,
} from '../numerics/vectors'
import type { FittedPipeline } from '../predictors/fitted-pipeline'
import { maskMissingCodes, dropMissingValues } from '../preprocess/missing-codes'
import { roundExtremes, roundRareExtremes } from '../table/extremes'
import { findRareLevels } from './rare-levels'
import type { TrainingData } from '../table/frame'
import type { FoldPredictions } from '../resampling/split'
import type { Distribution, ModelPredictor } from './model'
import { computeInnerRange } from './plausible-range'
import { parseUnitFromName } from '../import/units'

/** `training` holds the raw rows that the model was fitted on, imported with `options`. */
export function describePredictors(
  { preprocess }: FittedPipeline,
  { frame, patients }: Pick<TrainingData, 'frame' | 'patients'>,
  options: ImportOptions = {},
): ModelPredictor[] {
  const indexByName = new Map(frame.features.map(({ name }, index) => [name, index]))
  const getColumnOptions = createColumnOptionsLookup(options)
  return preprocess.predictors.map(({ name, levels }, index) => {
    const featureIndex = indexByName.get(name) as number
    const column = frame.columns[featureIndex]
    const { unit = parseUnitFromName(name), absentAsZero } =
      frame.features[featureIndex].reading ?? {}
    const cells = maskMissingCodes(column, preprocess.gapRules[index]?.codes)
    return {
      name,
      unit: levels ? '' : unit,
      missingCodes: getColumnOptions(name).missingCodes ?? [],
      ...(absentAsZero !== undefined && { absentAsZero }),
      ...describeColumn(cells, levels, patients),
    }
  })
}

export function describeColumn(
  cells: Float64Array,
  levels: string[] | null,
  patients: Int32Array,
): Omit<ModelPredictor, 'name' | 'unit' | 'missingCodes'> {
  const { range, ...distribution } = computeDistribution(cells, levels)
  return {
    levels,
    ...distribution,
    range: range && { ...range, ...roundRareExtremes(range, cells, patients) },
    ...(range && {
      innerRange: roundExtremes({
        ...range,
        ...computeInnerRange(dropMissingValues(cells).sort()),
      }),
    }),
    rareLevels: levels ? findRareLevels(levels, cells, patients) : [],
  }
}

export function computeDistribution(cells: Float64Array, levels: string[] | null): Distribution {
  const values = dropMissingValues(cells).sort()
  const missingShare = 1 - values.length / cells.length
  if (values.length === 0) return { missingShare, range: null, shares: null }
  if (levels) {
    const shares = Array.from(countByCode(values, levels.length), (count) => count / values.length)
    return { missingShare, range: null, shares }
  }
  const range = {
    min: values[0],
    median: computeSortedQuantile(values, 0.5),
    max: values[values.length - 1],
    mean: mean(values),
    // Squares of absurd values overflow, and JSON has no infinity.
    standardDeviation: Math.min(standardDeviation(values), Number.MAX_VALUE),
  }
  return { missingShare, range, shares: null }
}

export function computeRiskPercentiles(folds: FoldPredictions[], classCount: number): number[][] {
  const risks = new Float64Array(sum(folds.map(({ rows }) => rows.length)))
  return Array.from({ length: classCount }, (_, k) => {
    let offset = 0
    for (const fold of folds)
      for (let index = k; index < fold.risks.length; index += classCount)
        risks[offset++] = fold.risks[index]
    risks.sort()
    return Array.from({ length: 101 }, (_, percent) => computeSortedQuantile(risks, percent / 100))
  })
}
