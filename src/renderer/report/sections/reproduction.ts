import { createHeading, createParagraph } from '../../document/blocks'
import { formatDate } from '../../base/format'
import { t } from '../../base/i18n'
import { formatStudyForReport } from '../study-text'
import type { ReportSection } from './section'

export const reproductionSection: ReportSection = {
  id: 'reproduction',
  build({ report, results: { dataHash, appVersion, createdAt, study } }) {
    const facts = [
      { label: t('report.reproduction.file'), text: report.source.fileName },
      { label: t('report.reproduction.hash'), text: dataHash },
      { label: t('report.reproduction.seed'), text: String(study.seed) },
      { label: t('report.reproduction.version'), text: appVersion },
      { label: t('report.reproduction.date'), text: formatDate(createdAt) },
    ]
    const { text, isComplete } = formatStudyForReport(report)
    return [
      { kind: 'facts', facts },
      createParagraph(t('report.reproduction.hashHint'), 'muted'),
      createHeading(t('report.reproduction.study')),
      createParagraph(t(`report.reproduction.${isComplete ? 'how' : 'shortened'}`), 'lead'),
      { kind: 'code', text },
    ]
  },
}
