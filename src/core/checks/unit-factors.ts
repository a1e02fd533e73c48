// The factors between the usual units of a measurement.
import { computeSortedQuantile } from '../numerics/vectors'
import { UNIT_CONVERSIONS, type Quantity } from './unit-conversions'

/** Values alone cannot tell 88.4 from 100, or 17.1 from 18. */
const LABORATORY_NAMES: [RegExp, Quantity][] = [
  [/crea|\bs?cr\b|肌酐/i, 'creatinine'],
  [/gluc|\bglu\b|fpg|fbg|血糖|葡萄糖/i, 'glucose'],
  [/(?<![a-z])bili|[td]bil|胆红素/i, 'bilirubin'],
  [/chol|[hl]dl|\btc\b|胆固醇|脂蛋白/i, 'cholesterol'],
  [/trig|\btg\b|甘油三酯/i, 'triglycerides'],
  [/urea|\bbun\b|尿素/i, 'urea'],
  [/uric|urate|\bua\b|尿酸/i, 'urate'],
  [/calcium|\bca\b|钙/i, 'calcium'],
]
const BEDSIDE_NAMES: [RegExp, Quantity][] = [
  [/weight|\bwt\b|体重/i, 'weight'],
  [/height|身高/i, 'height'],
  [/pa?c?o2|分压/i, 'gas'],
  [/\bage\b|年龄/i, 'time'],
]
const CONCENTRATION_UNIT = /\/\s?[dmµμu]?l\b/i
const DECIMAL_FACTORS = [10, 100, 1000, 1e6, 1e9]
/** Fewer values have no distribution to compare with the bulk's. */
const MIN_CLUSTER_SIZE = 3
/** The largest interquartile ratio of a bulk. A wider one fits almost any factor. */
const MAX_QUARTILE_RATIO = 3
/** The median of converted values may differ from the bulk's by this much, besides sampling error. */
const LOG_MEDIAN_TOLERANCE = 0.1

function findQuantity(name: string, table: [RegExp, Quantity][]): Quantity | undefined {
  const words = name.replaceAll('_', ' ').replace(/(?<![a-z])(?:in|de)creas/gi, '')
  return table.find(([pattern]) => pattern.test(words))?.[1]
}

/** The factors, in both directions, that may convert the column `name` to another unit. */
export function listUnitFactors(name: string): number[] {
  const named = findQuantity(name, [...LABORATORY_NAMES, ...BEDSIDE_NAMES])
  if (!named) return DECIMAL_FACTORS.flatMap((factor) => [factor, 1 / factor])
  return UNIT_CONVERSIONS.filter(({ quantity }) => quantity === named).map(({ factor }) => factor)
}

/** Disease can multiply a concentration, however compact the other patients' values are. */
export function isLaboratoryName(name: string): boolean {
  return CONCENTRATION_UNIT.test(name) || findQuantity(name, LABORATORY_NAMES) !== undefined
}

export function roundFactor(factor: number): number {
  return Number(factor.toPrecision(6))
}

/** The factor under which `cluster` is distributed as `bulk` is. Both are ascending and positive. */
export function findUnitFactor(
  name: string,
  cluster: Float64Array,
  bulk: Float64Array,
  isCompact: boolean,
): number | undefined {
  const [lowerQuartile, median, upperQuartile] = [0.25, 0.5, 0.75].map((probability) =>
    computeSortedQuantile(bulk, probability),
  )
  if (upperQuartile > MAX_QUARTILE_RATIO * lowerQuartile) return undefined
  const hasDistribution = new Set(cluster).size >= MIN_CLUSTER_SIZE
  const logDeviation = Math.log(upperQuartile / lowerQuartile) / 1.349
  const medianError = 1.253 * logDeviation * Math.sqrt(1 / cluster.length + 1 / bulk.length)
  const clusterMedian = computeSortedQuantile(cluster, 0.5)
  const computeDistance = (factor: number): number =>
    Math.abs(Math.log((clusterMedian * factor) / median))
  // Fractions among ages are infants.
  const maxFactor = findQuantity(name, BEDSIDE_NAMES) === 'time' && median < 20 ? 1 : Infinity
  const [factor] = listUnitFactors(name)
    .filter((candidate) => {
      const size = Math.max(candidate, 1 / candidate)
      // A few values ten times too large are slips of the decimal point, or a real tail.
      const isEvident =
        size >= 15
          ? hasDistribution || isCompact || (candidate > 1 && isLaboratoryName(name))
          : hasDistribution && cluster.length >= Math.max(5, 0.05 * bulk.length)
      return (
        isEvident &&
        candidate < maxFactor &&
        computeDistance(candidate) <= LOG_MEDIAN_TOLERANCE + 3 * medianError &&
        cluster[0] * candidate >= bulk[0] / 2 &&
        cluster[cluster.length - 1] * candidate <= bulk[bulk.length - 1] * 2
      )
    })
    .sort((a, b) => computeDistance(a) - computeDistance(b))
  return factor === undefined ? undefined : roundFactor(factor)
}
