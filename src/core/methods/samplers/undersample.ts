// Random undersampling: leaves out rows of each large class.
import { sampleRowIndices } from '../../neighbours/sample'
import { argMax, concatenate } from '../../numerics/vectors'
import { defineSampler } from '../../contracts/method'
import { takeTrainingRows } from '../../table/frame'
import { oversample } from './oversample'
import { measureClasses, requirePatients } from './targets'

/** Below this, next to nothing would be left of any class. */
const MIN_PATIENTS = 3

export const undersample = defineSampler({
  id: 'undersample',
  parameters: oversample.parameters,
  source: oversample.source,
  fit(training, { ratio }, { random }) {
    const classes = measureClasses(training)
    const smallest = classes[argMax(classes.map(({ totalWeight }) => -totalWeight))]
    requirePatients(training, smallest, MIN_PATIENTS)
    const maxWeight = smallest.totalWeight / ratio
    const samples = classes.map(({ rows, meanWeight }) =>
      sampleRowIndices(rows, Math.max(1, Math.round(maxWeight / meanWeight)), random),
    )
    const origins = concatenate(samples).sort()
    return { training: takeTrainingRows(training, origins), origins }
  },
})
