// The picture of a decision tree, and the importances of gradient boosting.
import type {
  BranchCondition,
  TreeNodeSummary,
} from '#core/methods/models/trees/decision-tree-findings'
import type { BoostingDiagnostics } from '#core/methods/models/trees/gradient-boosting'
import { argMax } from '#core/numerics/vectors'
import { getOutcomePredictor } from '#core/predictors/outcome-predictor'
import type { CandidateResults, RunResults } from '#core/run/results'
import { getPrimaryHorizon } from '#core/table/horizons'
import {
  formatFollowUpTime,
  formatNumber,
  formatPercent,
  formatWholePercent,
} from '../../base/format'
import { t } from '../../base/i18n'
import { formatClass, formatLevel, formatTerm, listCodedLevels } from '../../base/labels'
import { createBarChart } from '../../charts/bar-chart'
import { drawTree, type TreeChartNode } from '../../charts/tree-chart'
import { createFigure, type FigureBlock } from '../../document/blocks'
import { getDiagnostics } from '../final/findings'
import { MAX_BARS } from './final-model'

const MAX_NAMED_LEVELS = 12

interface Leaf {
  conditions: string[]
  patientCount: number
  predictions: Float64Array
}

/** Null unless the final model is a decision tree, or boosted trees with a split. */
export function createTreeModelFigure(
  results: RunResults,
  candidate: CandidateResults,
): FigureBlock | null {
  const tree = getDiagnostics(candidate, 'decision-tree')
  if (tree) return createDecisionTreeFigure(tree.root, results, candidate)
  const boosting = getDiagnostics(candidate, 'gradient-boosting')
  return boosting?.importances.length ? createBoostingFigure(boosting) : null
}

function createBoostingFigure(diagnostics: BoostingDiagnostics): FigureBlock {
  const { rounds, depth, learningRate } = diagnostics
  const largest = diagnostics.importances.slice(0, MAX_BARS)
  const title = t('treeModels.boosting.axis')
  return createFigure(
    t('treeModels.boosting.title'),
    t('treeModels.boosting.hint', { rounds: formatNumber(rounds), depth, learningRate }),
    createBarChart({
      labels: largest.map(({ name }) => formatTerm(name)),
      series: [{ name: title, values: largest.map(({ proportion }) => proportion) }],
      x: { title, format: formatWholePercent },
    }),
  )
}

function createDecisionTreeFigure(
  root: TreeNodeSummary,
  { classes, outcomeType, study }: RunResults,
  { final: { calibration } }: CandidateResults,
): FigureBlock {
  const isContinuous = outcomeType === 'regression'
  // After rebalancing, a tree in a survival study is a classifier, which has no baseline.
  const { toPredictions } = getOutcomePredictor(
    isContinuous || calibration.baseline ? { outcomeType } : {},
  )
  const predict = (scores: number[]): Float64Array =>
    toPredictions(calibration, Float64Array.from(scores))
  const leaves = listLeaves(root, [], predict)
  const maxMagnitude = Math.max(...leaves.map(({ predictions }) => Math.abs(predictions[0])))

  const describeResult = (predictions: Float64Array): TreeChartNode['result'] => {
    const [first, second] = predictions
    if (isContinuous)
      return { text: formatNumber(first), fraction: Math.abs(first) / maxMagnitude || 0 }
    if (classes.length === 2) return { text: formatPercent(second), fraction: second }
    const likeliest = argMax(predictions)
    const fraction = predictions[likeliest]
    return { text: `${formatClass(classes[likeliest])} ${formatWholePercent(fraction)}`, fraction }
  }
  const toChartNode = (node: TreeNodeSummary, label: string): TreeChartNode => {
    const box = { label, detail: `n = ${formatNumber(node.patientCount)}` }
    if ('scores' in node)
      return { ...box, children: [], result: describeResult(predict(node.scores)) }
    const children = node.branches.map(({ condition, node: child }) =>
      toChartNode(child, formatCondition(node.feature, condition)),
    )
    return { ...box, children }
  }

  const { horizon } = study
  const riskTitle = horizon
    ? t('treeModels.tree.riskAt', {
        time: formatFollowUpTime(getPrimaryHorizon(horizon), horizon.unit),
      })
    : t('treeModels.tree.risk')
  const isBinary = classes.length === 2
  const resultTitle = isBinary
    ? riskTitle
    : t(`treeModels.tree.${isContinuous ? 'value' : 'likeliest'}`)
  const chartRoot = toChartNode(root, t('treeModels.tree.root'))
  return createFigure(t('treeModels.tree.title'), t('treeModels.tree.hint'), {
    rows: [
      [
        t('treeModels.tree.rule'),
        t('treeModels.tree.patients'),
        ...(classes.length > 2 ? classes.map(formatClass) : [resultTitle]),
      ],
      ...leaves.map(({ conditions, patientCount, predictions }) => [
        conditions.join('; ') || t('treeModels.tree.root'),
        patientCount,
        ...predictions.subarray(isBinary ? 1 : 0),
      ]),
    ],
    draw: (canvas) => drawTree(chartRoot, resultTitle, canvas),
  })
}

function listLeaves(
  node: TreeNodeSummary,
  conditions: string[],
  predict: (scores: number[]) => Float64Array,
): Leaf[] {
  const { patientCount } = node
  if ('scores' in node) return [{ conditions, patientCount, predictions: predict(node.scores) }]
  return node.branches.flatMap(({ condition, node: child }) =>
    listLeaves(child, [...conditions, formatCondition(node.feature, condition)], predict),
  )
}

/** A numeric feature whose codes have labels is described by those. */
function formatCondition(feature: string, condition: BranchCondition): string {
  const name = formatTerm(feature)
  const formatLevels = (levels: string[]): string => {
    const named = levels.slice(0, MAX_NAMED_LEVELS).map((level) => formatLevel(feature, level))
    const list = [...named, ...(levels.length > named.length ? ['…'] : [])]
    const text = list.join(t('treeModels.tree.separator')) || t('treeModels.tree.otherLevels')
    return t('treeModels.tree.levels', { name, levels: text })
  }
  if ('levels' in condition) return formatLevels(condition.levels.map(({ level }) => level))
  const { threshold, isAbove } = condition
  const codes = listCodedLevels(feature)?.filter((code) => Number(code) > threshold === isAbove)
  return codes ? formatLevels(codes) : `${name} ${isAbove ? '>' : '≤'}\u00a0${threshold}`
}
