// The levels of a predictor that shared files neither name nor give a coefficient.
import { findIndices } from '../numerics/vectors'
import type { Model, ModelPredictor } from './model'
import { findConventionalEvent } from '../outcomes/classification/outcome-column'
import { countCellPatients, isSmallCell } from '../table/small-cells'

const NUMERIC_CODE = /^-?\d{1,2}$/

/**
 * The indices of the levels that too few patients have. A numeric code or a plain yes or no is
 * exempt: its name says nothing, and a model without it could not score such a patient.
 */
export function selectRareLevels(levels: string[], patientCounts: readonly number[]): number[] {
  if (findConventionalEvent(levels) !== undefined) return []
  const isRare = (index: number): boolean =>
    isSmallCell(patientCounts[index]) && !NUMERIC_CODE.test(levels[index])
  return Array.from(findIndices(levels.length, isRare))
}

export function findRareLevels(
  levels: string[],
  codes: Float64Array,
  patients: Int32Array,
): number[] {
  return selectRareLevels(levels, countCellPatients(codes, levels.length, patients))
}

/** The names of the predictors from which an export will remove levels. */
export function listRareLevelPredictors(predictors: readonly ModelPredictor[]): string[] {
  return predictors.filter(({ rareLevels }) => rareLevels?.length).map(({ name }) => name)
}

/** The names of the predictors from which an export has removed levels. */
export function listRedactedPredictors(predictors: readonly ModelPredictor[]): string[] {
  const redacted = predictors.filter(({ withheldLevelCount }) => withheldLevelCount)
  return [...new Set(redacted.map(({ name }) => name))]
}

/** As `listRedactedPredictors`, with the inputs of the preparation steps. */
export function listRedactedColumns(model: Pick<Model, 'predictors' | 'preparation'>): string[] {
  return listRedactedPredictors([...model.predictors, ...(model.preparation?.inputs ?? [])])
}
