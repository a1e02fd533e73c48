// Cox regression with Efron's ties, optionally stratified. Under competing events it has a model
// for each cause-specific hazard, and combines the two into absolute risk.
import { z } from 'zod'
import { catchUserError, createMessage, formatQuotedList, UserError } from '../../../base/messages'
import { countByCode, sum, sumByCode } from '../../../numerics/vectors'
import { coxPredictor, type CoxModel } from '../../../predictors/cox-model'
import { getSurvivalFollowUp } from '../../../table/censoring'
import { getTermName } from '../../../table/design'
import { takeFeatures, type TrainingData } from '../../../table/frame'
import { buildHazardCurves } from './cox-baselines'
import { fitRegression, reportFitNotes, type RegressionFit } from './fit-regression'
import { defineRegression } from './interactions'
import { checkRegressionSize } from './reference-design'
import { computeRegressionDiagnostics, estimateCoefficients } from './regression-findings'

const parameters = z.strictObject({ strata: z.string().min(1).optional() })

export const cox = defineRegression<z.infer<typeof parameters>, CoxModel>(coxPredictor, {
  id: 'cox',
  parameters,
  outcomeTypes: ['survival'],
  source:
    'Cox DR. Regression models and life-tables. Journal of the Royal Statistical Society, ' +
    'Series B 1972;34(2):187–220.',
  checkSize: checkRegressionSize,

  fit(training, { strata }, context) {
    const { event, competing, strataFeature } = fitCauses(training, strata)
    const model = reportFitNotes(event, context)
    if (!competing && strataFeature === undefined) return model
    if (competing?.design.terms.length === 0 && event.design.terms.length > 0)
      context.note(createMessage('methods.cox.notes.fewCompetingEvents'))
    return buildHazardCurves(competing ? [event, competing] : [event], strataFeature)
  },

  findings(_model, training, { strata }, isSample) {
    const { event, competing } = fitCauses(training, strata)
    return {
      ...computeRegressionDiagnostics('cox', event, isSample),
      ...(competing && { competing: estimateCoefficients(competing, isSample) }),
    }
  },
})

/** Each cause's fit treats the other cause as censoring. */
function fitCauses(
  training: TrainingData,
  strata: string | undefined,
): { event: RegressionFit; competing: RegressionFit | null; strataFeature: number | undefined } {
  const { competing: competingEvents, ...followUp } = getSurvivalFollowUp(training)
  const strataFeature = strata === undefined ? undefined : findStrataFeature(training, strata)
  const event = fitRegression({ ...training, followUp }, strataFeature)
  if (!competingEvents || sum(competingEvents) === 0)
    return { event, competing: null, strataFeature }

  const competingTraining = { ...training, followUp: { ...followUp, events: competingEvents } }
  const competing = catchUserError(() => fitRegression(competingTraining, strataFeature))
  if (!(competing instanceof UserError)) return { event, competing, strataFeature }
  // Too few competing events for the predictors have little effect on risk: a baseline suffices.
  const frame = takeFeatures(training.frame, strataFeature === undefined ? [] : [strataFeature])
  const baselineOnly = fitRegression(
    { ...competingTraining, frame },
    strataFeature === undefined ? undefined : 0,
  )
  return { event, competing: baselineOnly, strataFeature }
}

/** Throws a `UserError` unless `name` is a categorical predictor with an event in each level. */
export function findStrataFeature(training: TrainingData, name: string): number {
  const { features, columns } = training.frame
  const feature = features.findIndex((candidate) => candidate.name === name && candidate.levels)
  const levels = features[feature]?.levels
  if (!levels) throw new UserError('methods.cox.errors.unknownStrata', { column: name })
  const rowCounts = countByCode(columns[feature], levels.length)
  const events = Float64Array.from(getSurvivalFollowUp(training).events)
  const eventCounts = sumByCode(columns[feature], levels.length, events)
  const emptyLevels = [...levels.keys()].filter(
    (level) => rowCounts[level] > 0 && eventCounts[level] === 0,
  )
  if (emptyLevels.length > 0)
    throw new UserError('methods.cox.errors.stratumWithoutEvents', {
      terms: formatQuotedList(
        emptyLevels.map((level) => getTermName(features, { feature, level })),
      ),
      rows: sum(emptyLevels.map((level) => rowCounts[level])),
    })
  return feature
}
