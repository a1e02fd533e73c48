// A decision tree by feature and level names, for its picture.
import type { FitDiagnostics } from '../../../contracts/method'
import { gather } from '../../../numerics/vectors'
import { findChild, LEAF } from '../../../predictors/tree'
import { toTreeScores, type TreeSum } from '../../../predictors/tree-sum'
import { getTermName } from '../../../table/design'
import type { TrainingData } from '../../../table/frame'
import { listNodeRows } from './tree-nodes'

/** The values of a feature that lead from a split to one child. */
export type BranchCondition =
  | { threshold: number; isAbove: boolean }
  /** `name` is the level's term, by which a shared file leaves a rare level out. */
  | { levels: { name: string; level: string }[] }

export type TreeNodeSummary = {
  /** Never under `MIN_CELL_PATIENTS`, which the learner requires of both sides of a split. */
  patientCount: number
} & (
  | { feature: string; branches: { condition: BranchCondition; node: TreeNodeSummary }[] }
  /** A leaf's scores, before calibration. */
  | { scores: number[] }
)

export interface DecisionTreeDiagnostics extends FitDiagnostics {
  kind: 'decision-tree'
  root: TreeNodeSummary
}

export function describeDecisionTree(
  state: TreeSum,
  { frame, patients }: TrainingData,
): DecisionTreeDiagnostics {
  const [tree] = state.trees
  const nodeRows = listNodeRows(tree, frame)

  const describeCondition = (node: number, child: number): BranchCondition => {
    const feature = tree.features[node]
    const { levels } = frame.features[feature]
    if (!levels) return { threshold: tree.thresholds[node], isAbove: child > tree.links[node] }
    return {
      levels: levels.flatMap((level, code) =>
        findChild(tree, node, code) === child && canReach(node, feature, code)
          ? { name: getTermName(frame.features, { feature, level: code }), level }
          : [],
      ),
    }
  }
  /** Whether a row with this level passes every split on `feature` above `node`. */
  const canReach = (node: number, feature: number, code: number): boolean => {
    const parent = tree.links.findIndex(
      (link, index) => tree.features[index] !== LEAF && (link === node || link + 1 === node),
    )
    if (parent < 0) return true
    const passes = tree.features[parent] !== feature || findChild(tree, parent, code) === node
    return passes && canReach(parent, feature, code)
  }
  const describeNode = (node: number): TreeNodeSummary => {
    const patientCount = new Set(gather(patients, nodeRows[node])).size
    const link = tree.links[node]
    if (tree.features[node] === LEAF) {
      const outputs = Float64Array.from(
        state.offsets,
        (offset, k) => offset + state.scale * tree.values[link + k],
      )
      return { patientCount, scores: [...toTreeScores(state, outputs)] }
    }
    const branches = [link, link + 1].map((child) => ({
      condition: describeCondition(node, child),
      node: describeNode(child),
    }))
    return { patientCount, feature: frame.features[tree.features[node]].name, branches }
  }
  return { kind: 'decision-tree', root: describeNode(0) }
}
