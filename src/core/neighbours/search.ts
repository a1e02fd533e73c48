// Exact nearest neighbours, a block of rows against a block at a time, in memory linear in rows.
import { createIndices } from '../numerics/vectors'
import { listLeafBlocks, buildKdTree, isKdTreeSuitable, visitWithinRadius } from './kd-tree'
import { BLOCK_SIZE, fillDistances, type Block } from './distances'
import { NeighbourHeaps } from './neighbour-heaps'
import type { Points } from './space'

const MIN_DISTANCE = 1e-9

/** Concatenated lists of `count` entries, nearest first. */
export interface Neighbours {
  count: number
  /** Rows of the points searched. A list that could not be filled ends in −1. */
  rows: Int32Array
  distances: Float64Array
}

export interface Search {
  count: number
  /** The rows to find neighbours for, a list each in this order; by default all. */
  queryRows?: Int32Array
  /** The rows that may be neighbours; by default all. */
  referenceRows?: Int32Array
}

export interface SearchWithin extends Search {
  /** Rows of one patient are not each other's neighbours. No row is ever its own. */
  patients?: Int32Array
  /** Gives each row a list for every class: list = position · classCount + class. */
  byClass?: { outcome: Int32Array; classCount: number }
}

/** The neighbours of new rows among the references. Both were placed in the same space. */
export function findNearest(queries: Points, references: Points, search: Search): Neighbours {
  return searchNeighbours(queries, references, search)
}

/** The neighbours of rows among the other rows of the same points. */
export function findNearestWithin(points: Points, search: SearchWithin): Neighbours {
  return searchNeighbours(points, points, {
    ...search,
    patients: search.patients ?? createIndices(points.rowCount),
  })
}

function searchNeighbours(queries: Points, references: Points, search: SearchWithin): Neighbours {
  const { count, patients, byClass } = search
  const {
    queryRows = createIndices(queries.rowCount),
    referenceRows = createIndices(references.rowCount),
  } = search
  const heaps = new NeighbourHeaps(queryRows.length, byClass?.classCount ?? 1, count)
  const totals = new Float64Array(BLOCK_SIZE * BLOCK_SIZE)

  /** The two strides locate the total of query i and candidate j in `totals`. */
  function insertCandidates(
    queryBlock: Block,
    candidates: Block,
    queryStride: number,
    candidateStride: number,
  ): void {
    const { size, rows } = candidates
    for (let i = 0; i < queryBlock.size; i++) {
      const queryIndex = queryBlock.positions[i]
      let radius = heaps.radii[queryIndex]
      for (let j = 0, index = i * queryStride; j < size; j++, index += candidateStride) {
        if (!(totals[index] <= radius)) continue
        if (patients && patients[queryBlock.rows[i]] === patients[rows[j]]) continue
        heaps.insert(queryIndex, byClass ? byClass.outcome[rows[j]] : 0, rows[j], totals[index])
        radius = heaps.radii[queryIndex]
      }
    }
  }
  function searchBlockPair(queryBlock: Block, candidates: Block): void {
    fillDistances(queryBlock, candidates, totals)
    insertCandidates(queryBlock, candidates, BLOCK_SIZE, 1)
  }

  if (
    queryRows.length >= BLOCK_SIZE &&
    !queries.knownBits &&
    isKdTreeSuitable(references, referenceRows.length)
  ) {
    const tree = buildKdTree(references, referenceRows.slice())
    for (const queryBlock of listLeafBlocks(buildKdTree(queries, queryRows.slice())))
      visitWithinRadius(tree, queryBlock, heaps.radii, searchBlockPair)
  } else {
    // When rows are searched among themselves, each pair is measured once and offered to both.
    const isMutual =
      patients &&
      queryRows.length === referenceRows.length &&
      queryRows.every((row, index) => row === referenceRows[index])
    const candidates = splitIntoBlocks(references, referenceRows)
    splitIntoBlocks(queries, queryRows).forEach((queryBlock, queryBlockIndex) => {
      for (let other = isMutual ? queryBlockIndex : 0; other < candidates.length; other++) {
        searchBlockPair(queryBlock, candidates[other])
        if (isMutual && other > queryBlockIndex)
          insertCandidates(candidates[other], queryBlock, 1, BLOCK_SIZE)
      }
    })
  }
  heaps.sort()
  const distances = heaps.totals
  if (queries.metric === 'euclidean')
    for (let index = 0; index < distances.length; index++)
      distances[index] = Math.sqrt(distances[index])
  return { count, rows: heaps.rows, distances }
}

/** The rows of one list, without its empty entries. */
export function listNeighbours({ count, rows }: Neighbours, list: number): Int32Array {
  let end = (list + 1) * count
  while (end > list * count && rows[end - 1] < 0) end--
  return rows.subarray(list * count, end)
}

/**
 * 1/distance, kept positive at an infinite distance. An identical row counts as being as far as
 * the nearest that differs: among categories it is common, and must not outvote all the others.
 */
export function computeInverseDistance(
  { count, distances }: Neighbours,
  list: number,
  offset: number,
): number {
  let index = list * count + offset
  while (distances[index] < MIN_DISTANCE && index + 1 < (list + 1) * count) index++
  return 1 / Math.min(Math.max(distances[index], MIN_DISTANCE), 1e150)
}

/** Whether each of these rows has a neighbour among them from another patient. */
export function hasMultiplePatients(rows: Int32Array, patients: Int32Array): boolean {
  return rows.some((row) => patients[row] !== patients[rows[0]])
}

function splitIntoBlocks(points: Points, rows: Int32Array): Block[] {
  const positions = createIndices(rows.length)
  // Within one block every pair is measured both ways, so a short list gets small blocks.
  const blockSize = rows.length > 4 * BLOCK_SIZE ? BLOCK_SIZE : BLOCK_SIZE / 4
  return Array.from({ length: Math.ceil(rows.length / blockSize) }, (_, block) => {
    const [start, end] = [block * blockSize, Math.min((block + 1) * blockSize, rows.length)]
    return {
      points,
      rows: rows.subarray(start, end),
      positions: positions.subarray(start, end),
      size: end - start,
    }
  })
}
