// The training rows of a growing tree, arranged so that each node's rows are contiguous.
import type { Bins } from './bins'
import { packSums, RESPONSE_CAPACITY, computePackingScale, WEIGHT_CAPACITY } from './packed-sums'

/** What a tree learns. */
export type Targets = { classes: Int32Array; classCount: number } | { responses: Float64Array }

/**
 * Gini impurity is the squared error of the class indicators. So two classes are a response of 0
 * or 1, and the impurity of any response is counted as twice its variance.
 */
export function createClassTargets(classes: Int32Array, classCount: number): Targets {
  return classCount === 2 ? { responses: new Float64Array(classes) } : { classes, classCount }
}

export class NodeRows {
  /** The sums that a histogram keeps for each bin: one per class, or one packed for a response. */
  readonly width: number
  /** Double buffer of row indices: a node's children are partitioned into the other half. */
  readonly rows: Int32Array
  /** Per row, which of its bin's sums it adds to, and how much. */
  readonly cells: Int32Array
  readonly amounts: Float64Array
  /** What a weight of 1 counts as throughout this tree, and a response of 1 in its packed sums. */
  weightScale = 1
  responseScale = 1

  // The open node.
  start = 0
  end = 0
  weight = 0
  /** Each class's proportion, or the mean response. */
  readonly means: Float64Array
  /** Starts with the classes that the node has any of. */
  readonly present: Int32Array
  presentCount = 0
  impurity = 0
  /** The impurity that one freely fitted group of rows removes by chance. */
  chanceGain = 0
  /** The sum of its rows' `amounts`. */
  total = 0

  readonly #responses: Float64Array | null
  /** Times `weightScale`. */
  readonly #weights: Float64Array

  constructor(targets: Targets, rowCount: number) {
    const hasClasses = 'classes' in targets
    this.#responses = hasClasses ? null : targets.responses
    this.#weights = new Float64Array(rowCount)
    this.width = hasClasses ? targets.classCount : 1
    this.rows = new Int32Array(2 * rowCount)
    this.cells = hasClasses ? targets.classes : new Int32Array(rowCount)
    this.amounts = hasClasses ? this.#weights : new Float64Array(rowCount)
    this.present = new Int32Array(this.width)
    this.means = new Float64Array(this.width)
  }

  /** Starts a tree with the rows that have any weight. */
  openRoot(weights: Float64Array): void {
    const { rows } = this
    const scaled = this.#weights
    // Not 0: a sum that happens to be integral is converted to an int and back at every step.
    let total = Number.EPSILON
    for (let row = 0; row < weights.length; row++) total += weights[row]
    const scale = (this.weightScale = computePackingScale(total, WEIGHT_CAPACITY))
    let count = 0
    for (let row = 0; row < weights.length; row++) {
      rows[count] = row
      count += +((scaled[row] = weights[row] * scale) > 0)
    }
    if (this.#responses) this.#packAmounts(this.#responses, count)
    this.open(0, count)
  }

  /** The running totals are rounded, not each row, so that rounding errors do not accumulate. */
  #packAmounts(responses: Float64Array, count: number): void {
    const { rows, amounts } = this
    const weights = this.#weights
    let size = 0
    for (let row = 0; row < weights.length; row++) size += Math.abs(weights[row] * responses[row])
    const scale = (this.responseScale = computePackingScale(size, RESPONSE_CAPACITY))
    let weight = 0
    let response = 0
    let before = 0
    for (let i = 0; i < count; i++) {
      const row = rows[i]
      weight += weights[row]
      response += weights[row] * responses[row]
      const after = packSums(weight, response * scale)
      amounts[row] = after - before
      before = after
    }
  }

  open(start: number, end: number): void {
    this.start = start
    this.end = end
    if (this.#responses) this.#readResponses(this.#responses)
    else this.#readClasses()
  }

  #readResponses(responses: Float64Array): void {
    const { rows, amounts, start, end } = this
    const weights = this.#weights
    // prettier-ignore
    let total = 0, weight = 0, squaredWeights = 0, response = 0, squares = 0
    for (let i = start; i < end; i++) {
      const row = rows[i]
      const weighted = weights[row] * responses[row]
      total += amounts[row]
      weight += weights[row]
      squaredWeights += weights[row] * weights[row]
      response += weighted
      squares += weighted * responses[row]
    }
    const mean = (this.means[0] = response / weight)
    this.total = total
    this.#setStatistics(weight, squaredWeights, 2 * (squares / weight - mean * mean))
  }

  #readClasses(): void {
    const { rows, cells, means, start, end } = this
    const weights = this.#weights
    for (let k = 0; k < means.length; k++) means[k] = 0
    let weight = 0
    let squaredWeights = 0
    for (let i = start; i < end; i++) {
      const row = rows[i]
      const rowWeight = weights[row]
      means[cells[row]] += rowWeight
      weight += rowWeight
      squaredWeights += rowWeight * rowWeight
    }
    let impurity = 1
    let count = 0
    for (let k = 0; k < means.length; k++) {
      const proportion = (means[k] /= weight)
      impurity -= proportion * proportion
      this.present[count] = k
      count += +(proportion > 0)
    }
    this.presentCount = count
    this.total = weight
    this.#setStatistics(weight, squaredWeights, impurity)
  }

  #setStatistics(weight: number, squaredWeights: number, impurity: number): void {
    this.weight = weight
    this.impurity = impurity
    this.chanceGain = (impurity * squaredWeights) / weight
  }

  /**
   * Partitions the open node's rows into the other half of `rows`, left-child rows from the front
   * and the rest from the back. The node moves with them. Returns the boundary index.
   */
  partition({ codes, frame }: Bins, feature: number, goesLeft: Uint8Array): number {
    const { rows, start, end } = this
    const column = feature * frame.rowCount
    const shift = start < frame.rowCount ? frame.rowCount : -frame.rowCount
    let front = (this.start = start + shift)
    let back = (this.end = end + shift) - 1
    for (let i = start; i < end; i++) {
      const row = rows[i]
      const isLeft = goesLeft[codes[(column + row) | 0]]
      rows[front] = rows[back] = row
      front = (front + isLeft) | 0
      back = (back + isLeft - 1) | 0
    }
    return front
  }
}
