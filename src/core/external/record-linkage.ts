// Finds the rows of a validation table that are rows of a source table, allowing for chance
// agreement. Agreement weights are frequency-based (Fellegi and Sunter 1969).
import { createIndices } from '../numerics/vectors'
import {
  addFieldHashes,
  computeRowKeys,
  countValues,
  estimateChanceMatchRate,
} from '../model/row-keys'

/** Rows still match if they differ within one block of fields. */
const MAX_BLOCK_COUNT = 8
/** Expected false links in the whole table, for one key. */
const MAX_FALSE_LINKS = 0.01
/** Common values and categories are too correlated to multiply their frequencies. */
const MAX_RARE_FREQUENCY = 0.1
const MAX_CATEGORY_COUNT = 10
const CRITICAL_Z = 4
/** Above this rate, excluding every matching row would exclude too many new patients. */
const MAX_CHANCE_MATCH_RATE = 0.25
const MIN_IDENTIFIER_AGREEMENT = 0.9
const MAX_ROWS_PER_IDENTIFIER = 10

/** One variable in both tables, with the same coding. */
export interface LinkField {
  source: Float64Array
  target: Float64Array
}

export interface Linkage {
  /** 1 for each target row that is a source row. */
  isLinked: Uint8Array
  /** `inseparable`: the tables overlap, but chance agreement hides which rows do. */
  status: 'resolved' | 'inseparable' | 'too-coarse'
}

/** Row keys over a set of fields, and each target row's agreement weight in nats. */
interface MatchKeys extends LinkField {
  weights: Float64Array
}

/** `predictors` must not be empty. `otherFields` are the other columns that both tables have. */
export function linkRecords(predictors: LinkField[], otherFields: LinkField[]): Linkage {
  const isLinked = new Uint8Array(predictors[0].target.length)
  const exactKeys = {
    source: computeRowKeys(
      predictors.map(({ source }) => source),
      predictors[0].source.length,
    ),
    target: computeRowKeys(
      predictors.map(({ target }) => target),
      isLinked.length,
    ),
  }
  for (const field of otherFields) linkByIdentifier(field, exactKeys, isLinked)
  if (otherFields.length > 0)
    for (const keys of generateMatchKeys([...predictors, ...otherFields]))
      linkByRareValues(keys, countValues(keys.source), isLinked)

  for (const keys of generateMatchKeys(predictors)) {
    const sourceCounts = countValues(keys.source)
    linkByRareValues(keys, sourceCounts, isLinked)
    if (!hasExcessMatches(keys.target, sourceCounts, isLinked)) continue
    if (estimateChanceMatchRate(keys.source) > MAX_CHANCE_MATCH_RATE)
      return { isLinked, status: 'inseparable' }
    keys.target.forEach((key, row) => (isLinked[row] |= Number(sourceCounts.has(key))))
  }
  const isCoarse = estimateChanceMatchRate(exactKeys.source) > MAX_CHANCE_MATCH_RATE
  return { isLinked, status: isCoarse && !isLinked.includes(1) ? 'too-coarse' : 'resolved' }
}

/** The keys over all `fields`, then over all but each block of them. */
function* generateMatchKeys(fields: LinkField[]): Generator<MatchKeys> {
  const blockCount = Math.min(fields.length, MAX_BLOCK_COUNT)
  const createKeys = (): MatchKeys => ({
    source: new Float64Array(fields[0].source.length),
    target: new Float64Array(fields[0].target.length),
    weights: new Float64Array(fields[0].target.length),
  })
  const total = createKeys()
  const blocks = Array.from({ length: blockCount }, createKeys)
  const parts = ['source', 'target', 'weights'] as const
  fields.forEach((field, index) => {
    const block = blocks[index % blockCount]
    addFieldHashes(block.source, field.source, index)
    addFieldHashes(block.target, field.target, index)
    addAgreementWeights(block.weights, field)
  })
  for (const block of blocks)
    for (const part of parts) block[part].forEach((value, row) => (total[part][row] += value))
  yield total
  if (blockCount === 1) return
  for (const block of blocks) {
    for (const part of parts) block[part] = total[part].map((sum, row) => sum - block[part][row])
    yield block
  }
}

