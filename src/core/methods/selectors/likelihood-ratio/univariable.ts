// Keeps each predictor whose own regression has a P value below a threshold.
import { z } from 'zod'
import { defineSelector, type FitDiagnostics } from '../../../contracts/method'
import { OUTCOME_TYPE_IDS } from '../../../table/frame'
import { compareTests, NestedModels, selectByTests, type PredictorTest } from './nested-models'

const MAX_LISTED = 1000

export interface UnivariableDiagnostics extends FitDiagnostics {
  kind: 'univariable'
  /** The lowest P values first; up to 1,000. */
  tests: (PredictorTest & { name: string })[]
}

export const univariable = defineSelector({
  id: 'univariable',
  parameters: z.strictObject({ threshold: z.number().gt(0).max(1).default(0.05) }),
  outcomeTypes: OUTCOME_TYPE_IDS,
  source: 'Hosmer DW, Lemeshow S, Sturdivant RX. Applied Logistic Regression. 3rd ed. Wiley; 2013.',

  fit(training, { threshold }) {
    const models = new NestedModels(training)
    const nullFit = models.fit([])
    const tests = new Map(
      models.predictors.map((name) => [name, models.test(nullFit, models.fit([name]))]),
    )
    const findings: UnivariableDiagnostics = {
      kind: 'univariable',
      tests: Array.from(tests, ([name, test]) => ({ name, ...test }))
        .sort(compareTests)
        .slice(0, MAX_LISTED),
    }
    const isKept = (name: string): boolean => (tests.get(name)?.p ?? 1) < threshold
    return { ...selectByTests(training.frame.features, tests, isKept), findings }
  },
})
