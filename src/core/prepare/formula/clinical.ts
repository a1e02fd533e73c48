// Ready-made clinical formulas. An input outside the physiological range has no result.
import { toNameKey } from '../../import/text-normalization'
import { defineFunction, type FormulaFunction } from './expression'
import { createFormulaError } from './parse'

const MICROMOLES_PER_MILLIGRAM = 88.4
const CREATININE_DIVISORS = new Map([
  ['mg/dl', 1],
  ['umol/l', MICROMOLES_PER_MILLIGRAM],
  ['μmol/l', MICROMOLES_PER_MILLIGRAM],
])
const CKD_EPI = {
  female: { kappa: 0.7, alpha: -0.241, factor: 1.012 },
  male: { kappa: 0.9, alpha: -0.302, factor: 1 },
}

/** `height` is in centimetres or metres: no value is possible in both. */
function computeBmi(kilograms: number, height: number): number {
  const metres = height < 3 ? height : height / 100
  const bmi = kilograms / metres ** 2
  return metres >= 0.2 && bmi >= 4 && bmi <= 120 ? bmi : NaN
}

/** The race-free CKD-EPI creatinine equation for adults (Inker et al., NEJM, 2021). */
function computeEgfr(milligramsPerDecilitre: number, age: number, isFemale: number): number {
  if (milligramsPerDecilitre < 0.1 || milligramsPerDecilitre > 30 || age < 18) return NaN
  const { kappa, alpha, factor } = isFemale ? CKD_EPI.female : CKD_EPI.male
  const ratio = milligramsPerDecilitre / kappa
  return 142 * ratio ** (ratio < 1 ? alpha : -1.2) * 0.9938 ** age * factor
}

const egfr: FormulaFunction = {
  arity: [4, 4],
  compile(call) {
    const [, unit, , sex] = call.operands
    const divisor = unit.isConstant && CREATININE_DIVISORS.get(toNameKey(String(unit.evaluate(0))))
    if (!divisor) throw createFormulaError('creatinineUnit', unit)
    // A bare 0/1 column may as well code male as 1.
    if (sex.type !== 'condition') throw createFormulaError('expected_condition', sex)
    const compute = (creatinine: number, _unit: string, age: number, isFemale: number): number =>
      computeEgfr(creatinine / divisor, age, isFemale)
    return defineFunction(['number', 'text', 'number', 'condition'], 'number', compute).compile(
      call,
    )
  },
}

export const CLINICAL_FUNCTIONS = {
  bmi: defineFunction(['number', 'number'], 'number', computeBmi),
  egfr,
}
