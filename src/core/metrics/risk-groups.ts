// Incidence curves of test rows in groups of low, intermediate and high risk. Each row is grouped by
// the cut points of the fit that predicted it, which come from that fit's training rows.
import chiSquareCdf from '@stdlib/stats-base-dists-chisquare-cdf'
import {
  computeSortedQuantile,
  findIndices,
  gather,
  groupIndicesByCode,
  mean,
} from '../numerics/vectors'
import type { FoldPredictions } from '../resampling/split'
import { testGroups } from '../survival/group-test'
import { computeIncidenceCurve, createTimeAxis } from '../survival/incidence-curve'
import { getSurvivalFollowUp, takeFollowUp } from '../table/censoring'
import { findPooledCells, isSmallCell } from '../table/small-cells'
import { getVarianceInflation, type SplitDesign } from './corrected-variance'
import type { GroundTruth } from './evaluation'
import type { RiskGroup, RiskGroupEvaluation } from './survival-evaluation'

const CUT_QUANTILES = [1 / 3, 2 / 3]
const GROUP_COUNT = CUT_QUANTILES.length + 1
const UNTESTED = -1

export function computeRiskGroupCuts(trainingRisks: Float64Array): number[] {
  const sorted = trainingRisks.toSorted()
  return CUT_QUANTILES.map((probability) => computeSortedQuantile(sorted, probability))
}

/** From 0. A risk at a cut point is in the lower group. */
export function findRiskGroup(cuts: number[], risk: number): number {
  return cuts.filter((cut) => risk > cut).length
}

/** Null if the folds have no cut points, or fewer than two groups can be shown. */
export function evaluateRiskGroups(
  cohort: GroundTruth,
  folds: FoldPredictions[],
  design: SplitDesign | null,
): RiskGroupEvaluation | null {
  const foldCuts = folds.flatMap(({ riskGroupCuts }) => (riskGroupCuts ? [riskGroupCuts] : []))
  if (foldCuts.length === 0) return null
  const { groupOfRow, risks } = assignGroups(cohort.outcome.length, folds)
  const testedRows = findIndices(groupOfRow.length, (row) => groupOfRow[row] !== UNTESTED)
  const followUp = getSurvivalFollowUp(cohort)
  const axis = createTimeAxis(takeFollowUp(followUp, testedRows))
  const members = groupIndicesByCode(gather(groupOfRow, testedRows), GROUP_COUNT).map((indices) =>
    gather(testedRows, indices),
  )
  const patientCounts = members.map((rows) => new Set(gather(cohort.patients, rows)).size)
  const { complement } = findPooledCells(patientCounts)
  const groups = members.flatMap((rows, index): RiskGroup[] => {
    const patients = patientCounts[index]
    if (patients === 0 || isSmallCell(patients) || index === complement) return []
    const curve = computeIncidenceCurve(
      takeFollowUp(followUp, rows),
      gather(cohort.patients, rows),
      axis,
    )
    return [{ index, patients, meanRisk: mean(gather(risks, rows)), curve }]
  })
  if (groups.length < 2) return null
  return {
    cuts: CUT_QUANTILES.map((_, index) => mean(foldCuts.map((cuts) => cuts[index]))),
    axis,
    groups,
    test: compareGroups(cohort, testedRows, groupOfRow, design),
  }
}

/** A row that is tested several times keeps its first prediction, so that it counts once. */
function assignGroups(
  rowCount: number,
  folds: FoldPredictions[],
): { groupOfRow: Int32Array; risks: Float64Array } {
  const groupOfRow = new Int32Array(rowCount).fill(UNTESTED)
  const risks = new Float64Array(rowCount)
  for (const { rows, risks: foldRisks, riskGroupCuts = [] } of folds)
    rows.forEach((row, index) => {
      if (groupOfRow[row] !== UNTESTED) return
      risks[row] = foldRisks[2 * index + 1]
      groupOfRow[row] = findRiskGroup(riskGroupCuts, risks[row])
    })
  return { groupOfRow, risks }
}

/**
 * The tests assume independent rows, so they take each patient's first. Over several splits, one
 * row's outcome helps to group the others, which inflates the variance as it does that of a metric.
 */
function compareGroups(
  cohort: GroundTruth,
  testedRows: Int32Array,
  groupOfRow: Int32Array,
  design: SplitDesign | null,
): RiskGroupEvaluation['test'] {
  const seenPatients = new Set<number>()
  const firstRows = testedRows.filter((row) => {
    const patient = cohort.patients[row]
    return !seenPatients.has(patient) && seenPatients.add(patient)
  })
  const test = testGroups(
    takeFollowUp(getSurvivalFollowUp(cohort), firstRows),
    gather(groupOfRow, firstRows),
    GROUP_COUNT,
  )
  if (!test) return null
  const varianceInflation = design ? getVarianceInflation(design) : 1
  const pValue = 1 - chiSquareCdf(test.chiSquare / varianceInflation, test.degreesOfFreedom)
  return { ...test, varianceInflation, pValue }
}
