// Disclosure control for categories: a minimum cell size, counted in patients and not in rows.
import { findIndices, sum } from '../numerics/vectors'

/** No shared file describes a category with fewer patients. */
export const MIN_CELL_PATIENTS = 5

/** The distinct patients of each code 0 … size − 1, counted no further than `MIN_CELL_PATIENTS`. */
export function countCellPatients(
  codes: ArrayLike<number>,
  size: number,
  patients: Int32Array,
): number[] {
  const members = Array.from({ length: size }, (): number[] => [])
  for (let row = 0; row < codes.length; row++) {
    const cell: number[] | undefined = members[codes[row]]
    if (cell && cell.length < MIN_CELL_PATIENTS && !cell.includes(patients[row]))
      cell.push(patients[row])
  }
  return members.map(({ length }) => length)
}

export function isSmallCell(patientCount: number): boolean {
  return patientCount > 0 && patientCount < MIN_CELL_PATIENTS
}

export interface PooledCells {
  small: number[]
  /** Joins the small cells when they would otherwise follow from the totals by subtraction. */
  complement: number | null
}

/**
 * Which cells of a table to report as one. `patientCounts` may be capped at `MIN_CELL_PATIENTS`;
 * `rowCounts` identifies the smallest of the other cells.
 */
export function findPooledCells(
  patientCounts: readonly number[],
  rowCounts: ArrayLike<number> = patientCounts,
): PooledCells {
  const findCells = (isMatch: (patientCount: number) => boolean): number[] =>
    Array.from(findIndices(patientCounts.length, (cell) => isMatch(patientCounts[cell])))
  const small = findCells(isSmallCell)
  if (!isSmallCell(sum(small.map((cell) => patientCounts[cell]))))
    return { small, complement: null }
  const large = findCells((patientCount) => patientCount >= MIN_CELL_PATIENTS)
  return { small, complement: large.sort((a, b) => rowCounts[a] - rowCounts[b])[0] ?? null }
}
