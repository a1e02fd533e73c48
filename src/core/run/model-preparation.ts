// The preparation steps that a saved model carries, and the raw columns that they read.
import { createColumnOptionsLookup, type ImportOptions } from '../import/options'
import { describeColumn } from '../model/describe'
import type { Model, ModelInput } from '../model/model'
import { parseUnitFromName } from '../import/units'
import { findRawInputs, listComputedColumns, sliceSteps } from '../prepare/lineage'
import type { Step } from '../prepare/spec'
import { createRecoder, isNumber, toLeveledColumn } from '../prepare/steps/recode'
import { withLevels } from '../prepare/working-table'
import type { Study } from '../spec/study'
import type { Cohort } from '../study/cohort'
import { isCoded } from '../study/integer-codes'
import type { ColumnCells } from '../table/table'
import { describeRewrittenInput } from '../model/labels'
import { listFollowUpColumns } from '../table/horizons'

/** With more levels, as of diagnosis codes, a new patient's text is taken as typed. */
const MAX_INPUT_LEVELS = 50

const isFilter = ({ step }: Step): boolean => step === 'filter'

export function createModelPreparation(
  { steps: cohortSteps, training, labels }: Cohort,
  { outcome, horizon }: Study,
  predictorNames: string[],
  importOptions: ImportOptions = {},
): Model['preparation'] {
  if (cohortSteps.length === 0) return undefined
  const portable = cohortSteps.flatMap(({ step, isRecordSpecific }) =>
    isRecordSpecific ? [] : step,
  )
  const scoringSteps = selectScoringSteps(portable, predictorNames)
  const getColumnOptions = createColumnOptionsLookup(importOptions)
  const computed = new Set(scoringSteps.flatMap(listComputedColumns))
  const rawInputs = findRawInputs(scoringSteps)
  // Without the split steps, their parts are inputs of the steps that follow.
  const splitParts = [...findRawInputs(scoringSteps.filter(({ step }) => step !== 'split'))].filter(
    ([name]) => !rawInputs.has(name),
  )
  const inputs = [...rawInputs, ...splitParts].map(([name, reader]): ModelInput => {
    const { inputs: columns = [] } = cohortSteps.find(({ step }) => step === reader) ?? {}
    const source = columns.find(({ column }) => column.name === name) as ColumnCells
    const missingCodes = getColumnOptions(name).missingCodes ?? []
    const isDirect = predictorNames.includes(name) && !computed.has(name)
    const input = { ...describeInput(source, reader, training.patients, isDirect), missingCodes }
    if (!rawInputs.has(name)) return { ...input, isSplitPart: true }
    if (!computed.has(name)) return input
    return { ...input, labels: describeRewrittenInput(input, source, labels, training.patients) }
  })
  const modelColumns = [...predictorNames, outcome, ...listFollowUpColumns(horizon)]
  return { steps: sliceSteps(portable, modelColumns, isFilter), scoringSteps, inputs }
}

/** The predictors' steps, and each exclusion criterion that needs no further input. */
function selectScoringSteps(steps: Step[], predictorNames: string[]): Step[] {
  const required = sliceSteps(steps, predictorNames)
  const computed = new Set(required.flatMap(listComputedColumns))
  const available = new Set([
    ...findRawInputs(required).keys(),
    ...predictorNames.filter((name) => !computed.has(name)),
  ])
  const isCheckable = (step: Step): boolean =>
    isFilter(step) &&
    [...findRawInputs(sliceSteps(steps, [], (other) => other === step)).keys()].every((name) =>
      available.has(name),
    )
  return sliceSteps(steps, predictorNames, isCheckable)
}

/** `reader` is the first step that reads the column. A direct predictor has checks of its own. */
function describeInput(
  source: ColumnCells,
  reader: Step,
  patients: Int32Array,
  isDirect: boolean,
): Omit<ModelInput, 'missingCodes'> {
  const { name, type, unit, absentAsZero } = source.column
  const isRecoded = reader.step === 'recode'
  const isRecodedToLevels =
    type === 'numeric' &&
    isRecoded &&
    !Object.values(reader.map).every((to) => to === null || isNumber(to))
  const isNumeric = type === 'numeric' && !isRecodedToLevels && reader.step !== 'split'
  const isCode = isNumeric && !isDirect && isCoded(name, source.cells)
  if (isNumeric && !isCode) {
    const statedUnit =
      reader.step === 'convert' && reader.column === name && !reader.where ? reader.from : undefined
    return {
      ...describeColumn(source.cells, null, patients),
      name,
      unit: statedUnit ?? unit ?? parseUnitFromName(name),
      ...(absentAsZero !== undefined && { absentAsZero }),
    }
  }
  const { column, cells } = type === 'text' ? source : toLeveledColumn(source)
  const occurring = column.levels.filter(createOccurrencePredicate(cells))
  if (
    type === 'date' ||
    type === 'text' ||
    reader.step === 'split' ||
    occurring.length > MAX_INPUT_LEVELS
  ) {
    const noDistribution = {
      levels: null,
      range: null,
      shares: null,
      missingShare: 0,
      rareLevels: [],
    }
    return { ...noDistribution, name, unit: '', type: type === 'date' ? 'date' : 'text' }
  }
  const choices =
    isRecoded && !isCode ? listChoices(occurring, createRecoder(reader.map)) : undefined
  const levels = [...new Set([...occurring, ...(choices ?? [])])]
  return {
    ...describeColumn(withLevels({ column, cells }, levels).cells, levels, patients),
    name,
    unit: '',
    choices,
    ...(isCode && { isCode }),
  }
}

function createOccurrencePredicate(cells: Float64Array): (level: string, code: number) => boolean {
  const codes = new Set(cells)
  return (_, code) => codes.has(code)
}

/** One text for each recoded level: that level itself, where typing it means the same. */
function listChoices(levels: string[], recode: (level: string) => string | null): string[] {
  return [...Map.groupBy(levels, recode)].flatMap(([target, [first]]) => {
    if (target === null) return []
    return recode(target) === target && !isNumber(target) ? target : first
  })
}
