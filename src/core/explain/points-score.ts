// An integer points score (after Sullivan, Massaro and D'Agostino, Statistics in Medicine 2004).
// Measurements are cut into bands, and each band's or level's effect is rounded to an integer.
import { takeClassRisks } from '../metrics/risks'
import { computeRowWeights } from '../metrics/row-weights'
import {
  dot,
  gather,
  mean,
  groupIndicesByCode,
  computeSortedQuantile,
  sum,
} from '../numerics/vectors'
import { predictRisks } from '../predictors/fitted-pipeline'
import { bin } from '../preprocess/steps/bins'
import type { Model } from '../model/model'
import { computeAuc } from './auc'
import { getImputedCells, getRecordedCells, type DevelopmentData } from './development'
import {
  createBands,
  evaluateEffect,
  type AdditiveModel,
  type Band,
  type Condition,
  type Effect,
} from './effects'
import { findRoundestNumber } from '../numerics/round-numbers'
import { listOutputs } from './outputs'

/** The points of the predictor with the largest effect. */
const MAX_POINTS = 10
const CUT_QUANTILES = [0.05, 0.2, 0.4, 0.6, 0.8, 0.95]
/** Maximum quantile shift when a cut point is rounded. */
const CUT_QUANTILE_TOLERANCE = 0.03
/** The risk table stops where the risk is this near to 0 or 1. */
const EXTREME_RISK = 0.005

export interface ScoreItem {
  predictor: string
  choices: { condition: Condition; points: number }[]
}

export interface ScoreRisk {
  total: number
  risk: number
  /** Set if the row also covers all lower or all higher totals. */
  openEnd: 'below' | 'above' | null
}

export interface PointsScore {
  /** Without the predictors whose points all round to 0. */
  items: ScoreItem[]
  risks: ScoreRisk[]
  /** Apparent performance, on the development rows. */
  accuracy: Record<'exact' | 'score', { auc: number; brier: number }> & {
    meanDifference: number
    maxDifference: number
  }
}

/** A piecewise-constant effect, with one score per condition. */
interface DiscretizedEffect {
  conditions: Condition[]
  scores: number[]
  /** Each development row's score. */
  rowScores: Float64Array
}

export function buildPointsScore(
  model: Model,
  { intercepts, effects }: AdditiveModel,
  development: DevelopmentData,
): PointsScore {
  const imputed = getImputedCells(model, development.frame)
  const discretized = effects.map((effect) => {
    const { predictorIndex, isMissingIndicator } = effect
    const recorded = getRecordedCells(model, development, predictorIndex)
    return discretizeEffect(effect, isMissingIndicator ? recorded : imputed[predictorIndex])
  })
  const spans = discretized.map(({ scores }) => Math.max(...scores) - Math.min(...scores))
  const scorePerPoint = Math.max(...spans) / MAX_POINTS || 1

  const totals = new Float64Array(development.outcome.length)
  const items = discretized.map(({ conditions, scores, rowScores }, index): ScoreItem => {
    const minScore = Math.min(...scores)
    const toPoints = (value: number): number => Math.round((value - minScore) / scorePerPoint)
    rowScores.forEach((value, row) => (totals[row] += toPoints(value)))
    const choices = conditions.map((condition, i) => ({ condition, points: toPoints(scores[i]) }))
    return { predictor: effects[index].predictor.name, choices: mergeEqualBands(choices) }
  })
  // Rounding errors need not cancel, so the base is chosen to preserve the mean score.
  const base =
    intercepts[1] +
    sum(discretized.map(({ rowScores }) => mean(rowScores))) -
    scorePerPoint * mean(totals)
  const [{ toPrediction }] = listOutputs(model)
  const getRisk = (total: number): number => toPrediction(base + scorePerPoint * total)
  const getMaxPoints = ({ choices }: ScoreItem): number => Math.max(...choices.map((c) => c.points))
  return {
    items: items.filter((item) => getMaxPoints(item) > 0),
    risks: buildRiskTable(sum(items.map(getMaxPoints)), getRisk),
    accuracy: evaluateScoreAccuracy(model, development, totals.map(getRisk)),
  }
}

