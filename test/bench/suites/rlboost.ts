// RLBoost beside LightGBM, alone and with scikit-learn's search for each row's five neighbours.
import { loadPublicTraining } from '../../support/public-data'
import { benchAgainstLightGbm, loadParkinsonByPerson } from '../beside-lightgbm'

const tables = {
  Parkinson: loadParkinsonByPerson(),
  Arcene: loadPublicTraining('arcene.csv.gz'),
  heart: loadPublicTraining('heart-statlog.csv'),
  dermatology: loadPublicTraining('dermatology.csv'),
  credit: loadPublicTraining('credit-approval.csv'),
}
for (const [name, table] of Object.entries(tables))
  await benchAgainstLightGbm(name, table, ['rlboost'])
