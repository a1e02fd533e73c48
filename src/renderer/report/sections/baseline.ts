// The baseline tables, by training and test set and by outcome.
import { formatClassName } from '../../base/class-labels'
import { t } from '../../base/i18n'
import { createProse } from '../../document/blocks'
import { withCrossReference } from '../../document/inline'
import { joinSentences, type Sentence } from '../../document/wording'
import { createCharacteristicsTables } from '../characteristics-table'
import { describeOutcomeDifferences, describeSplitDifferences } from '../prose/participants-text'
import type { ReportSection, SectionContext } from './section'

const PREFIX = 'report.characteristics'

const hasSplit = ({ results }: SectionContext): boolean =>
  results.study.validation.method === 'holdout'

function describeRepeatedRows({ results: { rows, patients } }: SectionContext): Sentence {
  return patients < rows && t(`${PREFIX}.perRow`)
}

export const splitBaselineSection: ReportSection = {
  id: 'splitBaseline',
  isApplicable: hasSplit,
  build(context) {
    const { characteristics } = context.report.split ?? {}
    if (!characteristics) return []
    const text = joinSentences(describeSplitDifferences(characteristics))
    return [
      createProse([withCrossReference(text, 'splitBaseline')]),
      ...createCharacteristicsTables({
        id: 'splitBaseline',
        title: t(`${PREFIX}.titles.split`),
        characteristics,
        groupNames: [t(`${PREFIX}.training`), t(`${PREFIX}.test`)],
        remarks: [describeRepeatedRows(context)],
      }),
    ]
  },
}

/** A continuous outcome has no groups, so its table describes all patients. */
export const baselineSection: ReportSection = {
  id: 'baseline',
  isApplicable: (context) => !context.results.measurements || !hasSplit(context),
  build(context) {
    const { study, classes, flow, measurements } = context.results
    const { characteristics } = context.report
    const groupNames = flow.censored
      ? (['noEvent', 'event', 'censored'] as const).map((key) => t(`censoring.groups.${key}`))
      : classes.map((name) => formatClassName(study.outcome, name))
    const text = joinSentences(describeOutcomeDifferences(characteristics))
    return [
      createProse([withCrossReference(text, 'baseline')]),
      ...createCharacteristicsTables({
        id: 'baseline',
        title: t(`${PREFIX}.titles.${measurements ? 'all' : 'outcome'}`),
        characteristics,
        groupNames: measurements ? [] : groupNames,
        remarks: [
          !!flow.censored && t(`${PREFIX}.censoredNotCompared`),
          describeRepeatedRows(context),
        ],
      }),
    ]
  },
}
