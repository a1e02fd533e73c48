// The dense methods on tables other than those that their code was tuned on.
import { loadPublicTraining } from '../../support/public-data'
import { createSyntheticData } from '../../support/synthetic'
import { benchStudy } from '../tuned-study'

const TABLES = {
  WDBC: loadPublicTraining('breast-cancer-wdbc.csv'),
  SRBCT: loadPublicTraining('srbct.csv.gz'),
  '900 × 120': createSyntheticData({ rows: 900, numeric: 120, informative: 12, imbalance: 3 }),
  '12,000 × 5': createSyntheticData({ rows: 12_000, numeric: 5, imbalance: 2 }),
}

for (const [table, training] of Object.entries(TABLES)) {
  const isWide = training.frame.columns.length > training.frame.rowCount
  const isTall = training.frame.rowCount > 10_000
  const kernel = isTall ? 'linear' : 'rbf'
  for (const [model, estimator] of [
    [{ method: 'svm', kernel }, isTall ? 'LinearSVC' : 'SVC'],
    [{ method: 'lssvm', kernel }, isTall ? 'RidgeClassifier' : 'KernelRidge'],
    [{ method: 'knn' }, 'KNeighborsClassifier'],
    [{ method: 'lda' }, `LinearDiscriminantAnalysis${isWide ? ', unshrunk' : ''}`],
    [{ method: 'sgd-svm' }, 'SGDClassifier'],
  ] as const)
    await benchStudy(`${model.method}, tuned study, ${table}`, training, { model }, { estimator })
  // SRBCT's smallest class has too few rows in an inner fold for the peer's five neighbours.
  if (!isWide)
    await benchStudy(
      `smote and naive-bayes, tuned study, ${table}`,
      training,
      { rebalance: { method: 'smote' }, model: { method: 'naive-bayes' } },
      { estimator: 'GaussianNB' },
    )
}
