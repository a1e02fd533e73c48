import { createSyntheticData } from '../../support/synthetic'
import { benchStudy } from '../tuned-study'

const ESTIMATORS = {
  'sgd-svm': 'SGDClassifier',
  'naive-bayes': 'GaussianNB',
  lda: 'LinearDiscriminantAnalysis',
  perceptron: 'SGDClassifier, perceptron',
  'pls-da': 'PLSRegression',
  mlp: 'MLPClassifier',
}
const SHAPES = [
  { rows: 600, numeric: 30, informative: 10, classCount: 3 },
  { rows: 100, numeric: 5000, informative: 0, classCount: 2 },
  { rows: 20_000, numeric: 30, informative: 10, classCount: 2 },
]

for (const shape of SHAPES) {
  const training = createSyntheticData(shape)
  const isWide = shape.numeric > shape.rows
  // So few rows cannot find a few columns among thousands, so here many differ a little.
  if (isWide)
    for (const values of training.frame.columns.slice(0, 400))
      training.outcome.forEach((k, row) => (values[row] += 0.7 * k))
  for (const [method, name] of Object.entries(ESTIMATORS))
    await benchStudy(
      `${method}, tuned study, ${shape.rows} × ${shape.numeric}`,
      training,
      { model: { method } },
      {
        estimator: method === 'lda' && isWide ? `${name}, unshrunk` : name,
        // Where a fit is quick, much of the peer's time is GridSearchCV's own.
        alsoByHand: method === 'naive-bayes' || method === 'pls-da',
      },
    )
}
