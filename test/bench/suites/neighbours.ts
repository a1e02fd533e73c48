import { ALL_SAMPLERS } from '#core/methods/samplers/family'
import { createTestFitContext } from '../../support/context'
import { createSyntheticData } from '../../support/synthetic'
import { reportTiming, timeWork, timePeer } from '../harness'
import { benchStudy } from '../tuned-study'

const PEER_SAMPLERS = ['smote', 'borderline-smote']
const SHAPES = [
  { rows: 300, numeric: 20 },
  { rows: 150, numeric: 5000 },
  { rows: 5000, numeric: 30 },
]

for (const shape of SHAPES) {
  const name = `${shape.rows} × ${shape.numeric}`
  const training = createSyntheticData({ ...shape, imbalance: 2 })
  await benchStudy(
    `knn, tuned study, ${name}`,
    training,
    { model: { method: 'knn' } },
    { estimator: 'KNeighborsClassifier', alsoByHand: shape.numeric > shape.rows },
  )
  // The cheapest model is tuned after the sampler, so that the sampler's time shows.
  for (const method of PEER_SAMPLERS)
    await benchStudy(
      `${method} and naive-bayes, tuned study, ${name}`,
      training,
      { rebalance: { method }, model: { method: 'naive-bayes' } },
      { estimator: 'GaussianNB' },
    )
  for (const { id, parameters, fit } of ALL_SAMPLERS) {
    const label = `${id}, one fit, ${name}`
    const timing = await timeWork(
      () => fit(training, parameters.parse({}), createTestFitContext()),
      ({ origins }) => `${origins.length} rows`,
    )
    if (PEER_SAMPLERS.includes(id))
      reportTiming(
        label,
        timing,
        'imbalanced-learn',
        await timePeer('sampler.py', training, { method: id }),
      )
    else reportTiming(label, timing)
  }
}
