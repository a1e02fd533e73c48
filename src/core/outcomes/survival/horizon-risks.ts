import { estimateEventRisk, type SurvivalFollowUp } from '../../table/censoring'
import { computeStatusCodes } from '../classification/horizon'

/** The Kaplan-Meier or Aalen-Johansen risk at each horizon. */
export function estimateHorizonRisks(survivalFollowUp: SurvivalFollowUp): number[] {
  return survivalFollowUp.horizons.map((horizon) => {
    const followUp = { ...survivalFollowUp, horizon }
    return estimateEventRisk({ outcome: computeStatusCodes(followUp, followUp.events), followUp })
  })
}