function addAgreementWeights(weights: Float64Array, { source, target }: LinkField): void {
  const counts = countValues(source)
  if (counts.size <= MAX_CATEGORY_COUNT) return
  target.forEach((value, row) => {
    const frequency = (counts.get(value) ?? 1) / source.length
    if (frequency <= MAX_RARE_FREQUENCY && !Number.isNaN(value)) weights[row] -= Math.log(frequency)
  })
}

function linkByRareValues(
  { source, target, weights }: MatchKeys,
  sourceCounts: Map<number, number>,
  isLinked: Uint8Array,
): void {
  const minWeight = Math.log((source.length * target.length) / MAX_FALSE_LINKS)
  target.forEach((key, row) => {
    if (weights[row] >= minWeight && sourceCounts.has(key)) isLinked[row] = 1
  })
}

/**
 * Counts the keys that exactly two rows have. For independent samples of any two populations, the
 * expected count across tables is at most twice the geometric mean of the counts within them
 * (Cauchy-Schwarz). The counts are Poisson, so they are compared as square roots.
 */
function hasExcessMatches(
  targetKeys: Float64Array,
  sourceCounts: Map<number, number>,
  isLinked: Uint8Array,
): boolean {
  const targetCounts = countValues(targetKeys.filter((_, row) => !isLinked[row]))
  let [crossPairs, sourcePairs, targetPairs] = [0, 1, 1]
  for (const [key, count] of sourceCounts) if (count === 2 && !targetCounts.has(key)) sourcePairs++
  for (const [key, count] of targetCounts) {
    if (count === 2 && !sourceCounts.has(key)) targetPairs++
    if (count === 1 && sourceCounts.get(key) === 1) crossPairs++
  }
  const expected = 2 * Math.sqrt(sourcePairs * targetPairs)
  const variance = 1 / 4 + (expected / 16) * (1 / sourcePairs + 1 / targetPairs)
  return Math.sqrt(crossPairs) - Math.sqrt(expected) > CRITICAL_Z * Math.sqrt(variance)
}

/**
 * `field` identifies patients if rows with the same value nearly always have the same predictors.
 * The adjacent source row gives the chance rate, which discounts row numbers of sorted tables.
 */
function linkByIdentifier(field: LinkField, keys: LinkField, isLinked: Uint8Array): void {
  const sourceCount = field.source.length
  const rowsByValue = Map.groupBy(createIndices(sourceCount), (row) => field.source[row])
  rowsByValue.delete(NaN)
  const isIdentifier = (value: number): boolean =>
    (rowsByValue.get(value)?.length ?? Infinity) <= MAX_ROWS_PER_IDENTIFIER
  const joinedRows = createIndices(isLinked.length).filter((row) => isIdentifier(field.target[row]))
  let [matchCount, chanceCount] = [0, 1]
  for (const row of joinedRows) {
    const sourceRows = rowsByValue.get(field.target[row]) ?? []
    const isMatch = (offset: number): boolean =>
      sourceRows.some((other) => keys.source[(other + offset) % sourceCount] === keys.target[row])
    if (isMatch(0)) matchCount++
    if (isMatch(sourceRows.length)) chanceCount++
  }
  const chanceRate = chanceCount / (joinedRows.length + 2)
  const excess = matchCount - chanceRate * joinedRows.length
  const isSignificant = excess > CRITICAL_Z * Math.sqrt(joinedRows.length * chanceRate + 1)
  if (!isSignificant || matchCount < MIN_IDENTIFIER_AGREEMENT * joinedRows.length) return
  if (!isFunctionOfPredictors(field.source, keys.source))
    for (const row of joinedRows) isLinked[row] = 1
}

/** A derived column, such as a score or the body mass index, agrees for new patients too. */
function isFunctionOfPredictors(values: Float64Array, keys: Float64Array): boolean {
  const valueByKey = new Map<number, number>()
  return (
    keys.every((key, row) => {
      const previous = valueByKey.get(key) ?? values[row]
      valueByKey.set(key, values[row])
      return Object.is(previous, values[row])
    }) && estimateChanceMatchRate(keys) > MAX_CHANCE_MATCH_RATE
  )
}
