// Independent risk calculations that use only the printed equation, nomogram and points score.
import type { Condition } from '#core/explain/effects'
import type { PrintedEquation } from '#core/explain/equation'
import type { Nomogram } from '#core/explain/nomogram'
import type { PointsScore } from '#core/explain/points-score'
import { requireDefined, type Patient } from './cohort'

interface PredictorValue {
  x: number | string
  isMissing: boolean
}

function readPredictor(
  { imputation }: PrintedEquation,
  patient: Patient,
  name: string,
): PredictorValue {
  const { typical, treatedAsMissing } = requireDefined(
    imputation.find(({ predictor }) => predictor === name),
  )
  const rawValue = patient[name]
  const isMissing = rawValue === null || treatedAsMissing.includes(rawValue)
  return { x: isMissing ? typical : rawValue, isMissing }
}

function evaluateFormula(formula: string, { x, isMissing }: PredictorValue): number {
  const code = formula
    .replace('x = NA', 'isMissing')
    .replace(/x = “(.*)”/, 'x === "$1"')
    .replace(/(\S+) ≤ x < /, '$1 <= x && x < ')
    .replaceAll('≥', '>=')
    .replaceAll('−', '-')
    .replaceAll('×', '*')
    .replaceAll('³', '**3')
    .replace(/^\[(.*)\]$/, 'Number($1)')
  // eslint-disable-next-line no-new-func -- JavaScript parses the formula independently
  const compiledFormula = new Function('x', 'isMissing', 'ln', 'min', 'max', `return ${code}`)
  return compiledFormula(x, isMissing, Math.log, Math.min, Math.max)
}

export function computeEquationScores(equation: PrintedEquation, patient: Patient): number[] {
  return equation.intercepts.map((intercept, k) => {
    const parts = equation.terms.map(
      ({ predictor, formula, coefficients }) =>
        coefficients[k] * evaluateFormula(formula, readPredictor(equation, patient, predictor)),
    )
    return parts.reduce((a, b) => a + b, intercept)
  })
}

export function computeEquationRisks(equation: PrintedEquation, patient: Patient): number[] {
  const odds = computeEquationScores(equation, patient).map(Math.exp)
  return odds.map((classOdds) => classOdds / odds.reduce((a, b) => a + b))
}

function lookUpPoints(
  choices: { condition: Condition; points: number }[],
  predictorValue: PredictorValue,
): number {
  const x = predictorValue.x as number
  const matches = choices.filter(({ condition }) => {
    if ('level' in condition) return condition.level === predictorValue.x
    if ('isMissing' in condition) return condition.isMissing === predictorValue.isMissing
    return x >= (condition.from ?? -Infinity) && x < (condition.below ?? Infinity)
  })
  if (matches.length !== 1) throw new Error('A value must meet exactly one condition.')
  return matches[0].points
}

/** Interpolates linearly between the ticks around `x`; clamps to the end ticks. */
function interpolate(ticks: number[][], x: number): number {
  const next = ticks.findIndex(([index]) => index >= x)
  if (next <= 0) return requireDefined(ticks.at(next))[1]
  const [[x0, y0], [x1, y1]] = ticks.slice(next - 1)
  return y0 + ((x - x0) / (x1 - x0)) * (y1 - y0)
}

export function readNomogram(
  nomogram: Nomogram,
  equation: PrintedEquation,
  patient: Patient,
  axisIndex = 0,
) {
  const points = nomogram.axes.map((axis) => {
    const predictorValue = readPredictor(equation, patient, axis.predictor)
    if ('groups' in axis) return lookUpPoints(axis.groups, predictorValue)
    const ticks = axis.segments.flat().map(({ value, points }) => [value, points])
    return interpolate(ticks, predictorValue.x as number)
  })
  const total = points.reduce((a, b) => a + b)
  const scale = nomogram.outputAxes[axisIndex].ticks.map(({ total, prediction }) => [
    total,
    prediction,
  ])
  const isOnScale = total >= scale[0][0] && total <= scale[scale.length - 1][0]
  return { total, risk: isOnScale ? interpolate(scale, total) : null }
}

export function computeScoreRisk(
  score: PointsScore,
  equation: PrintedEquation,
  patient: Patient,
): number {
  const total = score.items
    .map(({ predictor, choices }) =>
      lookUpPoints(choices, readPredictor(equation, patient, predictor)),
    )
    .reduce((a, b) => a + b)
  const row = score.risks.find(
    ({ total: rowTotal, openEnd }) =>
      rowTotal === total || openEnd === (total < rowTotal ? 'below' : 'above'),
  )
  return requireDefined(row).risk
}
