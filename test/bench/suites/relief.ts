import { RELIEF_SELECTORS } from '#core/methods/selectors/relief/family'
import { createTestFitContext } from '../../support/context'
import { lacksPublicData, loadPublicTraining } from '../../support/public-data'
import { createSyntheticData } from '../../support/synthetic'
import { reportTiming, timeWork, timePeer } from '../harness'

// skrebate takes every row as an anchor, so it is timed only where ReliefF here does too. It also
// weighs differently once any column is two-valued, so Parkinson goes without gender.
const tables = [
  { name: '300 × 20', training: createSyntheticData({ rows: 300, numeric: 20 }), hasPeer: true },
  { name: '60 × 2,000', training: createSyntheticData({ rows: 60, numeric: 2000 }), hasPeer: true },
  { name: '20,000 × 30', training: createSyntheticData({ rows: 20_000, numeric: 30 }) },
  ...(lacksPublicData
    ? []
    : [
        {
          name: 'Parkinson',
          training: loadPublicTraining('parkinson-speech.csv.gz', { without: ['id', 'gender'] }),
          hasPeer: true,
        },
      ]),
]

for (const { name, training, hasPeer } of tables)
  for (const method of RELIEF_SELECTORS) {
    const timing = await timeWork(
      () => method.fit(training, method.parameters.parse({}), createTestFitContext()),
      ({ scores, keptCount }) =>
        method.id === 'relieff'
          ? `largest weight ${Math.max(...scores).toFixed(4)}`
          : `kept ${keptCount}`,
    )
    const label = `${method.id}, ${name}`
    if (method.id === 'relieff' && hasPeer)
      reportTiming(label, timing, 'skrebate', await timePeer('relief.py', training))
    else reportTiming(label, timing)
  }
