// When a multivariable regression has no ratios worth reporting: Firth's penalty would then set
// them, rather than the rows.
import { createMessage, type Message } from '../../base/messages'
import type { RegressionFit } from '../../methods/models/regression/fit-regression'
import { countByCode, sum } from '../../numerics/vectors'
import { getSurvivalFollowUp } from '../../table/censoring'
import { listDesignTerms } from '../../table/design'
import type { Frame, TrainingData } from '../../table/frame'

/** A few rare levels may diverge while the other ratios stay meaningful. */
const MAX_DIVERGENT = { count: 10, proportion: 0.5 }

/** Null unless the terms of `frame` outnumber the events, or the rows of the smallest class. */
export function checkEventsPerTerm(rows: TrainingData, frame: Frame): Message | null {
  if (rows.outcomeType === 'regression') return null
  const eventCount =
    rows.outcomeType === 'survival'
      ? sum(getSurvivalFollowUp(rows).events)
      : Math.min(...countByCode(rows.outcome, rows.classCount).filter(Boolean))
  const features = frame.features.map((feature) => ({ ...feature, omitsFirstLevel: true }))
  const termCount = listDesignTerms(features).length
  return termCount > eventCount
    ? createMessage('coefficients.table.tooFewEvents', { termCount, eventCount })
    : null
}

/** Null unless most maximum-likelihood coefficients are infinite. */
export function checkSeparation({ separation, design }: RegressionFit): Message | null {
  const limit = Math.max(MAX_DIVERGENT.count, MAX_DIVERGENT.proportion * design.terms.length)
  return separation && separation.divergentColumns.length > limit
    ? createMessage('coefficients.table.separatedJointly')
    : null
}
