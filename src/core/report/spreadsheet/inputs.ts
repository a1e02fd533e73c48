// A workbook's input cells, their checks, and the features that preprocessing derives from them.
import { listComputedPredictors } from '../../model/inputs'
import type { ModelPredictor } from '../../model/model'
import { computePlausibleRanges, type Limits } from '../../model/plausible-range'
import { applyStep, type Step } from '../../preprocess/steps/step'
import type { WorkbookContext } from './context'
import { toCell, toColumnRange, toLiteral } from './sheet'

/** Each but `valid` is the key of its text. An input's status is its index in this list. */
const STATUSES = ['valid', 'outOfRange', 'imputed', 'required', 'invalid'] as const
const [VALID, OUT_OF_RANGE, IMPUTED, REQUIRED, INVALID] = STATUSES.keys()
const MAX_HINTED_LEVELS = 6

/** References are to the workings sheet. */
export interface WorkbookInputs {
  /** By feature index, for the features that the model uses. */
  featureCells: Map<number, string>
  /** A condition that is true where the app gives no risk. */
  isRefused: string
  /** A formula for the text that sums up the checks. */
  summary: string
}

interface InputCells {
  status: string
  /** After imputation. For a categorical predictor, the level's position in `levelRows`, from 1. */
  value: string
  /** Its offered levels, on the sheet of levels. */
  levelRows?: { firstRow: number; codes: number[] }
}

const STEP_FORMULAS: {
  [Kind in Exclude<Step['kind'], 'recode' | 'indicator'>]: (
    step: Extract<Step, { kind: Kind }>,
    x: string,
  ) => string
} = {
  bin: ({ edges }, x) => `(${edges.map((edge) => `(${x}>=${toLiteral(edge)})`).join('+')}+0)`,
  log: ({ shift, floor }, x) => `LN(MAX(${x}+${toLiteral(shift)},${toLiteral(floor)}))`,
  scale: ({ origin, unit }, x) => `((${x}-${toLiteral(origin)})/${toLiteral(unit)})`,
  spline: ({ cubes }, x) =>
    `(${cubes.map(({ knot, weight }) => `${toLiteral(weight)}*MAX(${x}-${toLiteral(knot)},0)^3`).join('+')})`,
  winsorise: ({ low, high }, x) => `MIN(MAX(${x},${toLiteral(low)}),${toLiteral(high)})`,
}

export function addInputs(context: WorkbookContext): WorkbookInputs {
  const { model, form, workings, levels, getText } = context
  workings.addHeader(getText('status'), getText('check'))
  const statusTexts = toColumnRange(2, workings.nextRow, STATUSES.length)
  STATUSES.forEach((key, status) => workings.addRow(status, getText(key)))

  form.addHeader(...(['predictor', 'value', 'range', 'check'] as const).map((key) => getText(key)))
  workings.addHeader(getText('predictor'), getText('valueUsed'), getText('status'))
  levels.addHeader(getText('predictor'), getText('level'), getText('featureValues'))
  const statuses = toColumnRange(3, workings.nextRow, Math.max(1, model.predictors.length))
  const computedNames = listComputedPredictors(model)
  const inputs = computePlausibleRanges(model).map((limits, index) =>
    addInput(context, index, { limits, statusTexts, computedNames }),
  )
  const hasInvalid = `MAX(${statuses})>=${REQUIRED}`
  const isUnfinished = `COUNTIF(${statuses},${IMPUTED})>${inputs.length}/2`
  workings.addHeader(getText('check'), getText('value'))
  const [refusedText, unfinishedText, warningText] = (
    ['refused', 'unfinished', 'warning'] as const
  ).map((key) => toCell(workings.addRow('', getText(key)), 2))
  return {
    isRefused: workings.addFormula(getText('isRefused'), `OR(${hasInvalid},${isUnfinished})`),
    summary: `IF(${hasInvalid},${refusedText},IF(${isUnfinished},${unfinishedText},IF(MAX(${statuses})>${VALID},${warningText},"")))`,
    featureCells: addFeatures(context, inputs),
  }
}

