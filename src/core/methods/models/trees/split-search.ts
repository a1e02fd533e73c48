// Which features a node tries: a random few for a forest, or all of them for boosting.
import { findIndices } from '../../../numerics/vectors'
import type { BestSplit } from './best-split'
import type { Bins } from './bins'
import { Histograms } from './histograms'
import type { NodeRows } from './node-rows'
import { ResponseHistograms } from './response-histograms'
import type { SmallDraws } from './small-draws'

export interface SplitSearch {
  /** Passes the open node's features to `best`. `slot` indexes that node's cached histograms. */
  search(best: BestSplit, slot: number): void
  /**
   * Called when the open node is the root (slot 0), or the smaller child of the node in
   * `slot` − 1, which its sibling then reuses.
   */
  storeHistograms?(slot: number): void
}

export type SplitSearchFactory = (bins: Bins, node: NodeRows) => SplitSearch

/** Each node tries `count` features drawn afresh from `pool`. */
export function createRandomFeatureSearch(
  pool: Int32Array,
  count: number,
  random: SmallDraws,
): SplitSearchFactory {
  return (bins, node) => {
    const shuffled = pool.slice()
    const histograms = new Histograms(bins, node)
    return {
      search(best) {
        shufflePrefix(shuffled, count, random)
        histograms.evaluateFeatures(best, shuffled, count)
      },
    }
  }
}

export const createExhaustiveSearch: SplitSearchFactory = (bins, node) => {
  const varying = findIndices(bins.counts.length, (feature) => bins.counts[feature] > 1)
  if (node.width === 1) return new ResponseHistograms(bins, node, varying)
  const histograms = new Histograms(bins, node)
  return { search: (best) => histograms.evaluateFeatures(best, varying, varying.length) }
}

function shufflePrefix(items: Int32Array, count: number, random: SmallDraws): void {
  for (let i = 0; i < count; i++) {
    const other = i + random.below(items.length - i)
    const item = items[other]
    items[other] = items[i]
    items[i] = item
  }
}
