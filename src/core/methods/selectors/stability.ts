// How far the folds agree on what to select: the index of Nogueira, Sechidis and Brown (2018).
import { sum } from '../../numerics/vectors'

const MAX_LISTED = 1000

export interface Stability {
  /** The proportion of folds that kept each predictor, most often first; up to 1,000. */
  frequencies: { name: string; share: number }[]
  meanKept: number
  /** 1 for the same set in every fold, about 0 for chance. Null where there was no choice. */
  index: number | null
}

export function computeStability(
  selections: readonly string[][],
  predictorCount: number,
): Stability {
  const foldCount = selections.length
  const counts = new Map<string, number>()
  for (const name of selections.flat()) counts.set(name, (counts.get(name) ?? 0) + 1)
  const frequencies = [...counts]
    .map(([name, count]) => ({ name, share: count / foldCount }))
    .sort((a, b) => b.share - a.share)

  const meanKept = sum(selections.map((names) => names.length)) / foldCount
  const variance =
    (sum(frequencies.map(({ share }) => share * (1 - share))) * foldCount) / (foldCount - 1)
  const varianceByChance = meanKept * (1 - meanKept / predictorCount)
  return {
    frequencies: frequencies.slice(0, MAX_LISTED),
    meanKept,
    index: foldCount > 1 && varianceByChance > 0 ? 1 - variance / varianceByChance : null,
  }
}
