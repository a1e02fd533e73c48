// Elastic-net regression (logistic, symmetric multinomial, Cox or linear), with glmnet's conventions:
// minimises −(1/N) · log-likelihood + λ · Σ[(1 − α)/2 · β² + α · |β|] over standardised columns.
import { z } from 'zod'
import { regressionPredictor } from '../../../predictors/interactions'
import type { LinearModel } from '../../../predictors/linear-model'
import { OUTCOME_TYPE_IDS } from '../../../table/frame'
import { defineRegression } from './interactions'
import { computeNetDiagnostics } from './net-findings'
import { NetPath, type NetSetting } from './net-path'

const parameters = z.strictObject({
  alpha: z.number().min(0).max(1).default(0.5),
  lambda: z.number().min(1e-10).max(1e6).optional(),
})
type NetParameters = z.infer<typeof parameters>

export const elasticNet = defineRegression<NetParameters, LinearModel>(regressionPredictor, {
  id: 'elastic-net',
  parameters,
  outcomeTypes: OUTCOME_TYPE_IDS,
  source:
    'Friedman J, Hastie T, Tibshirani R. Regularization paths for generalized linear models via ' +
    'coordinate descent. Journal of Statistical Software 2010;33(1):1–22.',
  settingsFormPath: true,

  settings: (training, inputParameters) =>
    inputParameters.lambda === undefined
      ? new NetPath(training).settings(inputParameters.alpha)
      : [inputParameters],
  fit: (training, setting) => new NetPath(training).fitAt(requireLambda(setting)),
  fitAllSettings: (training, settings) => new NetPath(training).walk(settings.map(requireLambda)),
  findings: (model, training, setting) =>
    computeNetDiagnostics(model, training, requireLambda(setting)),
})

function requireLambda({ alpha, lambda }: NetParameters): NetSetting {
  if (lambda === undefined)
    throw new Error('elasticNet: lambda is undefined; pass a parameter set returned by settings().')
  return { alpha, lambda }
}
