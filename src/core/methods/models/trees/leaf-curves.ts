// Each leaf's cumulative incidence (Aalen and Johansen 1978), which without competing events is one
// minus its Kaplan-Meier curve. It is kept only at the curve times, so it holds no patient's time.
import { createIndices } from '../../../numerics/vectors'
import type { Tree } from '../../../predictors/tree'
import { RISK_RESOLUTION } from '../../../predictors/tree-sum'
import type { SurvivalFollowUp } from '../../../table/censoring'

/** The product-limit estimates of several groups of rows. Curves are group-major. */
interface GroupCurves {
  /** The rise in risk over each interval between curve times. */
  steps: Float64Array
  /** The probability of no event of any kind at the end of the group's follow-up. */
  survivals: Float64Array
  /** The interval in which that follow-up ends. */
  lastIntervals: Int32Array
  totalWeights: Float64Array
}

export class LeafCurves {
  /** The risk at the primary horizon in all rows. */
  readonly pooledRisk: number
  readonly #followUp: SurvivalFollowUp
  readonly #horizonIndex: number
  /** By ascending time; at a tied time, events of either kind precede censoring. */
  readonly #order: Int32Array
  /** Per row, the index of the first curve time that is not before its time, or their count. */
  readonly #intervals: Int32Array
  readonly #pooledSteps: Float64Array
  /** Per interval, the probability in all rows of no event of any kind before it. */
  readonly #pooledSurvivals: Float64Array

  constructor(followUp: SurvivalFollowUp) {
    const { times, events, competing, curveTimes, horizon } = followUp
    const hasEnded = (row: number): number => events[row] | (competing?.[row] ?? 0)
    this.#followUp = followUp
    this.#horizonIndex = curveTimes.indexOf(horizon)
    this.#order = createIndices(times.length).sort(
      (a, b) => times[a] - times[b] || hasEnded(b) - hasEnded(a),
    )
    this.#intervals = Int32Array.from(
      times,
      (time) => curveTimes.findLastIndex((curveTime) => curveTime < time) + 1,
    )
    const weights = new Float64Array(times.length).fill(1)
    const estimatePooledSteps = (causes: Int32Array): Float64Array =>
      this.#estimate(causes, weights, new Int32Array(times.length), 1).steps
    this.#pooledSteps = estimatePooledSteps(events)
    let survival = 1
    this.#pooledSurvivals = estimatePooledSteps(events.map((_, row) => hasEnded(row))).map(
      (step) => (survival -= step) + step,
    )
    this.pooledRisk = this.#pooledSteps
      .subarray(0, this.#horizonIndex + 1)
      .reduce((risk, step) => risk + step)
  }

  /**
   * `tree` with a curve in each leaf, from the rows of positive weight; `leaves` gives their leaves.
   * Each curve is averaged with that of all rows, which counts as `priorWeight` rows.
   */
  fitLeaves(tree: Tree, weights: Float64Array, leaves: Int32Array, priorWeight: number): Tree {
    const timeCount = this.#pooledSteps.length
    const leafCount = tree.values.length
    const curves = this.#estimate(this.#followUp.events, weights, leaves, leafCount)
    const riskSteps = new Int32Array(leafCount * timeCount)
    const values = new Float64Array(leafCount)
    for (let leaf = 0; leaf < leafCount; leaf++) {
      const priorProportion = priorWeight / (curves.totalWeights[leaf] + priorWeight)
      // Once all of a leaf's rows are censored, it continues with the hazards of all rows.
      const tailStart = curves.lastIntervals[leaf] + 1
      const tailScale = curves.survivals[leaf] / this.#pooledSurvivals[tailStart] || 0
      for (let index = 0, risk = 0, previous = 0; index < timeCount; index++) {
        const pooled = this.#pooledSteps[index]
        const cell = leaf * timeCount + index
        const step = index < tailStart || pooled === 0 ? curves.steps[cell] : tailScale * pooled
        risk += step + priorProportion * (pooled - step)
        const rounded = Math.round(risk * RISK_RESOLUTION)
        riskSteps[cell] = rounded - previous
        previous = rounded
        if (index === this.#horizonIndex) values[leaf] = rounded / RISK_RESOLUTION
      }
    }
    return { ...tree, values, riskSteps }
  }

  /** `causes` is 1 for the events whose incidence is estimated. */
  #estimate(
    causes: Int32Array,
    weights: Float64Array,
    groups: Int32Array,
    groupCount: number,
  ): GroupCurves {
    const { events, competing, curveTimes } = this.#followUp
    const order = this.#order
    const timeCount = curveTimes.length
    const totalWeights = new Float64Array(groupCount)
    for (let row = 0; row < weights.length; row++)
      if (weights[row] > 0) totalWeights[groups[row]] += weights[row]
    const atRisk = totalWeights.slice()
    const survivals = new Float64Array(groupCount).fill(1)
    const lastIntervals = new Int32Array(groupCount)
    const steps = new Float64Array(groupCount * timeCount)
    for (let rank = 0; rank < order.length; rank++) {
      const row = order[rank]
      if (weights[row] === 0) continue
      const group = groups[row]
      const interval = (lastIntervals[group] = this.#intervals[row])
      if (interval === timeCount) continue
      const step = (survivals[group] * weights[row]) / atRisk[group]
      if (causes[row]) steps[group * timeCount + interval] += step
      if (events[row] || competing?.[row]) survivals[group] -= step
      atRisk[group] -= weights[row]
    }
    return { steps, survivals, lastIntervals, totalWeights }
  }
}
