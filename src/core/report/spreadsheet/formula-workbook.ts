// A regression model as spreadsheet formulas: a form, the workings, and the lists of levels.
import { createMessage, formatQuotedList, UserError } from '../../base/messages'
import type { Translator } from '../../base/translator'
import { getCautionFacts, listCautions } from '../../bedside/cautions'
import { listBandNames } from '../../metrics/risk-bands'
import { Labeller } from '../../model/labeller'
import { listPredictorLabels } from '../../model/labels'
import type { Model } from '../../model/model'
import { listRedactedPredictors } from '../../model/rare-levels'
import type { WorkbookCaptions } from '../../model/requests'
import { isRegressionMethod } from '../../predictors/regression-methods'
import { toSharedModel } from '../../privacy/shared-model'
import { MIN_CELL_PATIENTS } from '../../table/small-cells'
import type { WorkbookContext } from './context'
import { addInputs } from './inputs'
import { addPredictions } from './predictions'
import { Sheet, toCell, toColumnRange, type Cell } from './sheet'

/** The form first. The sheets hold no patient's row, and none of the rare levels. */
export function buildFormulaWorkbook(
  original: Model,
  captions: WorkbookCaptions,
  translate: Translator,
): Sheet[] {
  const { fitted } = original
  if (!isRegressionMethod(fitted.model?.method ?? ''))
    throw new UserError('spreadsheet.notRegression')
  const preprocess = { ...fitted.preprocess, donors: null }
  const model = toSharedModel({ ...original, fitted: { ...fitted, preprocess } })
  const getText: WorkbookContext['getText'] = (key, values) =>
    translate(createMessage(`spreadsheet.${key}`, values))
  const [form, workings, levels] = (['form', 'workings', 'levels'] as const).map(
    (key) => new Sheet(getText(key)),
  )
  const labeller = new Labeller(listPredictorLabels(model), model.outcome)
  const context = { model, labeller, getText, form, workings, levels }
  const addText = (value: string, style: Cell['style'] = 'text'): void => {
    if (value) form.addRow({ value, style })
  }

  addText(model.name, 'title')
  addText(model.purpose)
  for (const { summary } of listCautions(getCautionFacts(model)))
    addText(translate(summary), 'caution')
  form.addHeader(captions.title)
  // These rows precede the inputs, so their formulas are filled in afterwards.
  const resultCells = captions.resultLabels.map((label) => addResultRow(form, label))
  const bandCells =
    model.riskBands &&
    [getText('band'), getText('advice')].map((label) => addResultRow(form, label))
  const summaryCell: Cell = { style: 'caution' }
  form.addRow(summaryCell)

  const { featureCells, isRefused, summary } = addInputs(context)
  const predictions = addPredictions(context, featureCells)
  const unlessRefused = (cell: string): string =>
    `IF(${workings.qualify(isRefused)},"",${workings.qualify(cell)})`
  resultCells.forEach((cell, index) => {
    cell.formula = unlessRefused(predictions[index])
    cell.numberFormat = captions.numberFormat
  })
  if (bandCells) {
    const [nameCell, adviceCell] = bandCells
    const [name, advice] = addBandLookup(context, predictions[0], translate).map(unlessRefused)
    nameCell.formula = name
    adviceCell.formula = advice
    adviceCell.longestResult = model.riskBands?.advice.toSorted((a, b) => b.length - a.length)[0]
  }
  workings.addHeader(getText('check'), getText('value'))
  summaryCell.formula = workings.qualify(workings.addFormula(getText('check'), summary))

  form.addRow()
  for (const step of captions.steps) addText(step)
  const names = listRedactedPredictors(model.predictors)
  const withheld = { names: formatQuotedList(names), count: MIN_CELL_PATIENTS }
  if (names.length > 0) addText(translate(createMessage('library.predictors.withheld', withheld)))
  addText(captions.provenance)
  addText(getText('privacy'))
  addText(translate(createMessage('scoring.disclaimer')))
  return [form, workings, levels]
}

/** Returns the cell for the result's formula. */
function addResultRow(form: Sheet, label: string): Cell {
  const cell: Cell = { style: 'result' }
  form.addRow(label, cell)
  return cell
}

/** Returns the cells of the band's name and advice. */
function addBandLookup(
  { model, workings, getText }: WorkbookContext,
  risk: string,
  translate: Translator,
): string[] {
  const { cutoffs = [], advice = [] } = model.riskBands ?? {}
  workings.addHeader(getText('from'), getText('band'), getText('advice'))
  const names = listBandNames(cutoffs)
  const toRange = (column: number): string => toColumnRange(column, firstRow, names.length)
  const firstRow = workings.nextRow
  names.forEach((name, index) =>
    workings.addRow(
      cutoffs[index - 1] ?? 0,
      translate(createMessage(`riskBands.names.${name}`)),
      advice[index] ?? '',
    ),
  )
  const lookups = [2, 3].map((column) => ({
    formula: `INDEX(${toRange(column)},MATCH(${risk},${toRange(1)},1))&""`,
  }))
  const row = workings.addRow(getText('result'), ...lookups)
  return [toCell(row, 2), toCell(row, 3)]
}
