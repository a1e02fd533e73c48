// Partial dependence (Friedman, Annals of Statistics 2001): the mean risk of a seeded sample of
// development rows when all of them are given the same value of one predictor.
import { takeClassRisks } from '../metrics/risks'
import { Random } from '../numerics/random'
import { argSortDescending, mean, computeSortedQuantile } from '../numerics/vectors'
import { predictRisks } from '../predictors/fitted-pipeline'
import { countLevels } from '../preprocess/impute/median'
import { dropMissingValues } from '../preprocess/missing-codes'
import type { Model } from '../model/model'
import type { Frame } from '../table/frame'
import { getRecordedCells } from './development'
import { sampleFrame } from './sample'

const MAX_ROWS = 500
const MAX_VALUES = 30
/** The proportion of rows trimmed from each tail, where the data are sparse. */
const TAIL_PROPORTION = 0.01

export interface PartialDependence {
  predictor: string
  rowCount: number
  /** A string is a level. There is one risk per class. */
  points: { value: number | string; risks: number[] }[]
}

/** `frame` has the model's predictors, in their order. */
export function computePartialDependence(
  model: Model,
  frame: Frame,
  predictor: string,
  reportProgress: (fraction: number) => void,
): PartialDependence {
  const predictorIndex = model.predictors.findIndex(({ name }) => name === predictor)
  const { levels } = model.predictors[predictorIndex]
  const observed = dropMissingValues(getRecordedCells(model, { frame }, predictorIndex))
  const grid = levels
    ? listMostFrequentLevels(observed, levels.length)
    : selectGridValues(observed.sort())
  const sample = sampleFrame(frame, MAX_ROWS, new Random(model.development.seed, 'dependence'))
  const points = grid.map((cell, index) => {
    reportProgress(index / grid.length)
    const columns = sample.columns.with(
      predictorIndex,
      new Float64Array(sample.rowCount).fill(cell),
    )
    const risks = predictRisks(model.fitted, { ...sample, columns })
    return {
      value: levels?.[cell] ?? cell,
      risks: model.classes.map((_, k) => mean(takeClassRisks(risks, model.classes.length, k))),
    }
  })
  return { predictor, rowCount: sample.rowCount, points }
}

function listMostFrequentLevels(codes: Float64Array, levelCount: number): number[] {
  const counts = countLevels(codes, levelCount)
  const mostFrequent = argSortDescending(counts).slice(0, MAX_VALUES)
  return [...mostFrequent.filter((code) => counts[code] > 0).sort()]
}

function selectGridValues(sorted: Float64Array): number[] {
  const distinct = sorted.filter((value, index) => value !== sorted[index - 1])
  if (distinct.length <= MAX_VALUES) return [...distinct]
  const computeQuantiles = (values: Float64Array): number[] =>
    Array.from({ length: MAX_VALUES }, (_, index) =>
      computeSortedQuantile(
        values,
        TAIL_PROPORTION + ((1 - 2 * TAIL_PROPORTION) * index) / (MAX_VALUES - 1),
      ),
    )
  // A column that is nearly all one value would otherwise give a single point.
  const rowQuantiles = [...new Set(computeQuantiles(sorted))]
  return rowQuantiles.length >= MAX_VALUES / 3 ? rowQuantiles : computeQuantiles(distinct)
}
