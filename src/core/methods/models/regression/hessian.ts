// The loss's Hessian over a set of coefficients, Xᵀ · curvature · X, held as its Cholesky factor.
import { allocateColumns } from '../../../numerics/vectors'
import { GrowingCholesky } from '../../../numerics/growing-cholesky'
import { multiplyTransposed } from './columns'
import { createDiagonalCurvature, type Curvature } from './likelihood'
import type { Design } from './regression-design'

/** The coefficient of column j in modelled class m. */
export interface Coordinate {
  m: number
  j: number
}

/** What is added to the diagonal for a column. */
type Ridge = (j: number) => number

/** Number of columns that are added together and share each pass over the members. */
export const BATCH_SIZE = 6

export class Hessian {
  readonly factor: GrowingCholesky
  /** The coefficient of each row of the factor. */
  members: Coordinate[] = []
  /** Of those admitted since the last reset: roughly, the curvature along the flattest direction. */
  minPivot = Infinity
  readonly #design: Design
  /** A column whose squared pivot is no larger depends on the members, and is not admitted. */
  readonly #dependentPivot: number
  #curvature: Curvature
  /** By class, batch index and column. */
  readonly #products: Float64Array[][]
  readonly #weighted: Float64Array[]
  readonly #entries: Float64Array
  /** The lower triangle without the ridge, a row for each member. */
  #rows: number[][] = []

  /** Until the first `reset`, it is the columns' correlation matrix. */
  constructor(design: Design, capacity: number, dependentPivot = 0) {
    const { weights, columns, family } = design
    this.#design = design
    this.#dependentPivot = dependentPivot
    this.factor = new GrowingCholesky(capacity)
    this.#curvature = createDiagonalCurvature(weights)
    this.#products = family.modelled.map(() => allocateColumns(columns.length, BATCH_SIZE))
    this.#weighted = allocateColumns(weights.length, BATCH_SIZE)
    this.#entries = new Float64Array(capacity)
  }

  /** Starts again without members. */
  reset(curvature: Curvature): void {
    this.#curvature = curvature
    this.#clear()
  }

  /** Adds columns of class m, with `ridge` on the diagonal. Returns the determinant's log growth. */
  add(m: number, entering: number[], ridge: Ridge = () => 0): number {
    const products = this.#products
    let logGrowth = 0
    for (let first = 0; first < entering.length; first += BATCH_SIZE) {
      const batch = entering.slice(first, first + BATCH_SIZE)
      this.#multiply(m, batch)
      for (let i = 0; i < batch.length; i++) {
        const j = batch[i]
        const row: number[] = []
        for (const member of this.members) row.push(products[member.m][i][member.j])
        row.push(products[m][i][j])
        logGrowth += this.#append({ m, j }, row, ridge(j))
      }
    }
    return logGrowth
  }

  remove(position: number): void {
    this.members.splice(position, 1)
    this.#rows.splice(position, 1)
    for (const row of this.#rows.slice(position)) row.splice(position, 1)
    this.factor.remove(position)
  }

  /** Factorises again with another ridge, which needs no pass over the training rows. */
  changeRidge(ridge: Ridge): void {
    const [members, rows] = [this.members, this.#rows]
    this.#clear()
    members.forEach((member, index) => this.#append(member, rows[index], ridge(member.j)))
  }

  #clear(): void {
    this.factor.size = 0
    this.members = []
    this.#rows = []
    this.minPivot = Infinity
  }

  /** Returns the log of the squared pivot, or 0 if the column is not admitted. */
  #append(member: Coordinate, row: number[], ridge: number): number {
    this.#entries.set(row)
    const pivot = Math.max(this.factor.propose(this.#entries, row[row.length - 1] + ridge), ridge)
    if (!(pivot > this.#dependentPivot)) return 0
    this.factor.accept(pivot)
    this.members.push(member)
    this.#rows.push(row)
    this.minPivot = Math.min(this.minPivot, pivot)
    return Math.log(pivot)
  }

  /** The batch's entries with the members and with itself. */
  #multiply(m: number, batch: number[]): void {
    const { columns } = this.#design
    const batchColumns = batch.map((j) => columns[j])
    const weighted = this.#weighted.slice(0, batch.length)
    const chosen = this.#products.map((_, k) => (k === m ? [...batch] : []))
    for (const member of this.members) chosen[member.m].push(member.j)
    for (let k = 0; k < chosen.length; k++) {
      if (chosen[k].length === 0) continue
      this.#curvature(m, k, batchColumns, weighted)
      multiplyTransposed(columns, chosen[k], weighted, this.#products[k])
    }
  }
}
