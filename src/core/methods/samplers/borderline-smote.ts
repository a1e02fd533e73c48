// Borderline-SMOTE1 (Han, Wang and Mao 2005): SMOTE from only those rows of a small class whose
// neighbours are at least half, but not all, of other classes.
import { z } from 'zod'
import { createMessage } from '../../base/messages'
import { sampleRowIndices } from '../../neighbours/sample'
import { findNearestWithin, listNeighbours } from '../../neighbours/search'
import { createIndices } from '../../numerics/vectors'
import { defineSampler } from '../../contracts/method'
import { MAX_SEARCHED, interpolateClasses, smoteParameters, planWholeClass } from './smote'

export const borderlineSmote = defineSampler({
  id: 'borderline-smote',
  parameters: smoteParameters.extend({ borderNeighbours: z.int().min(2).max(100).default(10) }),
  source:
    'Han H, Wang WY, Mao BH. Borderline-SMOTE: a new over-sampling method in imbalanced data ' +
    'sets learning. International Conference on Intelligent Computing 2005:878–887.',
  fit(training, parameters, { random, note }) {
    const { outcome, patients } = training
    const referenceRows = sampleRowIndices(createIndices(outcome.length), MAX_SEARCHED, random)
    return interpolateClasses(training, parameters, random, (minority, points) => {
      const { rows, classIndex } = minority
      const count = parameters.borderNeighbours
      const neighbours = findNearestWithin(points, {
        count,
        queryRows: rows,
        referenceRows,
        patients,
      })
      const border = rows.filter((_, list) => {
        const nearest = listNeighbours(neighbours, list)
        const otherClassCount = nearest.filter((row) => outcome[row] !== classIndex).length
        return otherClassCount >= nearest.length / 2 && otherClassCount < nearest.length
      })
      if (border.length > 0) return [{ ...planWholeClass(minority), starts: border }]
      note(createMessage('methods.borderline-smote.notes.noBorder', { classIndex }))
      return [planWholeClass(minority)]
    })
  },
})
