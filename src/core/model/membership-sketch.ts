// A deliberately lossy Bloom filter (Bloom 1970) of a model's patients, with one hash function. It
// estimates the overlap of a whole table, and cannot confirm or exclude any one patient.
import { z } from 'zod'
import { Random } from '../numerics/random'
import { createIndices, sum } from '../numerics/vectors'
import { maskMissingCodes } from '../preprocess/missing-codes'
import type { PreprocessState } from '../preprocess/state'
import { withPredictors, type Frame } from '../table/frame'
import { computeRowKeys, estimateChanceMatchRate, toCanonicalValues } from './row-keys'

const FALSE_POSITIVE_RATE = 0.25
const INSERTION_RATE = 0.9
const BITS_PER_KEY = 4
const MIN_BIT_COUNT = 256
const MAX_BIT_COUNT = 2 ** 16
const MAX_FIELD_COUNT = 16
/** Divides a key into the part that samples it and the part that selects its bit. */
const SAMPLING_MODULUS = 2 ** 20
/** One-sided p of about 0.0002. */
const CRITICAL_Z = 3.5
/** Allows for a population that is more concentrated on common values. */
const CHANCE_MARGIN = 1.5

export const membershipSketchSchema = z.object({
  /** Four bits per hexadecimal digit. */
  bits: z.string().regex(/^[0-9a-f]+$/),
  /** The proportion of the key space that the filter covers; below 1 for a large cohort. */
  samplingRate: z.number(),
  patientCount: z.number(),
  chanceMatchRate: z.number(),
})
export type MembershipSketch = z.infer<typeof membershipSketchSchema>

export interface PatientRows {
  /** Holds the model's predictors, before preprocessing. */
  frame: Frame
  patients: Int32Array
}

export interface OverlapEstimate {
  /** Of the table's patients, beyond chance agreement. */
  proportion: number
  isSignificant: boolean
  /** False where even a table of development patients alone would not be significant. */
  hasPower: boolean
}

export function createMembershipSketch(
  preprocess: PreprocessState,
  rows: PatientRows,
): MembershipSketch {
  const keys = computePatientKeys(preprocess, rows)
  const bitCount = Math.min(Math.max(BITS_PER_KEY * keys.length, MIN_BIT_COUNT), MAX_BIT_COUNT)
  const samplingRate = Math.min(1, bitCount / BITS_PER_KEY / keys.length)
  // The seed depends on every patient, so the model file does not reveal the draws.
  const random = new Random('membership', sum(keys))
  const digits = new Uint8Array(bitCount / 4)
  let setCount = 0
  const setBit = (bit: number): void => {
    if (!((digits[bit >> 2] >> (bit & 3)) & 1)) setCount++
    digits[bit >> 2] |= 1 << (bit & 3)
  }
  for (const key of sampleKeys(keys, samplingRate))
    if (random.uniform() < INSERTION_RATE) setBit(getBitIndex(key, bitCount))
  while (setCount < FALSE_POSITIVE_RATE * bitCount) setBit(random.below(bitCount))
  return {
    bits: Array.from(digits, (digit) => digit.toString(16)).join(''),
    samplingRate,
    patientCount: keys.length,
    chanceMatchRate: Number(estimateChanceMatchRate(keys).toFixed(3)),
  }
}

/** A one-sided binomial test of the hit rate against false positives and chance agreement. */
export function estimateOverlap(
  { bits, samplingRate, patientCount, chanceMatchRate }: MembershipSketch,
  preprocess: PreprocessState,
  rows: PatientRows,
): OverlapEstimate {
  const keys = computePatientKeys(preprocess, rows)
  const queries = sampleKeys(keys, samplingRate)
  const hitCount = queries.filter((key) => {
    const bit = getBitIndex(key, 4 * bits.length)
    return (parseInt(bits[bit >> 2], 16) >> (bit & 3)) & 1
  }).length
  // By the Cauchy-Schwarz inequality, the rates within two tables bound the rate between them.
  const tableRate = (estimateChanceMatchRate(keys) * patientCount) / keys.length
  const betweenRate = Math.sqrt(chanceMatchRate * Math.max(chanceMatchRate, tableRate))
  const chanceRate = Math.min(1, CHANCE_MARGIN * betweenRate)
  const memberRate = INSERTION_RATE + (1 - INSERTION_RATE) * FALSE_POSITIVE_RATE
  const nullRate = FALSE_POSITIVE_RATE + chanceRate * (memberRate - FALSE_POSITIVE_RATE)
  const standardError = Math.sqrt((nullRate * (1 - nullRate)) / queries.length)
  const criticalRate = nullRate + CRITICAL_Z * standardError + 0.5 / queries.length
  const hitRate = hitCount / queries.length
  const hasPower = criticalRate < memberRate
  return {
    proportion: Math.min(1, Math.max(0, (hitRate - nullRate) / (memberRate - nullRate) || 0)),
    isSignificant: hasPower && hitRate > criticalRate,
    hasPower,
  }
}

/** One key per patient, the smallest: several rows of one patient would add up to a confirmation. */
function computePatientKeys(
  { predictors, gapRules }: PreprocessState,
  { frame, patients }: PatientRows,
): Float64Array {
  const isCategorical = (index: number): number => Number(predictors[index].levels !== null)
  const fieldIndexes = [...createIndices(predictors.length)]
    .sort((a, b) => isCategorical(a) - isCategorical(b))
    .slice(0, MAX_FIELD_COUNT)
  const { features, columns } = withPredictors(
    frame,
    fieldIndexes.map((index) => predictors[index].name),
  )
  const fields = fieldIndexes.map((index, field) =>
    toCanonicalValues(
      maskMissingCodes(columns[field], gapRules[index]?.codes),
      features[field].levels,
    ),
  )
  const keyByPatient = new Map<number, number>()
  computeRowKeys(fields, frame.rowCount).forEach((key, row) =>
    keyByPatient.set(patients[row], Math.min(key, keyByPatient.get(patients[row]) ?? Infinity)),
  )
  return Float64Array.from(keyByPatient.values())
}

function sampleKeys(keys: Float64Array, samplingRate: number): number[] {
  return [...new Set(keys)].filter(
    (key) => key % SAMPLING_MODULUS < samplingRate * SAMPLING_MODULUS,
  )
}

function getBitIndex(key: number, bitCount: number): number {
  return Math.floor(key / SAMPLING_MODULUS) % bitCount
}
