// The elastic net as the app fits it, with a count of the fits that use each coefficient.
import { toEquation, type LinearModel } from '#core/predictors/linear-model'
import type { RunPlan } from '#core/run/plan'
import { fitNested } from './fit'
import { createSplits } from './in-folds'
import { createEmptyResult, recordPredictions } from './tested'

export function fitNestedNet(plan: RunPlan, repeat: number) {
  const { training: fullSample, classes } = plan.cohort
  const nested = createEmptyResult(fullSample)
  /** By class, the name of each non-zero term of each fit. */
  const selectedTerms = Object.fromEntries(classes.map((name): [string, string[]] => [name, []]))
  for (const { scope: context, training, rows, test } of createSplits(plan, repeat)) {
    const { fitted, risks } = fitNested(training, test, plan.candidates[0], context)
    recordPredictions(nested, fullSample, rows, risks)
    const { terms } = toEquation(fitted.model?.state as LinearModel, fitted.features)
    for (const { name, coefficients } of terms)
      classes.forEach((label, k) => coefficients[k] !== 0 && selectedTerms[label].push(name))
  }
  return { nested, used: selectedTerms }
}