function addInput(
  context: WorkbookContext,
  index: number,
  facts: { limits: Limits | null; statusTexts: string; computedNames: Set<string> },
): InputCells {
  const { model, form, workings, levels, labeller, getText } = context
  const predictor = model.predictors[index]
  const { fills, gapRules } = model.fitted.preprocess
  const { method = 'median', codes: missingCodes = [] } = gapRules[index] ?? {}
  // The other imputations need the development data or a matrix inverse.
  const missingStatus = method === 'median' ? IMPUTED : REQUIRED
  const label = labeller.formatColumn(predictor.name)
  const x = form.qualify(toCell(form.nextRow, 2))
  const [value, status] = [2, 3].map((column) => toCell(workings.nextRow, column))

  const levelRows = predictor.levels ? addLevels(context, index, missingCodes) : undefined
  let [fill, reading] = [fills[index], x]
  let check: string
  let choices: string | undefined
  if (levelRows) {
    const { firstRow, codes } = levelRows
    choices = levels.qualify(toColumnRange(2, firstRow, codes.length))
    // MATCH would ignore case, and take * and ? in a level for wildcards.
    reading = `SUMPRODUCT(EXACT(${x},${choices})*(ROW(${choices})-${firstRow - 1}))`
    check = `IF(${reading}>0,${VALID},${INVALID})`
    fill = codes.indexOf(fill) + 1
  } else {
    const codes = [...missingCodes, ...predictor.missingCodes.map(parseFloat)].filter(
      Number.isFinite,
    )
    const isCode = codes.map((code) => `${x}=${toLiteral(code)}`).join(',')
    const rangeCheck = formatRangeCheck(
      x,
      facts.limits,
      INVALID,
      formatRangeCheck(x, predictor.range, OUT_OF_RANGE, String(VALID)),
    )
    check = `IF(ISNUMBER(${x}),${isCode ? `IF(OR(${isCode}),${missingStatus},${rangeCheck})` : rangeCheck},${INVALID})`
  }
  workings.addRow(
    label,
    { formula: `IF(${status}<${IMPUTED},${reading},${toLiteral(fill)})` },
    { formula: `IF(ISERROR(${x}),${INVALID},IF(TRIM(${x})="",${missingStatus},${check}))` },
  )
  const hint = formatHint(context, predictor)
  form.addRow(
    label,
    { style: 'input', choices, numberFormat: choices && '@' },
    facts.computedNames.has(predictor.name) ? getText('prepared', { hint }) : hint,
    {
      style: 'check',
      formula: `INDEX(${workings.qualify(facts.statusTexts)},${workings.qualify(status)}+1)`,
    },
  )
  return { status, value, levelRows }
}

function formatRangeCheck(
  x: string,
  range: Limits | null,
  status: number,
  otherwise: string,
): string {
  if (!range) return otherwise
  return `IF(OR(${x}<${toLiteral(range.min)},${x}>${toLiteral(range.max)}),${status},${otherwise})`
}

function formatHint({ labeller, getText }: WorkbookContext, predictor: ModelPredictor): string {
  const { name, range, levels } = predictor
  const codes = labeller.listCodedLevels(name)
  if (!levels && codes)
    return codes.map((code) => `${code} = ${labeller.formatLevel(name, code)}`).join(', ')
  if (levels && levels.length <= MAX_HINTED_LEVELS)
    return levels.map((level) => labeller.formatLevel(name, level)).join(' / ')
  if (!range) return getText('chooseLevel')
  const [min, max] = [range.min, range.max].map((end) => Number(end.toPrecision(4)))
  return getText('interval', { min, max })
}

function addLevels(
  { model, levels, labeller }: WorkbookContext,
  index: number,
  missingCodes: number[],
): InputCells['levelRows'] {
  const { name, levels: names } = model.predictors[index]
  const firstRow = levels.nextRow
  const codes = (names ?? []).flatMap((level, code) => {
    if (missingCodes.includes(code)) return []
    levels.addRow(labeller.formatColumn(name), labeller.formatLevel(name, level))
    return code
  })
  return { firstRow, codes }
}

function addFeatures(context: WorkbookContext, inputs: InputCells[]): Map<number, string> {
  const { model, workings, labeller, getText } = context
  const { preprocess, used, features } = model.fitted
  workings.addHeader(getText('feature'), getText('value'))
  const entries = preprocess.derivations.map((derivation, index) => {
    const formula = formatFeature(context, inputs[preprocess.sources[index]], derivation?.steps)
    const label = labeller.formatTerm(features[used[index]].name)
    return [used[index], workings.addFormula(label, formula)] as const
  })
  return new Map(entries)
}

function formatFeature({ levels }: WorkbookContext, input: InputCells, steps: Step[] = []): string {
  if (steps[0]?.kind === 'indicator')
    return steps.slice(1).reduce(formatStep, `IF(${input.status}=${IMPUTED},1,0)`)
  if (!input.levelRows) return steps.reduce(formatStep, input.value)
  // The feature's value for each level goes in the next free column of that level's row.
  const { firstRow, codes } = input.levelRows
  const [column] = Array.from(steps.reduce(applyStep, Float64Array.from(codes)), (value, offset) =>
    levels.rows[firstRow - 1 + offset].push({ value }),
  )
  return `INDEX(${levels.qualify(toColumnRange(column, firstRow, codes.length))},${input.value})`
}

function formatStep(operand: string, step: Step): string {
  if (step.kind === 'recode' || step.kind === 'indicator')
    throw new Error(`formatStep: a numeric feature has no ${step.kind} step here.`)
  return (STEP_FORMULAS[step.kind] as (step: Step, x: string) => string)(step, operand)
}
