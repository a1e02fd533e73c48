// S-ReliefF (Zhang, Zhou and Zhang): ReliefF with the same number of anchors from every class,
// spread evenly from the class's centre outwards.
import { z } from 'zod'
import { fitSpace } from '../../../neighbours/space'
import {
  argSortDescending,
  gather,
  mean,
  groupIndicesByCode,
  countByCode,
} from '../../../numerics/vectors'
import { defineSelector } from '../../../contracts/method'
import { hasMultiplePatients } from '../../../neighbours/search'
import type { Frame, TrainingData } from '../../../table/frame'
import { rankFeatures, createSelection } from '../selection'
import { neighboursParameter, computeReliefWeights } from './weights'

const MAX_ANCHORS_PER_CLASS = 50

export const sRelieff = defineSelector({
  id: 's-relieff',
  parameters: z.strictObject({ neighbours: neighboursParameter }),
  source: 'Zhang G, Zhou C, Zhang T. [Article in Chinese on SC-ReliefF feature selection.]',
  fit(training, { neighbours }) {
    const weights = computeReliefWeights(training, selectSpreadAnchors(training), neighbours)
    return createSelection(weights, rankFeatures(weights))
  },
})

export function selectSpreadAnchors({
  frame,
  outcome,
  classCount,
  patients,
}: TrainingData): Int32Array {
  const { factors } = fitSpace(frame, 'euclidean', 'range')
  // A class of one patient has no hits, so it gives no anchors and must not limit the others'.
  const classes = groupIndicesByCode(outcome, classCount).filter((rows) =>
    hasMultiplePatients(rows, patients),
  )
  const count = Math.min(MAX_ANCHORS_PER_CLASS, ...classes.map((rows) => rows.length))
  const anchors = classes.flatMap((rows) => {
    const nearestFirst = argSortDescending(
      computeCentreDistances(frame, factors, rows).map((d) => -d),
    )
    return Array.from(
      { length: count },
      (_, i) => rows[nearestFirst[Math.floor((i * rows.length) / count)]],
    )
  })
  return Int32Array.from(anchors).sort()
}

/** The centre of a categorical feature is its level proportions; distinct levels lie 1 apart. */
function computeCentreDistances(
  frame: Frame,
  factors: Float64Array,
  rows: Int32Array,
): Float64Array {
  const squares = new Float64Array(rows.length)
  frame.features.forEach(({ levels }, feature) => {
    const values = gather(frame.columns[feature], rows)
    if (levels) {
      // Up to a constant, which leaves the order alone.
      const counts = countByCode(values, levels.length)
      for (let i = 0; i < rows.length; i++) squares[i] += 1 - counts[values[i]] / rows.length
    } else {
      const centre = mean(values)
      for (let i = 0; i < rows.length; i++)
        squares[i] += ((values[i] - centre) * factors[feature]) ** 2
    }
  })
  return squares
}
