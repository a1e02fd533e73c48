// SMOTE (Chawla et al. 2002): a new row lies at random on the line from a row of a small class to
// one of its nearest neighbours in that class.
import { z } from 'zod'
import { sampleRowIndices } from '../../neighbours/sample'
import { findNearestWithin, listNeighbours, hasMultiplePatients } from '../../neighbours/search'
import { toPoints, type Points } from '../../neighbours/space'
import type { Random } from '../../numerics/random'
import { gather, createIndices } from '../../numerics/vectors'
import { defineSampler, type RebalancedData } from '../../contracts/method'
import type { TrainingData } from '../../table/frame'
import { drawEvenly, withSyntheticRows, type Batch } from './synthesis'
import { ratioParameter, requirePatients, listMinorityClasses, type MinorityClass } from './targets'

/** Past this many rows, neighbours come from a sample, so that time stays linear in rows. */
export const MAX_SEARCHED = 5000

export const smoteParameters = z.strictObject({
  ratio: ratioParameter,
  neighbours: z.int().min(1).max(100).default(5),
})

export const smote = defineSampler({
  id: 'smote',
  parameters: smoteParameters,
  source:
    'Chawla NV, Bowyer KW, Hall LO, Kegelmeyer WP. SMOTE: synthetic minority over-sampling ' +
    'technique. Journal of Artificial Intelligence Research 2002;16:321–357.',
  fit: (training, parameters, { random }) =>
    interpolateClasses(training, parameters, random, (minority) => [planWholeClass(minority)]),
})

/** Make `count` rows, each between one of `starts` and a neighbour in `referenceRows`. */
export interface SynthesisPlan {
  starts: Int32Array
  /** Holds rows of two patients or more. */
  referenceRows: Int32Array
  count: number
}

export function planWholeClass({ rows, shortfall }: MinorityClass): SynthesisPlan {
  return { starts: rows, referenceRows: rows, count: shortfall }
}

/** Shared by SMOTE and its variants, which differ only in `plan`. */
export function interpolateClasses(
  training: TrainingData,
  { ratio, neighbours }: z.infer<typeof smoteParameters>,
  random: Random,
  plan: (minority: MinorityClass, points: Points) => SynthesisPlan[],
): RebalancedData {
  const classes = listMinorityClasses(training, ratio)
  for (const minority of classes) requirePatients(training, minority, 2)
  const points = toPoints(training.frame, 'euclidean', 'standard')
  const batches = classes
    .flatMap((minority) => plan(minority, points))
    .map((synthesisPlan) =>
      interpolateRows(synthesisPlan, points, training.patients, neighbours, random),
    )
  return withSyntheticRows(training, batches)
}

function interpolateRows(
  { starts, referenceRows, count }: SynthesisPlan,
  points: Points,
  patients: Int32Array,
  neighbourCount: number,
  random: Random,
): Batch {
  const used = sampleRowIndices(starts, count, random)
  const sample = sampleRowIndices(referenceRows, MAX_SEARCHED, random)
  const neighbours = findNearestWithin(points, {
    count: neighbourCount,
    queryRows: used,
    referenceRows: hasMultiplePatients(sample, patients) ? sample : referenceRows,
    patients,
  })
  const lists = drawEvenly(createIndices(used.length), count, random)
  const seeds = gather(used, lists)
  const partners = lists.map((list) => {
    const nearest = listNeighbours(neighbours, list)
    return nearest[random.below(nearest.length)]
  })
  const steps = new Float64Array(count).map(() => random.uniform())
  return {
    seeds,
    fill(target, values, isCategorical) {
      for (let i = 0; i < count; i++) {
        const from = values[seeds[i]]
        const to = values[partners[i]]
        // All levels come from the nearer end, so that their combination is a real one too.
        target[i] = from + (isCategorical ? Math.round(steps[i]) : steps[i]) * (to - from)
      }
    },
  }
}
