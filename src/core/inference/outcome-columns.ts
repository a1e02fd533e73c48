// The outcome as predictors of an imputation model.
import { estimateLogBaseline } from '../survival/partial-likelihood'
import { createRiskSets } from '../survival/risk-sets'
import type { RowLabels } from '../table/frame'

/** For survival, each cause's indicator and Nelson-Aalen hazard (White and Royston, Stat Med, 2009). */
export function listOutcomeColumns({
  outcome,
  classCount,
  followUp,
  values,
}: RowLabels): Float64Array[] {
  if (values) return [values]
  if (!followUp)
    return Array.from({ length: classCount - 1 }, (_, k) =>
      Float64Array.from(outcome, (label) => Number(label === k + 1)),
    )
  const { times, events = outcome, competing } = followUp
  const sortedTimes = [...new Set(times.toSorted())]
  return (competing ? [events, competing] : [events]).flatMap((causeEvents) => {
    const riskSets = createRiskSets({ times, events: causeEvents })
    const logHazards = estimateLogBaseline(riskSets, new Float64Array(times.length), sortedTimes)
    const hazardByTime = new Map(
      sortedTimes.map((time, index) => [time, Math.exp(logHazards[index])]),
    )
    return [Float64Array.from(causeEvents), times.map((time) => hazardByTime.get(time) as number)]
  })
}
