// The tables of baseline characteristics, before any imputation.
import { groupIndicesByCode, sum } from '../numerics/vectors'
import { maskMissingCodes, resolveMissingCodes } from '../preprocess/missing-codes'
import { getColumnSettings, type Preprocess } from '../preprocess/spec'
import { assignStrata } from '../table/censoring'
import type { TrainingData } from '../table/frame'
import {
  summarizeVariable,
  type Grouping,
  type TestedGrouping,
  type VariableSummary,
} from './variable-summary'

export const MAX_CHARACTERISTICS = 60
/** More groups than fit across a page are described, but not compared. */
export const MAX_COMPARED_GROUPS = 6

export interface Characteristic extends VariableSummary {
  name: string
  isInModel: boolean
}

export interface Characteristics {
  /** Of all rows, then of each group. */
  rowCounts: number[]
  /** How many of the first groups are compared. */
  comparedCount: number
  predictors: Characteristic[]
  /** These two count every predictor, shown or not. */
  predictorCount: number
  incompleteRowCount: number
}

/** Raw predictors, and each row's patient. */
export type Sample = Pick<TrainingData, 'frame' | 'patients'>

/** Rows censored before the horizon form a last group, which is not compared. */
export function groupByOutcome(training: TrainingData): Grouping {
  const { classCount, values } = training
  if (values) return { groups: [], comparedCount: 0 }
  const groups = groupIndicesByCode(assignStrata(training), classCount + 1)
  const hasCensoredRows = groups[classCount].length > 0
  return { groups: hasCensoredRows ? groups : groups.slice(0, -1), comparedCount: classCount }
}

/** The predictors of the final model come first. */
export function computeCharacteristics(
  { frame, patients }: Sample,
  grouping: Grouping,
  preprocess: Preprocess,
  modelPredictors: readonly string[],
): Characteristics {
  const inModel = new Set(modelPredictors)
  const getValues = (index: number): Float64Array => {
    const feature = frame.features[index]
    const { treatAsMissing } = getColumnSettings(preprocess, feature.name)
    return maskMissingCodes(frame.columns[index], resolveMissingCodes(feature, treatAsMissing))
  }
  const isIncomplete = new Uint8Array(frame.rowCount)
  for (const index of frame.features.keys()) {
    const values = getValues(index)
    for (let row = 0; row < values.length; row++)
      if (Number.isNaN(values[row])) isIncomplete[row] = 1
  }
  const testedGrouping = withTestedRows(grouping, patients)
  const predictors = frame.features
    .map((feature, index) => ({ feature, index, isInModel: inModel.has(feature.name) }))
    .sort((a, b) => Number(b.isInModel) - Number(a.isInModel))
    .slice(0, MAX_CHARACTERISTICS)
    .map(({ feature: { name, levels }, index, isInModel }) => ({
      name,
      isInModel,
      ...summarizeVariable({ values: getValues(index), patients }, levels, testedGrouping),
    }))
  return {
    rowCounts: [frame.rowCount, ...grouping.groups.map(({ length }) => length)],
    comparedCount: testedGrouping.testedRows.length,
    predictors,
    predictorCount: frame.features.length,
    incompleteRowCount: sum(isIncomplete),
  }
}

/** The tests assume independent rows, so they take each patient's first row. */
function withTestedRows(grouping: Grouping, patients: Int32Array): TestedGrouping {
  const { groups, comparedCount } = grouping
  const firstRowByPatient = new Map<number, number>()
  for (let row = patients.length - 1; row >= 0; row--) firstRowByPatient.set(patients[row], row)
  const testedRows = groups
    .slice(0, comparedCount <= MAX_COMPARED_GROUPS ? comparedCount : 0)
    .map((rows) => rows.filter((row) => firstRowByPatient.get(patients[row]) === row))
  return { ...grouping, testedRows }
}
