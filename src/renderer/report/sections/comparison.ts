import { translateMessage } from '../../base/i18n'
import { createProse } from '../../document/blocks'
import { withCrossReference } from '../../document/inline'
import { createBaselineTable } from '../../results/blocks/differences'
import { createLeaderboard } from '../../results/blocks/leaderboard'
import { getOutcomeView } from '../../results/outcome-views'
import { listFailures } from '../../results/summary/notes'
import { describeBaselineGain, describeRanking } from '../prose/performance-text'
import type { ReportSection } from './section'

export const comparisonSection: ReportSection = {
  id: 'comparison',
  isApplicable: ({ results }) => results.candidates.length + results.failures.length > 1,
  build(context) {
    const { results, candidate } = context
    const { candidates, comparison } = results
    const [ranking, ...choice] = describeRanking(context)
    const gain = describeBaselineGain(context)
    const { printedLeaderboardMetrics } = getOutcomeView(candidate)
    const leaderboard = createLeaderboard(candidates, comparison, printedLeaderboardMetrics)
    const baselineTable = createBaselineTable(comparison)
    return [
      createProse([
        ranking && withCrossReference(ranking, 'leaderboard'),
        ...choice,
        gain && withCrossReference(gain, 'baselineGain', 'baselineGainFigure'),
        ...listFailures(results).map(translateMessage),
      ]),
      // The prose gives the conclusions, and a manuscript has no timings.
      {
        ...leaderboard,
        id: 'leaderboard',
        before: [],
        columns: leaderboard.columns.filter(({ key }) => key !== 'seconds'),
      },
      baselineTable && { ...baselineTable, id: 'baselineGain' },
    ]
  },
}
