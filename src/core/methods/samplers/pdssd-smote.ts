// PDSSD-SMOTE (Xiao, Li and Wang): splits a small class into boundary, pure and outlying regions,
// and makes new rows between the pure region's centre and its rows.
import { z } from 'zod'
import { createMessage } from '../../base/messages'
import type { Random } from '../../numerics/random'
import {
  argMax,
  argSortDescending,
  gather,
  findIndices,
  mean,
  countByCode,
} from '../../numerics/vectors'
import { defineSampler } from '../../contracts/method'
import type { FitContext } from '../../numerics/fit-context'
import { mag } from '../selectors/forest/mag'
import { toRowVectors } from '../../table/standardise'
import { computeCentroid, clusterVectors, computeSquaredDistance, takeVectors } from './clusters'
import { drawEvenly, withSyntheticRows, type Batch } from './synthesis'
import { ratioParameter, requirePatients, listMinorityClasses, type MinorityClass } from './targets'

/** In the order of their numbers in `regions`: nearest to the largest class first. */
export const REGIONS = ['boundary', 'pure', 'outlying'] as const
const PURE = REGIONS.indexOf('pure')
const RESTART_COUNT = 10
const MIN_PURE_REGION_SIZE = { rows: 3, shareOfClass: 0.1 }

export const pdssdSmote = defineSampler({
  id: 'pdssd-smote',
  parameters: z.strictObject({ ratio: ratioParameter }),
  source: mag.source,
  fit(training, { ratio }, context) {
    const { frame, outcome, classCount } = training
    const vectors = toRowVectors(frame)
    const largest = argMax(countByCode(outcome, classCount))
    const majorityRows = findIndices(frame.rowCount, (row) => outcome[row] === largest)
    const majorityCentre = computeCentroid(takeVectors(vectors, majorityRows))
    const regions = new Int32Array(frame.rowCount).fill(-1)

    const batches = listMinorityClasses(training, ratio).map((minority) => {
      requirePatients(training, minority, REGIONS.length)
      const rowRegions = splitIntoRegions(
        takeVectors(vectors, minority.rows),
        majorityCentre,
        context.random,
      )
      minority.rows.forEach((row, i) => (regions[row] = rowRegions[i]))
      return interpolateFromCentre(
        selectSeedRegion(minority, rowRegions, context),
        minority.shortfall,
        context.random,
      )
    })
    return { ...withSyntheticRows(training, batches), regions }
  },
})

function splitIntoRegions(
  vectors: Float64Array[],
  majorityCentre: Float64Array,
  random: Random,
): Int32Array {
  const { memberships, centres, sizes } = clusterVectors(
    vectors,
    { count: REGIONS.length, starts: RESTART_COUNT },
    random,
  )
  const nearestFirst = argSortDescending(
    centres.map((centre, k) =>
      sizes[k] > 0 ? -computeSquaredDistance(centre, majorityCentre) : -Infinity,
    ),
  )
  return memberships.map((k) => nearestFirst.indexOf(k))
}

/** The pure region, or the largest if that is below `MIN_PURE_REGION_SIZE` (not in the paper). */
function selectSeedRegion(
  { rows, classIndex }: MinorityClass,
  regions: Int32Array,
  { note }: FitContext,
): Int32Array {
  const sizes = countByCode(regions, REGIONS.length)
  const { rows: minRows, shareOfClass } = MIN_PURE_REGION_SIZE
  const isTooSmall = sizes[PURE] < Math.max(minRows, shareOfClass * rows.length)
  const region = isTooSmall ? argMax(sizes) : PURE
  if (region !== PURE)
    note(createMessage('methods.pdssd-smote.notes.smallPureRegion', { classIndex }))
  return rows.filter((_, i) => regions[i] === region)
}

/** c + u·(x − c). A centre has no levels, so the new row takes those of x. */
function interpolateFromCentre(region: Int32Array, count: number, random: Random): Batch {
  const seeds = drawEvenly(region, count, random)
  const steps = new Float64Array(count).map(() => random.uniform())
  return {
    seeds,
    fill(target, values, isCategorical) {
      if (isCategorical) return target.set(gather(values, seeds))
      // Measured from a real value, so that a constant stays exactly constant.
      const origin = values[region[0]]
      const centre = origin + mean(gather(values, region).map((value) => value - origin))
      for (let i = 0; i < count; i++) target[i] = centre + steps[i] * (values[seeds[i]] - centre)
    },
  }
}