function discretizeEffect(effect: Effect, cells: Float64Array): DiscretizedEffect {
  const exact = evaluateEffect(effect, cells)
  if (effect.groups) {
    const examples = effect.groups.map(({ example }) => example)
    const conditions = effect.groups.map(({ condition }) => condition)
    return { conditions, scores: [...evaluateEffect(effect, examples)], rowScores: exact }
  }
  const edges = chooseCutPoints(cells.toSorted())
  const bands = cells.map((value) => bin.apply({ kind: 'bin', edges }, value))
  const scores = groupIndicesByCode(bands, edges.length + 1).map((rows) =>
    mean(gather(exact, rows)),
  )
  return { conditions: createBands(edges), scores, rowScores: bands.map((band) => scores[band]) }
}

/** The cut points leave no band empty. */
function chooseCutPoints(sorted: Float64Array): number[] {
  const distinct = sorted.filter((value, index) => value !== sorted[index - 1])
  if (distinct.length <= CUT_QUANTILES.length + 1) return [...distinct.subarray(1)]
  const cuts: number[] = []
  let start = 0
  for (const proportion of CUT_QUANTILES) {
    const [low, high] = [-CUT_QUANTILE_TOLERANCE, CUT_QUANTILE_TOLERANCE].map((offset) =>
      computeSortedQuantile(sorted, proportion + offset),
    )
    // A column that is mostly at its minimum is cut just above it.
    const cut = Math.max(findRoundestNumber(low, high), distinct[1])
    const next = distinct.findIndex((value) => value >= cut)
    if (next <= start) continue
    cuts.push(cut)
    start = next
  }
  return cuts
}

function mergeEqualBands(choices: ScoreItem['choices']): ScoreItem['choices'] {
  if (!('from' in choices[0].condition)) return choices
  const starts = choices.filter(({ points }, index) => points !== choices[index - 1]?.points)
  const cuts = starts.slice(1).map(({ condition }) => (condition as Band).from as number)
  return createBands(cuts).map((condition, index) => ({ condition, points: starts[index].points }))
}

function buildRiskTable(maxTotal: number, getRisk: (total: number) => number): ScoreRisk[] {
  let [first, last] = [0, maxTotal]
  while (first < last - 1 && getRisk(first + 1) < EXTREME_RISK) first++
  while (last > first + 1 && getRisk(last - 1) > 1 - EXTREME_RISK) last--
  return Array.from({ length: last - first + 1 }, (_, index) => {
    const total = first + index
    const above = total === last && last < maxTotal ? 'above' : null
    return { total, risk: getRisk(total), openEnd: index === 0 && first > 0 ? 'below' : above }
  })
}

function evaluateScoreAccuracy(
  { fitted }: Model,
  { frame, outcome, prevalence, followUp }: DevelopmentData,
  scoreRisks: Float64Array,
): PointsScore['accuracy'] {
  const exact = takeClassRisks(predictRisks(fitted, frame), 2, 1)
  const { weights } = computeRowWeights(outcome, followUp, prevalence)
  const evaluateRisks = (risks: Float64Array): { auc: number; brier: number } => {
    const errors = risks.map((risk, row) => (risk - outcome[row]) ** 2)
    return {
      auc: computeAuc(risks, outcome, 1, weights),
      brier: dot(errors, weights) / sum(weights),
    }
  }
  const differences = exact.map((risk, row) => Math.abs(risk - scoreRisks[row]))
  return {
    exact: evaluateRisks(exact),
    score: evaluateRisks(scoreRisks),
    meanDifference: mean(differences),
    maxDifference: differences.reduce((a, b) => Math.max(a, b)),
  }
}
