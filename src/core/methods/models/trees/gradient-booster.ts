// Boosts one model on all training rows, or one for each fold of them to find when to stop.
import type { Random } from '../../../numerics/random'
import { allocateColumns, createIndices, sum } from '../../../numerics/vectors'
import type { Tree } from '../../../predictors/tree'
import type { Split } from '../../../resampling/split'
import { createTreeBooster, type BoostingSettings, type TreeBooster } from './boosting'
import { GradientRule, type GradientRows } from './gradient-rule'
import type { Objective, RowDerivatives, SubsetLoss } from './objectives'

/** Boosting stops when rounds whose learning rates sum to this have not improved the loss. */
const EARLY_STOPPING_STEP_SUM = 2
const MIN_EARLY_STOPPING_ROUNDS = 10
/** A smaller fall in the mean loss does not postpone stopping. */
const MIN_IMPROVEMENT = 1e-4

export interface GradientSettings extends BoostingSettings {
  rowFraction: number
  lambda: number
}

export interface CrossValidatedRounds {
  rounds: number
  /** The mean held-out loss after `rounds`. */
  loss: number
  /** By output, each row's score from the fold that held it out. */
  scores: Float64Array[]
}

interface BoostedModel {
  isTraining: Uint8Array
  loss: SubsetLoss
  /** By output, for every row. */
  scores: Float64Array[]
}

export class GradientBooster {
  readonly #objective: Objective
  readonly #settings: GradientSettings
  readonly #random: Random
  readonly #rule: GradientRule
  readonly #booster: TreeBooster
  readonly #derivatives: RowDerivatives
  readonly #rowCount: number

  constructor(
    rows: GradientRows,
    objective: Objective,
    settings: GradientSettings,
    random: Random,
  ) {
    this.#objective = objective
    this.#settings = settings
    this.#random = random
    this.#rowCount = rows.weights.length
    this.#rule = new GradientRule(rows, settings)
    this.#booster = createTreeBooster(rows.bins, this.#rule, settings, random)
    this.#derivatives = { residuals: this.#allocateOutputs(), hessians: this.#allocateOutputs() }
  }

  /** Each output's trees, and each feature's total gain in them. Call it on a new booster. */
  fitAllRows(): { trees: Tree[][]; gains: Float64Array } {
    const model = this.#createModel(createIndices(this.#rowCount))
    const trees = model.scores.map((): Tree[] => [])
    const gains = new Float64Array(this.#booster.gains.length)
    for (let round = 0; round < this.#settings.rounds; round++)
      this.#addRound(model, (tree, output) => {
        trees[output].push(tree)
        // The learner's gains are in units of the scaled weights, whose scale changes.
        this.#booster.gains.forEach((gain, j) => (gains[j] += gain / this.#rule.weightScale))
        this.#booster.gains.fill(0)
      })
    return { trees, gains }
  }

  /** With `stopsEarly`, the best round up to `settings.rounds`; otherwise that round itself. */
  crossValidate(splits: Split[], stopsEarly: boolean): CrossValidatedRounds {
    const { rounds, learningRate } = this.#settings
    const folds = splits.map(({ training, test }) => ({
      test,
      model: this.#createModel(training),
      heldOutLoss: this.#objective.selectRows(test),
    }))
    const stoppingRounds = Math.max(
      MIN_EARLY_STOPPING_ROUNDS,
      EARLY_STOPPING_STEP_SUM / learningRate,
    )
    const best = { rounds: 0, loss: Infinity, scores: this.#allocateOutputs() }
    let lastImprovement = { round: 0, loss: Infinity }
    for (let round = 1; round <= rounds; round++) {
      for (const { model } of folds) this.#addRound(model)
      if (!stopsEarly && round < rounds) continue
      const totalLoss = sum(
        folds.map(({ model, heldOutLoss }) => heldOutLoss.evaluate(model.scores)),
      )
      const loss = totalLoss / (this.#objective.observationCount || 1)
      if (loss < best.loss || best.rounds === 0) {
        Object.assign(best, { rounds: round, loss })
        for (const { model, test } of folds)
          best.scores.forEach((scores, output) => {
            for (const row of test) scores[row] = model.scores[output][row]
          })
      }
      if (loss < lastImprovement.loss - MIN_IMPROVEMENT) lastImprovement = { round, loss }
      if (round - lastImprovement.round >= stoppingRounds) break
    }
    return best
  }

  #allocateOutputs(): Float64Array[] {
    return allocateColumns(this.#rowCount, this.#objective.initialScores.length)
  }

  #createModel(rows: Int32Array): BoostedModel {
    const isTraining = new Uint8Array(this.#rowCount)
    for (const row of rows) isTraining[row] = 1
    const { initialScores } = this.#objective
    const scores = this.#allocateOutputs().map((column, k) => column.fill(initialScores[k]))
    return { isTraining, loss: this.#objective.selectRows(rows), scores }
  }

  #addRound(model: BoostedModel, onTree?: (tree: Tree, output: number) => void): void {
    const { isTraining, loss } = model
    const { residuals, hessians } = this.#derivatives
    loss.differentiate(model.scores, this.#derivatives)
    const seed = this.#random.below(2 ** 32)
    model.scores.forEach((scores, k) => {
      this.#rule.load({ isTraining, scores, residuals: residuals[k], hessians: hessians[k] }, seed)
      const tree = this.#booster.addTree()
      if (tree) onTree?.(tree, k)
    })
  }
}
