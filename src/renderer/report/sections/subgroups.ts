import { createProse, withIds } from '../../document/blocks'
import { withCrossReference } from '../../document/inline'
import { createSubgroupFigure, createSubgroupTable } from '../../results/blocks/subgroups'
import { getOutcomeView } from '../../results/outcome-views'
import { describeSubgroupRange } from '../prose/performance-text'
import type { ReportSection } from './section'

/** A forest plot of more levels would be too small to read; the table still has them all. */
const MAX_PLOTTED_LEVELS = 40

export const subgroupsSection: ReportSection = {
  id: 'subgroups',
  isApplicable: ({ candidate }) => candidate.subgroups.length > 0,
  build({ candidate }) {
    const { subgroups } = candidate
    const [measure] = getOutcomeView(candidate).subgroupMetrics
    const fitsOnePlot = subgroups.flatMap(({ levels }) => levels).length <= MAX_PLOTTED_LEVELS
    const plots = fitsOnePlot
      ? [subgroups]
      : subgroups
          .filter(({ levels }) => levels.length <= MAX_PLOTTED_LEVELS)
          .map((group) => [group])
    const text = describeSubgroupRange(candidate)
    const blocks = withIds('subgroups', [
      createSubgroupTable(candidate, subgroups, measure),
      ...plots.map((groups) => createSubgroupFigure(candidate, groups, measure)),
    ])
    return [createProse([text && withCrossReference(text, 'subgroups')]), ...blocks]
  },
}
