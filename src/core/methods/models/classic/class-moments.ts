// Weighted sums within each class.
import { groupIndicesByCode } from '../../../numerics/vectors'
import { normaliseWeights } from '../../../contracts/unit-weights'
import type { TrainingData } from '../../../table/frame'

export class ClassMoments {
  readonly rowWeights: Float64Array
  /** The total weight of each class. */
  readonly sizes: Float64Array
  /** The first class that has a row. Scores are stated against it. */
  readonly reference: number
  readonly #members: Int32Array[]

  constructor(training: TrainingData) {
    const { outcome, classCount } = training
    this.#members = groupIndicesByCode(outcome, classCount)
    this.rowWeights = normaliseWeights(training)
    this.sizes = new Float64Array(classCount)
    for (let row = 0; row < outcome.length; row++) this.sizes[outcome[row]] += this.rowWeights[row]
    this.reference = this.#members.findIndex((rows) => rows.length > 0)
  }

  /** 0 for a class with no row. */
  mean(values: Float64Array, k: number): number {
    const rows = this.#members[k]
    const { rowWeights } = this
    const count = rows.length | 0
    let total = 0
    for (let i = 0; i < count; i++) {
      const row = rows[i]
      total += rowWeights[row] * values[row]
    }
    return total / (this.sizes[k] || 1)
  }

  variance(values: Float64Array, k: number, mean: number): number {
    const rows = this.#members[k]
    const { rowWeights } = this
    const count = rows.length | 0
    let total = 0
    for (let i = 0; i < count; i++) {
      const row = rows[i]
      const deviation = values[row] - mean
      total += rowWeights[row] * deviation * deviation
    }
    return total / (this.sizes[k] || 1)
  }

  /** Finite even for a class of no weight. */
  logSize(k: number): number {
    return Math.log(Math.max(this.sizes[k], Number.EPSILON))
  }
}
