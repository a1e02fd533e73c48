// Random oversampling: copies rows of each small class.
import { z } from 'zod'
import { concatenate, createIndices } from '../../numerics/vectors'
import { defineSampler } from '../../contracts/method'
import { takeTrainingRows } from '../../table/frame'
import { drawEvenly } from './synthesis'
import { ratioParameter, listMinorityClasses } from './targets'

export const oversample = defineSampler({
  id: 'oversample',
  parameters: z.strictObject({ ratio: ratioParameter }),
  source:
    'He H, Garcia EA. Learning from imbalanced data. IEEE Transactions on Knowledge and Data ' +
    'Engineering 2009;21:1263–1284.',
  fit(training, { ratio }, { random }) {
    const copies = listMinorityClasses(training, ratio).map(({ rows, shortfall }) =>
      drawEvenly(rows, shortfall, random),
    )
    const origins = concatenate([createIndices(training.frame.rowCount), ...copies])
    return { training: takeTrainingRows(training, origins), origins }
  },
})
