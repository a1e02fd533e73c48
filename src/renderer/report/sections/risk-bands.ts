import type { ModelRiskBands } from '#core/model/risk-bands'
import { t } from '../../base/i18n'
import { createParagraph } from '../../document/blocks'
import { withCrossReference } from '../../document/inline'
import { joinSentences } from '../../document/wording'
import { createBandTable } from '../../risk-bands/band-table'
import type { ReportSection } from './section'

export const riskBandsSection: ReportSection = {
  id: 'riskBands',
  isApplicable: ({ candidate }) => candidate.riskBands !== undefined,
  build: ({ candidate, results }) => [
    createParagraph(
      joinSentences([
        withCrossReference(t('riskBands.method'), 'riskBands'),
        results.study.horizon && t('riskBands.censoring'),
      ]),
    ),
    { ...createBandTable(candidate.riskBands as ModelRiskBands), id: 'riskBands' },
  ],
}
