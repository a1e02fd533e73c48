// Wording for one outcome type. `variants.<outcome type>.<code>` replaces the text of `<code>` on
// a page of that type, and may use any of that code's values. `variants.paper.<code>` does so in
// a manuscript, unless the outcome type has its own text.
import paper from './paper'
import regression from './regression'
import regressionExplain from './regression-explain'
import { regressionModel, survivalModel } from './saved-model'
import survival from './survival'

export default {
  paper,
  regression: { ...regression, ...regressionModel, explain: regressionExplain },
  survival: { ...survival, ...survivalModel },
}
