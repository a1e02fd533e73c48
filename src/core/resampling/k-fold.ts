// Stratified k-fold splits that keep each patient's rows together.
import type { Random } from '../numerics/random'
import { findIndices } from '../numerics/vectors'
import type { Split, Units } from './split'

/** The rows of each patient, in order of first appearance. */
export function groupRowsByPatient(patients: Int32Array): number[][] {
  const groups: number[][] = []
  const groupOfPatient = new Int32Array(findMaxCode(patients) + 1).fill(-1)
  patients.forEach((patient, row) => {
    // Pushing to an empty list would allocate capacity for many rows, and most patients have one.
    if (groupOfPatient[patient] < 0) groupOfPatient[patient] = groups.push([row]) - 1
    else groups[groupOfPatient[patient]].push(row)
  })
  return groups
}

/** With fewer patients than folds, there is one split per patient. */
export function createKFoldSplits(
  units: Units,
  folds: number,
  random: Random,
  repeat = 0,
): Split[] {
  const foldOfRow = assignPatientsToFolds(units, folds, random)
  return Array.from({ length: folds }, (_, fold) => ({
    repeat,
    fold,
    training: findIndices(foldOfRow.length, (row) => foldOfRow[row] !== fold),
    test: findIndices(foldOfRow.length, (row) => foldOfRow[row] === fold),
  })).filter(({ test }) => test.length > 0)
}

/** Each patient goes to the fold with the lowest proportion of their strata, then of rows. */
function assignPatientsToFolds(
  { strata, patients }: Units,
  folds: number,
  random: Random,
): Int32Array {
  const totals = new Int32Array(findMaxCode(strata) + 1)
  for (const stratum of strata) totals[stratum]++
  const findRarestStratum = (rows: number[]): number =>
    rows.reduce((min, row) => Math.min(min, totals[strata[row]]), Infinity)
  // Rare strata and large patients are the hardest to spread evenly, so they go first.
  const queue = random
    .shuffle(groupRowsByPatient(patients))
    .map((rows) => ({ rows, rarity: findRarestStratum(rows) }))
    .sort((a, b) => a.rarity - b.rarity || b.rows.length - a.rows.length)

  const counts = Array.from({ length: folds }, () => new Int32Array(totals.length))
  const sizes = new Int32Array(folds)
  const foldOfRow = new Int32Array(strata.length)
  for (const { rows } of queue) {
    let best = 0
    let minLoad = Infinity
    for (let fold = 0; fold < folds; fold++) {
      let load = 0
      for (const row of rows) load += counts[fold][strata[row]] / totals[strata[row]] ** 2
      if (load < minLoad || (load === minLoad && sizes[fold] < sizes[best])) {
        best = fold
        minLoad = load
      }
    }
    for (const row of rows) {
      foldOfRow[row] = best
      counts[best][strata[row]]++
    }
    sizes[best] += rows.length
  }
  return foldOfRow
}

function findMaxCode(codes: Int32Array): number {
  return codes.reduce((max, code) => Math.max(max, code), -1)
}
