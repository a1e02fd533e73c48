// Conversions between conventional and SI units: `to` = `from` × factor + offset.
import type en from '#locales/en/prepare'
import { roundToPrecision } from '../numerics/round-numbers'

export type Quantity = keyof typeof en.analytes

interface UnitConversion {
  quantity: Quantity
  from: string
  to: string
  factor: number
  offset: number
}

const SIGNIFICANT_DIGITS = 10

const CONVERSIONS: [Quantity, from: string, to: string, factor: number, offset?: number][] = [
  ['creatinine', 'mg/dL', 'μmol/L', 88.4],
  ['creatinine', 'mmol/L', 'μmol/L', 1000],
  ['glucose', 'mmol/L', 'mg/dL', 18.016],
  ['bilirubin', 'mg/dL', 'μmol/L', 17.1],
  ['cholesterol', 'mmol/L', 'mg/dL', 38.67],
  ['triglycerides', 'mmol/L', 'mg/dL', 88.57],
  ['urea', 'mg/dL', 'mmol/L', 0.357],
  ['urate', 'mg/dL', 'μmol/L', 59.48],
  ['calcium', 'mg/dL', 'mmol/L', 0.2495],
  ['protein', 'g/dL', 'g/L', 10],
  ['weight', 'lb', 'kg', 0.4536],
  ['weight', 'kg', 'g', 1000],
  ['height', 'in', 'cm', 2.54],
  ['height', 'm', 'cm', 100],
  ['gas', 'mmHg', 'kPa', 0.1333],
  ['temperature', '°C', '°F', 1.8, 32],
  ['time', 'years', 'months', 12],
  ['time', 'years', 'days', 365.25],
]

/** Each in both directions. */
export const UNIT_CONVERSIONS = CONVERSIONS.flatMap(
  ([quantity, from, to, factor, offset = 0]): UnitConversion[] => [
    { quantity, from, to, factor, offset },
    {
      quantity,
      from: to,
      to: from,
      factor: roundToPrecision(1 / factor, SIGNIFICANT_DIGITS),
      offset: roundToPrecision(0 - offset / factor, SIGNIFICANT_DIGITS),
    },
  ],
)
