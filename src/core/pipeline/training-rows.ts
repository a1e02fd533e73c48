// The rows that a candidate may learn from, copied out of the cohort only while a fit needs them.
// No method exposes any other row of the cohort.
import { gather, hasMissingValues } from '../numerics/vectors'
import {
  takeRows,
  takeTrainingRows,
  type Frame,
  type OutcomeTypeId,
  type RowLabels,
  type TrainingData,
} from '../table/frame'
import type { Split } from '../resampling/split'
import { getOutcomeType } from '../outcomes/registry'

/** From this many cells, holding a second copy costs more than collecting garbage does. */
export const LARGE_CELL_COUNT = 2_000_000

export class TrainingRows {
  /** Any censoring weights in these come from the training rows alone. */
  readonly labels: RowLabels
  readonly isLarge: boolean
  readonly #cohort: TrainingData
  readonly #rows: Int32Array | null
  readonly #collectGarbage: () => void

  /** `rows` are positions in the cohort; null stands for all of it. */
  constructor(
    cohort: TrainingData,
    rows: Int32Array | null = null,
    collectGarbage = (): void => {},
  ) {
    this.labels = getOutcomeType(cohort).takeRows(cohort, rows)
    this.isLarge = this.labels.outcome.length * cohort.frame.columns.length >= LARGE_CELL_COUNT
    this.#cohort = cohort
    this.#rows = rows
    this.#collectGarbage = collectGarbage
  }

  /** The same rows, as labels of another outcome type. */
  withOutcomeType(outcomeType: OutcomeTypeId | undefined): TrainingRows {
    if (outcomeType === this.labels.outcomeType) return this
    return new TrainingRows({ ...this.#cohort, outcomeType }, this.#rows, this.#collectGarbage)
  }

  getAll(): TrainingData {
    this.#collectIfLarge()
    return this.#rows ? takeTrainingRows(this.#cohort, this.#rows) : this.#cohort
  }

  isCohortComplete(): boolean {
    return !this.#cohort.frame.columns.some(hasMissingValues)
  }

  /** The two sides of an inner split, whose positions are among these rows. */
  applySplit({ training, test }: Split): { training: TrainingData; heldOut: Frame } {
    const toCohortRows = (positions: Int32Array): Int32Array =>
      this.#rows ? gather(this.#rows, positions) : positions
    this.#collectIfLarge()
    return {
      training: takeTrainingRows(this.#cohort, toCohortRows(training)),
      heldOut: takeRows(this.#cohort.frame, toCohortRows(test)),
    }
  }

  /** Without an explicit collection, V8 frees the previous copy only after allocating the next. */
  #collectIfLarge(): void {
    if (this.isLarge) this.#collectGarbage()
  }
}
