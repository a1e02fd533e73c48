// The boosters that need no neighbour search, beside LightGBM.
import { loadPublicTraining } from '../../support/public-data'
import { createSyntheticData } from '../../support/synthetic'
import { benchAgainstLightGbm, loadParkinsonByPerson } from '../beside-lightgbm'

await benchAgainstLightGbm('Parkinson', loadParkinsonByPerson(), [
  'logitboost',
  'adaboost',
  'gentleboost',
  'rboost',
])
await benchAgainstLightGbm('Arcene', loadPublicTraining('arcene.csv.gz'))
await benchAgainstLightGbm('leukemia', loadPublicTraining('leukemia.csv.gz'))
await benchAgainstLightGbm('heart', loadPublicTraining('heart-statlog.csv'))
await benchAgainstLightGbm('dermatology', loadPublicTraining('dermatology.csv'))
await benchAgainstLightGbm(
  '100,000 × 50',
  createSyntheticData({ rows: 100_000, numeric: 50, informative: 10 }),
)
await benchAgainstLightGbm('SRBCT', loadPublicTraining('srbct.csv.gz'))
await benchAgainstLightGbm('credit', loadPublicTraining('credit-approval.csv'))
await benchAgainstLightGbm('mushroom', loadPublicTraining('mushroom.csv'))
const rare = createSyntheticData({ rows: 20_000, numeric: 15, categorical: 5, imbalance: 6 })
await benchAgainstLightGbm('20,000 × 20 with a rare outcome', rare)
