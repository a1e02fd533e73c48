import { createProse, withIds } from '../../document/blocks'
import { withCrossReference } from '../../document/inline'
import { createRiskGroupBlocks } from '../../results/blocks/risk-groups'
import { describeRiskGroupRisks } from '../prose/performance-text'
import type { ReportSection } from './section'

export const riskGroupsSection: ReportSection = {
  id: 'riskGroups',
  isApplicable: ({ candidate }) => candidate.survival !== undefined,
  build({ candidate }) {
    const text = describeRiskGroupRisks(candidate)
    const blocks = withIds('riskGroups', createRiskGroupBlocks(candidate))
    return [createProse([text && withCrossReference(text, 'riskGroups')]), ...blocks]
  },
}
