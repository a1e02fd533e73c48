// What the wizard, the results and the report say about censored rows.
import { createMessage, type Message } from '#core/base/messages'
import { isRunRiskOverstated } from '#core/bedside/censoring-bias'
import type { CohortSummary } from '#core/study/summary'
import { formatNumber, formatPercent } from '../base/format'
import { t } from '../base/i18n'

export type StatusCounts = Pick<CohortSummary, 'classCounts' | 'kaplanMeierRisk'> & {
  flow: Pick<CohortSummary['flow'], 'censored'>
}

/** Null without censored rows, where each class's proportion of the rows is its risk. */
export function listStatusGroups(counts: StatusCounts): { name: string; count: number }[] | null {
  const { flow, classCounts, kaplanMeierRisk = NaN } = counts
  if (!flow.censored) return null
  const risk = formatPercent(kaplanMeierRisk)
  return [
    { name: t('censoring.groups.noEvent'), count: classCounts[0] },
    { name: t('censoring.groups.eventWithRisk', { risk }), count: classCounts[1] },
    { name: t('censoring.groups.censored'), count: flow.censored },
  ]
}

export function describeStatusCounts(counts: StatusCounts): string {
  const { flow, classCounts, kaplanMeierRisk = NaN } = counts
  return t('censoring.counts', {
    events: formatNumber(classCounts[1]),
    nonEvents: formatNumber(classCounts[0]),
    censored: formatNumber(flow.censored ?? 0),
    risk: formatPercent(kaplanMeierRisk),
  })
}

/** Empty unless version 1 excluded censored rows from this run. */
export function listCensoringBiasErrors(results: Pick<CohortSummary, 'flow'>): Message[] {
  if (!isRunRiskOverstated(results)) return []
  return [
    createMessage('censoring.overstatedRun', { count: formatNumber(results.flow.lostToFollowUp) }),
  ]
}
