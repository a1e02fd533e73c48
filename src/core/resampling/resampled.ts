// Hold-out and bootstrap splits. Both draw whole patients, stratum by stratum.
import type { Random } from '../numerics/random'
import { groupRowsByPatient } from './k-fold'
import type { Split, Units } from './split'

/** The rows of each patient of one stratum. */
type Stratum = number[][]
type Sides = Pick<Split, 'training' | 'test'>

/** A patient whose rows differ counts in the rarest of their strata. */
export function groupPatientsByStratum({ strata, patients }: Units): Stratum[] {
  const sizes: number[] = []
  for (const stratum of strata) sizes[stratum] = (sizes[stratum] ?? 0) + 1
  const findRarestStratum = (rows: number[]): number =>
    rows.map((row) => strata[row]).reduce((a, b) => (sizes[b] < sizes[a] ? b : a))
  return [...Map.groupBy(groupRowsByPatient(patients), findRarestStratum).values()]
}

/** A stratum of two or more patients has at least one on each side. */
export function drawHoldOut(strata: Stratum[], testFraction: number, random: Random): Sides {
  const stratumSplits = strata.map((stratum) => {
    const testCount = Math.max(1, Math.round(testFraction * stratum.length))
    const training = random.shuffle([...stratum])
    return { test: training.splice(0, Math.min(testCount, stratum.length - 1)), training }
  })
  return toSides(stratumSplits)
}

/** Trains on patients drawn with replacement, and tests on those never drawn. */
export function drawBootstrap(strata: Stratum[], random: Random): Sides {
  const stratumSplits = strata.map((stratum) => {
    const isDrawn = new Uint8Array(stratum.length)
    const training = stratum.map(() => {
      const patient = random.below(stratum.length)
      isDrawn[patient] = 1
      return stratum[patient]
    })
    return { training, test: stratum.filter((_, patient) => !isDrawn[patient]) }
  })
  return toSides(stratumSplits)
}

function toSides(stratumSplits: Record<keyof Sides, Stratum>[]): Sides {
  const listSideRows = (side: keyof Sides): Int32Array => {
    const rows: number[] = []
    for (const stratum of stratumSplits)
      for (const patient of stratum[side]) for (const row of patient) rows.push(row)
    return Int32Array.from(rows).sort()
  }
  return { training: listSideRows('training'), test: listSideRows('test') }
}
