import { sum } from '#core/numerics/vectors'
import { fsSrc } from '#core/methods/selectors/sparse/fs-src'
import { createTestFitContext } from '../../support/context'
import { loadPublicTraining } from '../../support/public-data'
import { createSyntheticData } from '../../support/synthetic'
import { reportTiming, timeWork, timePeer } from '../harness'

for (const [name, training] of Object.entries({
  gastro: loadPublicTraining('gastro-lesions.csv'),
  leukemia: loadPublicTraining('leukemia.csv.gz'),
  prostate: loadPublicTraining('prostate.csv.gz'),
  Arcene: loadPublicTraining('arcene.csv.gz'),
  Parkinson: loadPublicTraining('parkinson-speech.csv.gz'),
  '3,000 × 60': createSyntheticData({ rows: 3000, numeric: 60 }),
})) {
  const timing = await timeWork(
    () => fsSrc.fit(training, fsSrc.parameters.parse({}), createTestFitContext()),
    ({ keptCount, scores }) => `${keptCount} kept, ‖a‖₁ ${sum(scores).toFixed(3)}`,
  )
  reportTiming(
    `fs-src, ${name}`,
    timing,
    'scikit-learn LARS',
    await timePeer('sparse.py', training),
  )
}
