// Computes a model's predictors from new patients' inputs, with the steps of its study.
import { createMessage } from '../base/messages'
import { formatCellValue } from '../import/cell-text'
import { fillDates } from '../import/dates'
import { NO_SEPARATOR_COUNTS } from '../import/decimal-separator'
import type { ImportQuestion } from '../import/imported'
import { clearCells, clearMissingMarkers, isUnknownMarker } from '../import/missing-codes'
import { BLANK, toRawColumn } from '../import/raw-cells'
import { normalizeCellText } from '../import/text-normalization'
import { listComputedPredictors } from '../model/inputs'
import type { Model, ModelInput } from '../model/model'
import { computePlausibleRanges } from '../model/plausible-range'
import { createIndices } from '../numerics/vectors'
import { listComputedColumns } from '../prepare/lineage'
import type { Step } from '../prepare/spec'
import { getExclusionReason } from '../prepare/steps/filter'
import { getRowStepDefinition } from '../prepare/steps/row-steps'
import { compileCondition } from '../prepare/steps/step'
import {
  buildTextColumn,
  requireColumn,
  withColumns,
  type WorkingTable,
} from '../prepare/working-table'
import type { ColumnCells } from '../table/table'
import { readPredictor, type PredictorCells, type ReportCellNote } from './read-predictor'

/** `inputCells` has an entry for each of `listInputs(model)`; the result, for each predictor. */
export function computePredictorCells(
  model: Model,
  inputCells: PredictorCells[],
  rowCount: number,
  reportNote: ReportCellNote,
): { predictorCells: PredictorCells[]; questions: ImportQuestion[] } {
  if (!model.preparation) return { predictorCells: inputCells, questions: [] }
  const { scoringSteps, inputs } = model.preparation
  const computed = listComputedPredictors(model)
  const cellsByName = new Map(inputCells.map((cells) => [cells.predictor.name, cells]))
  const directNames = new Set(
    model.predictors.map(({ name }) => name).filter((name) => !computed.has(name)),
  )
  const questions: ImportQuestion[] = []
  let table: WorkingTable = { rowCount, rows: createIndices(rowCount), columns: [] }
  // A predictor's own cells are reported when it is read, and so is a predictor that is missing.
  const reportInputNote: ReportCellNote = (row, kind, note) => {
    if (note.code !== 'scoring.notes.imputed')
      reportNote(row, kind === 'refusal' ? kind : 'warning', note)
  }
  const [splitParts, rawInputs] = [true, false].map((isPart) =>
    inputs.filter(({ isSplitPart = false }) => isSplitPart === isPart),
  )
  table.columns = rawInputs.map((input) => {
    const isDirect = directNames.has(input.name)
    const cells = {
      ...(cellsByName.get(input.name) as PredictorCells),
      predictor: input,
      missingCodes: [],
    }
    const { question, ...source } = readInput(
      table,
      input,
      cells,
      isDirect ? () => {} : reportInputNote,
    )
    if (question && !isDirect) questions.push(question)
    return source
  })
  for (const step of scoringSteps) {
    table = applyScoringStep(table, step, reportNote)
    for (const part of splitParts) {
      if (step.step !== 'split' || !step.into.includes(part.name)) continue
      const [plausibleRange] = computePlausibleRanges({ ...model, predictors: [part] })
      const cells = { ...toComputedCells(table, part), plausibleRange, missingCodes: [] }
      table = withColumns(table, [readInput(table, part, cells, reportInputNote)])
    }
  }

  const plausibleRanges = computePlausibleRanges(model)
  const predictorCells = model.predictors.map((predictor, index): PredictorCells => {
    if (!computed.has(predictor.name)) return cellsByName.get(predictor.name) as PredictorCells
    return {
      ...toComputedCells(table, predictor),
      plausibleRange: plausibleRanges[index],
      missingCodes: model.fitted.preprocess.gapRules[index]?.codes ?? [],
    }
  })
  return { predictorCells, questions }
}

function toComputedCells(
  table: WorkingTable,
  predictor: ModelInput,
): Omit<PredictorCells, 'plausibleRange' | 'missingCodes'> {
  const { column, cells } = requireColumn(table, predictor.name)
  return {
    predictor,
    column: predictor.name,
    texts: Array.from(cells, (value) => formatCellValue(column, value) ?? ''),
    options: column.type === 'numeric' ? { decimalMark: '.', extremeMissingCodes: false } : {},
    mapped: [],
  }
}

function readInput(
  table: WorkingTable,
  { name, type, levels, isCode }: ModelInput,
  cells: PredictorCells,
  reportNote: ReportCellNote,
): ColumnCells & { question?: ImportQuestion } {
  if (type === undefined) {
    const { values, question } = readPredictor(cells, reportNote)
    if (isCode) {
      const codes = values.map((level) => Number(levels?.[level]))
      return { column: { name, type: 'numeric', levels: [] }, cells: codes }
    }
    const column = {
      name,
      type: levels ? ('categorical' as const) : ('numeric' as const),
      levels: levels ?? [],
    }
    return { column, cells: values, question }
  }
  const { texts, options } = cells
  const rawColumn = toRawColumn(texts)
  clearMissingMarkers(rawColumn, options)
  clearCells(rawColumn, isUnknownMarker)
  const isBlank = (row: number): boolean => rawColumn.shapes[row] === BLANK
  if (type === 'text')
    return buildTextColumn(table, name, (row) =>
      isBlank(row) ? null : normalizeCellText(texts[row]),
    )
  const days = new Float64Array(table.rowCount)
  const { question } = fillDates(
    rawColumn,
    { name: cells.column, options, separatorCounts: NO_SEPARATOR_COUNTS },
    days,
  )
  for (const row of table.rows)
    if (!isBlank(row) && Number.isNaN(days[row]))
      reportNote(
        row,
        'refusal',
        createMessage('prepare.scoring.notDate', { name, value: texts[row].trim() }),
      )
  return { column: { name, type, levels: [] }, cells: days, question }
}

/** An exclusion criterion removes no row here: the patient is outside the model's population. */
function applyScoringStep(
  table: WorkingTable,
  step: Step,
  reportNote: ReportCellNote,
): WorkingTable {
  const context = { isScoring: true, onInvalid: () => {} }
  if (step.step === 'filter') {
    const evaluate = compileCondition(step.keep, table, context)
    const note = createMessage('prepare.scoring.excluded', { reason: getExclusionReason(step) })
    for (const row of table.rows) if (evaluate(row) === 0) reportNote(row, 'warning', note)
    return table
  }
  const [name] = listComputedColumns(step)
  const note = createMessage('prepare.scoring.noResult', { name })
  const invalidRows = new Set<number>()
  const result = getRowStepDefinition(step).apply(table, step, {
    ...context,
    onInvalid: (row) => invalidRows.add(row),
    otherTables: new Map(),
  })
  for (const row of invalidRows) reportNote(row, 'refusal', note)
  return result.table
}
