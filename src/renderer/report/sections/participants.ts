import { formatNumber, formatPercent } from '../../base/format'
import { t } from '../../base/i18n'
import { formatClassName } from '../../base/class-labels'
import { createProse, type FlowBlock, type FlowEntry } from '../../document/blocks'
import { listStatusGroups } from '../../document/censoring-notes'
import { withCrossReference } from '../../document/inline'
import { joinSentences } from '../../document/wording'
import { describeExclusion } from '../../prepare/describe-step'
import {
  countPartEvents,
  describeInclusion,
  describeMissingValues,
  describeOutcomeFrequency,
  describeSplit,
} from '../prose/participants-text'
import { describeFollowUp } from '../survival-text'
import type { ReportContext, ReportSection } from './section'

const PREFIX = 'report.prose.flow'
const EXCLUSION_REASONS = ['noOutcome', 'lostToFollowUp', 'incomplete', 'duplicate'] as const

export const participantsSection: ReportSection = {
  id: 'participants',
  build(context) {
    const { results, report } = context
    return [
      createProse([
        withCrossReference(joinSentences(describeInclusion(results)), 'flow'),
        ...describeFollowUp(results),
        withCrossReference(describeOutcomeFrequency(results), 'cohortCurve'),
        describeSplit(report),
        describeMissingValues(report),
      ]),
      createFlowDiagram(context),
    ]
  },
}

function createEntry(label: string, count: number): FlowEntry & { count: string } {
  return { label, count: t('report.flow.count', { count: formatNumber(count) }) }
}

function createFlowDiagram(context: ReportContext): FlowBlock {
  const { flow, patients } = context.results
  const analysed = createEntry(t(`${PREFIX}.analysed`), flow.analysed)
  if (patients < flow.analysed)
    analysed.count = t(`${PREFIX}.patients`, { rows: analysed.count, count: patients })
  const excluded = [
    ...(flow.exclusions ?? []).map((entry) => createEntry(describeExclusion(entry), entry.count)),
    ...EXCLUSION_REASONS.flatMap((reason) =>
      flow[reason] ? createEntry(t(`results.flow.${reason}`), flow[reason]) : [],
    ),
  ]
  const source = createEntry(t(`${PREFIX}.source`), flow.inTable)
  return {
    kind: 'flow',
    id: 'flow',
    title: t(`${PREFIX}.title`),
    excluded,
    stages: [[source], [analysed], listGroups(context)].filter(({ length }) => length > 0),
  }
}

/** The training and the test set if there is one split, and otherwise the outcome groups. */
function listGroups({ results, report: { split } }: ReportContext): FlowEntry[] {
  const { study, classes, classCounts, rows, measurements } = results
  if (split)
    return split.parts.map((part, index) => {
      const label = t(`report.characteristics.${index === 0 ? 'training' : 'test'}`)
      const entry = createEntry(label, part.rowCount)
      const count = countPartEvents(results, part)
      return count === null
        ? entry
        : { label, count: t(`${PREFIX}.events`, { rows: entry.count, count }) }
    })
  if (measurements) return []
  return (
    listStatusGroups(results)?.map(({ name, count }) => createEntry(name, count)) ??
    classes.map((name, classIndex) => {
      const { label, count } = createEntry(
        formatClassName(study.outcome, name),
        classCounts[classIndex],
      )
      const interval = formatPercent(classCounts[classIndex] / rows)
      return { label, count: t('shell.format.estimate', { value: count, interval }) }
    })
  )
}
