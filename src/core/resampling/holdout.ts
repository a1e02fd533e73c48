// Deterministic splits that hold out a site or a period.
import { UserError } from '../base/messages'
import { gather, findIndices } from '../numerics/vectors'
import type { Split } from './split'
import { MILLISECONDS_PER_DAY } from '../table/table'

const MAX_SITES = 200

/** One fold per site, in order of code. It trains on no row, from any site, of a patient seen there. */
export function splitBySite(patients: Int32Array, sites: Int32Array | null): Split[] {
  if (!sites) throw new UserError('validation.errors.noSiteColumn')
  const missing = sites.filter((site) => site < 0).length
  if (missing > 0) throw new UserError('validation.errors.missingSites', { count: missing })
  const present = Int32Array.from(new Set(sites)).sort()
  if (present.length < 2) throw new UserError('validation.errors.oneSite')
  if (present.length > MAX_SITES)
    throw new UserError('validation.errors.tooManySites', {
      count: present.length,
      most: MAX_SITES,
    })

  return Array.from(present, (site, fold) => {
    const test = findIndices(sites.length, (row) => sites[row] === site)
    const tested = new Set(gather(patients, test))
    const training = findIndices(sites.length, (row) => !tested.has(patients[row]))
    return { repeat: 0, fold, training, test }
  })
}

/** Trains before the cut-off and tests the patients first seen from then on. */
export function splitByDate(
  patients: Int32Array,
  dates: Float64Array | null,
  { cutOff, testFraction }: { cutOff?: string; testFraction: number },
): Split[] {
  if (!dates) throw new UserError('validation.errors.noDateColumn')
  const missing = dates.filter(Number.isNaN).length
  if (missing > 0) throw new UserError('validation.errors.missingDates', { count: missing })
  const firstTested = cutOff
    ? Date.parse(cutOff) / MILLISECONDS_PER_DAY
    : findCutOffDate(dates, testFraction)

  const training = findIndices(dates.length, (row) => dates[row] < firstTested)
  const trained = new Set(gather(patients, training))
  const test = findIndices(dates.length, (row) => !trained.has(patients[row]))
  if (training.length === 0) throw new UserError('validation.errors.nothingBeforeCutOff')
  if (test.length === 0) throw new UserError('validation.errors.nobodyAfterCutOff')
  return [{ repeat: 0, fold: 0, training, test }]
}

function findCutOffDate(dates: Float64Array, fraction: number): number {
  return dates.toSorted()[dates.length - Math.max(1, Math.round(fraction * dates.length))]
}
