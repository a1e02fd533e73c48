// Whether groups differ in their incidence: the log-rank test (Mantel, Cancer Chemotherapy Reports,
// 1966) or, under competing events, Gray's test (Annals of Statistics, 1988).
import { Matrix, SingularValueDecomposition } from 'ml-matrix'
import { countByCode, dot, sum } from '../numerics/vectors'
import { iterateTimeSteps } from './kaplan-meier'
import type { EventTimes } from './risk-sets'

/** Eigenvalues of the covariance below this fraction of the largest count as 0. */
const RANK_TOLERANCE = 1e-9

export interface GroupTest {
  method: 'logRank' | 'gray'
  chiSquare: number
  degreesOfFreedom: number
}

/** The counts of each group at one time. */
interface GroupStep {
  atRisk: number[]
  events: number[]
  competing: number[]
}

/** Observed minus expected events by group, and their covariance. */
interface GroupScore {
  score: Float64Array
  covariance: Matrix
}

/** `groups` holds codes below `groupCount`, for independent rows. Null if nothing can be compared. */
export function testGroups(
  data: EventTimes,
  groups: Int32Array,
  groupCount: number,
): GroupTest | null {
  const method = data.competing?.includes(1) ? 'gray' : 'logRank'
  const computeScore = method === 'gray' ? computeGrayScore : computeLogRankScore
  const { score, covariance } = computeScore(listGroupSteps(data, groups, groupCount), groupCount)
  // The scores sum to 0 and a group can be empty, so the covariance needs a generalized inverse.
  const { diagonal, leftSingularVectors } = new SingularValueDecomposition(covariance)
  const terms = diagonal
    .filter((value) => value > RANK_TOLERANCE * Math.max(1, diagonal[0]))
    .map(
      (value, index) =>
        dot(Float64Array.from(leftSingularVectors.getColumn(index)), score) ** 2 / value,
    )
  return terms.length > 0 ? { method, chiSquare: sum(terms), degreesOfFreedom: terms.length } : null
}

/** Only the times with an event of either kind. */
function listGroupSteps(data: EventTimes, groups: Int32Array, groupCount: number): GroupStep[] {
  const atRisk = Array.from(countByCode(groups, groupCount))
  const steps: GroupStep[] = []
  for (const { rows, eventCount, competingCount } of iterateTimeSteps(data)) {
    if (eventCount + competingCount > 0) {
      const [events, competing] = [atRisk.map(() => 0), atRisk.map(() => 0)]
      for (const row of rows) {
        events[groups[row]] += data.events[row]
        competing[groups[row]] += data.competing?.[row] ?? 0
      }
      steps.push({ atRisk: [...atRisk], events, competing })
    }
    for (const row of rows) atRisk[groups[row]]--
  }
  return steps
}

/** The finite-population factor for `eventCount` tied events among `atRiskCount` rows. */
function computeTieFactor(eventCount: number, atRiskCount: number): number {
  return eventCount > 1 ? 1 - (eventCount - 1) / (atRiskCount - 1) : 1
}

function addOuterProduct(matrix: Matrix, vector: number[], factor: number): void {
  vector.forEach((a, row) =>
    vector.forEach((b, column) =>
      matrix.set(row, column, matrix.get(row, column) + factor * a * b),
    ),
  )
}

function computeLogRankScore(steps: GroupStep[], groupCount: number): GroupScore {
  const score = new Float64Array(groupCount)
  const covariance = Matrix.zeros(groupCount, groupCount)
  for (const { atRisk, events } of steps) {
    const [atRiskCount, eventCount] = [sum(atRisk), sum(events)]
    const proportions = atRisk.map((count) => count / atRiskCount)
    const variance = eventCount * computeTieFactor(eventCount, atRiskCount)
    proportions.forEach((proportion, group) => {
      score[group] += events[group] - eventCount * proportion
      covariance.set(group, group, covariance.get(group, group) + variance * proportion)
    })
    addOuterProduct(covariance, proportions, -variance)
  }
  return { score, covariance }
}

/** A `GroupStep` with the estimates that Gray's variance needs. */
interface GrayStep extends GroupStep {
  /** Each group's event-free probability before and after the step. */
  survivalBefore: number[]
  survivalAfter: number[]
  /** Each group's size times its probability of being uncensored. */
  sizes: number[]
  /** The common incidence after the step under the null hypothesis, and its hazard. */
  pooledRisk: number
  pooledHazard: number
}

function computeGrayScore(groupSteps: GroupStep[], groupCount: number): GroupScore {
  const score = new Float64Array(groupCount)
  const risks = new Float64Array(groupCount)
  let survival = new Array<number>(groupCount).fill(1)
  let pooledRisk = 0
  const steps = groupSteps.map((step): GrayStep => {
    const { atRisk, events, competing } = step
    const eventCount = sum(events)
    const survivalBefore = survival
    const sizes = atRisk.map((count, group) => count && count / survivalBefore[group])
    const subdistributionRiskSets = sizes.map((size, group) => size * (1 - risks[group]))
    survival = atRisk.map((count, group) => {
      if (count === 0) return survivalBefore[group]
      const expected = (eventCount * subdistributionRiskSets[group]) / sum(subdistributionRiskSets)
      score[group] += events[group] - expected
      risks[group] += events[group] / sizes[group]
      return survivalBefore[group] * (1 - (events[group] + competing[group]) / count)
    })
    const pooledHazard = pooledRisk < 1 ? eventCount / sum(sizes) / (1 - pooledRisk) : 0
    pooledRisk += eventCount / sum(sizes)
    return { ...step, survivalBefore, survivalAfter: survival, sizes, pooledRisk, pooledHazard }
  })
  const covariance = Matrix.zeros(groupCount, groupCount)
  for (let group = 0; group < groupCount; group++) addGrayCovariance(covariance, steps, group)
  return { score, covariance }
}

/** Adds the part that the events of `group` contribute, by equation 2.10 of Gray's paper. */
function addGrayCovariance(covariance: Matrix, steps: GrayStep[], group: number): void {
  // The integral of `contrast` over the pooled hazard after the current step.
  const remaining = new Array<number>(covariance.rows).fill(0)
  for (const step of steps.toReversed()) {
    const { atRisk, events, competing, sizes, survivalBefore, survivalAfter } = step
    if (atRisk[group] === 0) continue
    const [totalSize, eventCount] = [sum(sizes), sum(events)]
    const contrast = sizes.map(
      (size, other) => sizes[group] * (Number(other === group) - size / totalSize),
    )
    const ratio = survivalAfter[group] > 0 ? (1 - step.pooledRisk) / survivalAfter[group] : 0
    addOuterProduct(
      covariance,
      contrast.map((value, other) => value + (1 - ratio) * remaining[other]),
      (computeTieFactor(eventCount, totalSize * survivalBefore[group]) * eventCount) /
        (totalSize * sizes[group]),
    )
    addOuterProduct(
      covariance,
      remaining,
      computeTieFactor(competing[group], atRisk[group]) *
        competing[group] *
        (ratio / sizes[group]) ** 2,
    )
    contrast.forEach((value, other) => (remaining[other] += value * step.pooledHazard))
  }
}
