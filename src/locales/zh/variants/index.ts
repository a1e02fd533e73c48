import type en from '../../en/variants/index'
import paper from './paper'
import regression from './regression'
import regressionExplain from './regression-explain'
import { regressionModel, survivalModel } from './saved-model'
import survival from './survival'

export default {
  paper,
  regression: { ...regression, ...regressionModel, explain: regressionExplain },
  survival: { ...survival, ...survivalModel },
} satisfies typeof en
