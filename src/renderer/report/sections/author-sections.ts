// The sections that the author mostly writes, with what the run can contribute.
import en from '#locales/en/report/prose'
import { t } from '../../base/i18n'
import { createHeading, createParagraph, createProse } from '../../document/blocks'
import { markAuthorPrompt } from '../../document/inline'
import { listLimitations } from '../prose/limitations-text'
import { describePerformance } from '../prose/performance-text'
import { createAuthorPrompt } from '../prose/prompts'
import { formatModel, formatSetting, formatDevelopmentSubjects, formatTarget } from '../prose/terms'
import type { ReportSection } from './section'

const PREFIX = 'report.prose'

export const introductionSection: ReportSection = {
  id: 'introduction',
  build: ({ results }) => [
    createParagraph(createAuthorPrompt('background')),
    createParagraph(t(`${PREFIX}.aim`, { target: formatTarget(results) })),
  ],
}

export const discussionSection: ReportSection = {
  id: 'discussion',
  build(context) {
    const { results, candidate, report } = context
    const discrimination = { withCalibration: false }
    return [
      createHeading(t('report.discussion.findings')),
      createProse([
        t(`${PREFIX}.findings`, {
          model: formatModel(results, candidate.name),
          target: formatTarget(results),
          subjects: formatDevelopmentSubjects(report),
        }),
        describePerformance(formatSetting(results, candidate), candidate, discrimination)[0],
        ...report.validation.cohorts.map(
          ({ name, evaluation }) =>
            describePerformance(
              t(`${PREFIX}.settings.external`, { name }),
              evaluation,
              discrimination,
            )[0],
        ),
      ]),
      createParagraph(createAuthorPrompt('interpretation')),
      createHeading(t('report.discussion.limitations')),
      createProse([...listLimitations(context), createAuthorPrompt('limitations')]),
      createHeading(t('report.discussion.implications')),
      createProse([t('report.notice'), createAuthorPrompt('implications')]),
    ]
  },
}

export const declarationsSection: ReportSection = {
  id: 'declarations',
  isUnnumbered: true,
  build: () =>
    (Object.keys(en.declarations) as (keyof typeof en.declarations)[]).map((key) => ({
      ...createParagraph(markAuthorPrompt(t(`${PREFIX}.declarations.${key}.prompt`))),
      label: t(`${PREFIX}.declarations.${key}.label`),
    })),
}
