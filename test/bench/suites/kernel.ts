import { loadPublicTraining } from '../../support/public-data'
import { createSyntheticData } from '../../support/synthetic'
import { benchStudy } from '../tuned-study'

const TABLES = {
  dermatology: loadPublicTraining('dermatology.csv'),
  Pima: loadPublicTraining('pima-diabetes.csv'),
  Parkinson: loadPublicTraining('parkinson-speech.csv.gz'),
  prostate: loadPublicTraining('prostate.csv.gz'),
  '1,500 × 20': createSyntheticData({ rows: 1500, numeric: 20 }),
  '20,000 × 30': createSyntheticData({ rows: 20_000, numeric: 30 }),
}

for (const [method, kernel, table, estimator] of [
  ['svm', 'rbf', 'dermatology', 'SVC'],
  ['svm', 'rbf', 'Parkinson', 'SVC'],
  ['svm', 'rbf', 'prostate', 'SVC'],
  ['svm', 'rbf', '1,500 × 20', 'SVC'],
  ['svm', 'linear', 'Pima', 'SVC'],
  ['svm', 'linear', 'Parkinson', 'SVC'],
  ['svm', 'linear', '20,000 × 30', 'LinearSVC'],
  ['lssvm', 'rbf', 'dermatology', 'KernelRidge'],
  ['lssvm', 'rbf', 'Parkinson', 'KernelRidge'],
  ['lssvm', 'linear', '20,000 × 30', 'RidgeClassifier'],
] as const)
  await benchStudy(
    `${method}, ${kernel}, tuned study, ${table}`,
    TABLES[table],
    { model: { method, kernel } },
    // Where a fit is quick, much of the peer's time is GridSearchCV's own.
    { estimator, alsoByHand: table === 'dermatology' || estimator === 'RidgeClassifier' },
  )
