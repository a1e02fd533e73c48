// Out-of-bag predictions: each row is scored by the trees whose bags exclude its patient.
import { argMax, mean } from '../../../numerics/vectors'
import type { ForestTraining, TreeObserver } from './forest'
import { addOutputs, type Tree } from '../../../predictors/tree'
import { computeVoteProportions } from '../../../predictors/ensemble'

export class OutOfBagVotes implements TreeObserver {
  readonly #training: ForestTraining
  readonly #outputs: Float64Array
  readonly #voteCounts: Int32Array
  /** A copy of the rows, for `addOutputs` to reorder. */
  readonly #rows: Int32Array

  constructor(training: ForestTraining) {
    const { outcome, task } = training
    this.#training = training
    this.#outputs = new Float64Array(outcome.length * task.pooledOutputs.length)
    this.#voteCounts = new Int32Array(outcome.length)
    this.#rows = new Int32Array(outcome.length)
  }

  observe(tree: Tree, outOfBag: Int32Array): void {
    const rows = this.#rows.subarray(0, outOfBag.length)
    rows.set(outOfBag)
    addOutputs(tree, this.#training.frame, rows, this.#outputs)
    for (let i = 0; i < outOfBag.length; i++) this.#voteCounts[outOfBag[i]]++
  }

  /** Row-major means of the trees' outputs. A row that is in every bag gets those of all rows. */
  getMeanOutputs(): Float64Array {
    const { pooledOutputs } = this.#training.task
    const width = pooledOutputs.length
    return this.#outputs.map((total, index) => {
      const voteCount = this.#voteCounts[Math.floor(index / width)]
      return voteCount === 0 ? pooledOutputs[index % width] : total / voteCount
    })
  }

  /** Row-major, one per class. */
  getVoteProportions(): Float64Array {
    return computeVoteProportions(this.getMeanOutputs(), this.#training.classCount, 1)
  }

  /**
   * The mean squared error of the standardised responses, or the weighted proportion of rows whose
   * class did not get the most votes.
   */
  computeError(): number {
    const { outcome, weights, classCount, task } = this.#training
    const { responses } = task
    if (responses)
      return mean(this.getMeanOutputs().map((output, row) => (output - responses[row]) ** 2))
    const proportions = this.getVoteProportions()
    let errorWeight = 0
    outcome.forEach((observed, row) => {
      const vote = argMax(proportions.subarray(row * classCount, (row + 1) * classCount))
      if (vote !== observed) errorWeight += weights[row]
    })
    return errorWeight / outcome.length
  }
}
