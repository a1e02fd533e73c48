// The model method of an unpenalised regression whose state is one linear model.
import { z } from 'zod'
import type { ModelMethod, Parameters } from '../../../contracts/method'
import { regressionPredictor, type WithInteractions } from '../../../predictors/interactions'
import type { LinearModel } from '../../../predictors/linear-model'
import type { OutcomeTypeId } from '../../../table/frame'
import { fitRegression, reportFitNotes } from './fit-regression'
import { defineRegression } from './interactions'
import { checkRegressionSize } from './reference-design'
import { computeRegressionDiagnostics } from './regression-findings'

interface PlainRegression {
  id: 'logistic' | 'linear' | 'fine-gray'
  outcomeType: OutcomeTypeId
  source: string
}

export function definePlainRegression({
  id,
  outcomeType,
  source,
}: PlainRegression): ModelMethod<Parameters, WithInteractions<LinearModel>> {
  return defineRegression<Parameters, LinearModel>(regressionPredictor, {
    id,
    parameters: z.strictObject({}),
    outcomeTypes: [outcomeType],
    source,
    checkSize: (shape) => checkRegressionSize({ ...shape, outcomeType }),
    fit: (training, _parameters, context) => reportFitNotes(fitRegression(training), context),
    findings(_model, training, _parameters, isSample) {
      const fit = fitRegression(training)
      const isCox = id === 'fine-gray' && !fit.design.family.riskSets?.competing
      return computeRegressionDiagnostics(isCox ? 'cox' : id, fit, isSample)
    },
  })
}
