import { t } from '../../base/i18n'
import { createParagraph } from '../../document/blocks'
import { withCitation } from '../../document/inline'
import { createSupplementaryBlocks } from '../../results/blocks/supplementary-statistics'
import { SOURCES } from '../references'
import type { ReportSection } from './section'

export const supplementaryStatisticsSection: ReportSection = {
  id: 'supplementaryStatistics',
  isApplicable: ({ candidate }) => !!candidate.hosmerLemeshow,
  build({ results, candidate }) {
    const [test, reclassification] = createSupplementaryBlocks(results, candidate)
    if (reclassification.kind !== 'table') return [test]
    const method = withCitation(t('supplementary.method'), SOURCES.reclassification)
    return [test, createParagraph(method), reclassification]
  },
}
