// The boosting loop: reweight the rows by the current ensemble's errors, grow a tree, add it.
import { z } from 'zod'
import { Random } from '../../../numerics/random'
import { createIndices, sum } from '../../../numerics/vectors'
import type { Bins } from './bins'
import type { Targets } from './node-rows'
import { SmallDraws } from './small-draws'
import {
  createExhaustiveSearch,
  createRandomFeatureSearch,
  type SplitSearchFactory,
} from './split-search'
import type { Tree } from '../../../predictors/tree'
import { leafSizeSchema, TreeLearner, type TreeOptions } from './tree-learner'

const DEFAULT_LEAF_SIZE = 20

export interface BoostingSettings {
  rounds: number
  depth: number
  learningRate: number
  leafSize?: number
  featuresPerSplit?: number
}

export function createBoostingParameters(
  learningRate: number,
): Record<'rounds' | 'depth' | 'learningRate', z.ZodDefault<z.ZodNumber>> &
  Record<'leafSize' | 'featuresPerSplit', z.ZodOptional<z.ZodNumber>> {
  return {
    rounds: z.int().min(1).max(5000).default(50),
    depth: z.int().min(1).max(10).default(2),
    learningRate: z.number().min(0.001).max(1).default(learningRate),
    leafSize: leafSizeSchema,
    featuresPerSplit: z.int().min(1).max(100_000).optional(),
  }
}

/**
 * Without a minimum size, leaves isolate single rows. On a short, wide table the first tree then
 * fits every row, and each round grows it again.
 */
export function computeBoostedLeafSize(rowCount: number): number {
  return Math.min(DEFAULT_LEAF_SIZE, Math.round(Math.sqrt(rowCount)))
}

function selectSplitSearch(
  { counts }: Bins,
  { featuresPerSplit = Infinity }: BoostingSettings,
  random: Random,
): SplitSearchFactory {
  if (featuresPerSplit >= counts.length) return createExhaustiveSearch
  const draws = new SmallDraws(random)
  return createRandomFeatureSearch(createIndices(counts.length), featuresPerSplit, draws)
}

/** The loss-specific part of a boosting algorithm. */
export interface BoostingRule extends Pick<TreeOptions, 'patients' | 'constraints'> {
  /** Targets and row weights for the next tree. The scale of `weights` is arbitrary. */
  targets: Targets
  weights: Float64Array
  /** What the tree's leaves add to the outputs at a learning rate of 1, or null to stop. */
  getLeafSteps(tree: Tree): Float64Array | null
  /** Updates `targets` and `weights` once each row's outputs have gained its leaf's `values`. */
  advance(values: Float64Array, leaves: Int32Array, tree: Tree): void
}

export interface TreeBooster {
  /** Grows the next tree and advances the rule. Null if the rule stops, or no row has weight. */
  addTree(): Tree | null
  /** See `TreeLearner.gains`. */
  gains: Float64Array
}

export function createTreeBooster(
  bins: Bins,
  rule: BoostingRule,
  settings: BoostingSettings,
  random: Random,
): TreeBooster {
  const { rowCount } = bins.frame
  const { targets, weights, patients, constraints } = rule
  const leaves = new Int32Array(rowCount)
  const learner = new TreeLearner(bins, {
    targets,
    weights,
    patients,
    constraints,
    search: selectSplitSearch(bins, settings, random),
    depth: settings.depth,
    minLeafWeight: (settings.leafSize ?? computeBoostedLeafSize(rowCount)) - 1,
    leaves,
  })
  return {
    gains: learner.gains,
    addTree() {
      if (!scaleToMeanOfOne(weights)) return null
      // A row of no weight is in no leaf, and must not point into the last tree's.
      leaves.fill(0)
      const tree = learner.grow()
      const step = rule.getLeafSteps(tree)
      if (!step) return null
      for (let index = 0; index < step.length; index++)
        tree.values[index] = step[index] * settings.learningRate
      rule.advance(tree.values, leaves, tree)
      return tree
    },
  }
}

/** Every fit makes the same draws, so fewer rounds give the first of these same trees. */
export function fitBoostedTrees(
  bins: Bins,
  rule: BoostingRule,
  settings: BoostingSettings,
): Tree[] {
  const booster = createTreeBooster(bins, rule, settings, new Random('boosting'))
  const trees: Tree[] = []
  while (trees.length < settings.rounds) {
    const tree = booster.addTree()
    if (!tree) break
    trees.push(tree)
  }
  return trees
}

/** False if no row has any weight left to learn from. */
function scaleToMeanOfOne(weights: Float64Array): boolean {
  const scale = weights.length / sum(weights)
  for (let row = 0; row < weights.length; row++) weights[row] *= scale
  return Number.isFinite(scale)
}

/** Fits each setting in turn. Those that differ only in rounds are cut from one fit. */
export function* fitSharedRounds<Settings extends BoostingSettings, State>(
  settings: Settings[],
  fit: (setting: Settings) => State,
  truncateRounds: (state: State, rounds: number) => State,
): Iterable<State> {
  const getCacheKey = (setting: Settings): string => JSON.stringify({ ...setting, rounds: 0 })
  const fits = new Map<string, State>()
  for (const setting of settings) {
    const key = getCacheKey(setting)
    const group = settings.filter((other) => getCacheKey(other) === key)
    const longest =
      fits.get(key) ?? fit({ ...setting, rounds: Math.max(...group.map(({ rounds }) => rounds)) })
    fits.set(key, longest)
    yield truncateRounds(longest, setting.rounds)
  }
}
