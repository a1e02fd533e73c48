// The recommended study against tuned glmnet, ranger and LightGBM, on every public table.
import { mean } from '#core/numerics/vectors'
import type { Experiment, Section } from '../experiment'
import { formatFixed, formatList, formatSigned, formatTable } from '../markdown'
import type { Difference } from '../statistics'
import { PUBLIC_TABLES, TABLES, type TableId } from '../tables'
import { compareWithPeers, type PeerComparison, type BenchmarkEntry } from './defaults/contest'

const COMPARISON_MODULE_URL = new URL('defaults/contest.ts', import.meta.url).href

export default {
  async run({ quick, compute }) {
    const tables = (quick ? ['heart'] : Object.keys(PUBLIC_TABLES)) as TableId[]
    const comparisons = await Promise.all(
      tables.map((table) => compute(COMPARISON_MODULE_URL, compareWithPeers, { table, quick })),
    )
    const study = { preprocess: { missingIndicator: true } }
    const table = quick ? 'heart' : 'support2'
    return {
      contests: comparisons,
      withIndicators: await compute(COMPARISON_MODULE_URL, compareWithPeers, {
        table,
        study,
        quick,
      }),
    }
  },
  render: renderSection,
} satisfies Experiment<BenchmarkResults>

interface BenchmarkResults {
  contests: PeerComparison[]
  /** On the table with the most missing values, with missingness indicators to match LightGBM. */
  withIndicators: PeerComparison
}

const formatMetrics = ({ auc, brier }: BenchmarkEntry) =>
  `${formatFixed(auc, 3)} / ${formatFixed(brier, 3)}`
const formatWithInterval = ({ value, low, high }: Difference) =>
  low === high
    ? formatSigned(value, 3)
    : `${formatSigned(value, 3)} (${formatSigned(low, 3)} to ${formatSigned(high, 3)})`

function formatRow(comparison: PeerComparison): string[] {
  const { winner, correctedAuc, peers, gaps: differences } = comparison
  return [
    TABLES[comparison.table].title,
    `\`${winner.name}\``,
    formatMetrics(winner),
    formatFixed(correctedAuc, 3),
    ...peers.map(formatMetrics),
    formatWithInterval(differences.auc),
    formatWithInterval(differences.brier),
  ]
}

function formatAverages(comparisons: PeerComparison[]): string {
  const formatMeanMetrics = (getEntry: (comparison: PeerComparison) => BenchmarkEntry) =>
    formatMetrics({
      name: '',
      auc: mean(comparisons.map((comparison) => getEntry(comparison).auc)),
      brier: mean(comparisons.map((comparison) => getEntry(comparison).brier)),
    })
  const peers = comparisons[0].peers.map(
    ({ name }, index) =>
      `${formatMeanMetrics((comparison) => comparison.peers[index])} for ${name}`,
  )
  const corrected = formatFixed(mean(comparisons.map(({ correctedAuc }) => correctedAuc)), 3)
  const formatMeanDifference = (measure: 'auc' | 'brier') =>
    formatSigned(mean(comparisons.map(({ gaps: differences }) => differences[measure].value)), 3)
  return `Averaged over the tables, AUC / Brier score is ${formatMeanMetrics(({ winner }) => winner)} for Auscult (corrected AUC ${corrected}), against ${formatList(peers)}. The mean gap to each table's best
    peer is ${formatMeanDifference('auc')} in AUC and ${formatMeanDifference('brier')} in Brier score.`
}

function renderSection({ contests: comparisons, withIndicators }: BenchmarkResults): Section {
  const peers = comparisons[0].peers.map(({ name }) => name)
  const header = [
    'Table',
    'Best candidate',
    'Auscult',
    'Corrected AUC',
    ...peers,
    'AUC gap',
    'Brier gap',
  ]
  return {
    title: 'The recommended study',
    claims: [],
    blocks: [
      `The [recommended study](methods/pipeline.md#the-recommended-set) runs with its defaults, on one 10-fold
      split of whole patients, and the peers get the same folds. Each peer is tuned inside the training
      rows by its script in \`test/replication/peers\`: glmnet over α and λ, ranger over mtry and node
      size, and LightGBM over leaves and rounds. On support2, the columns known only later are left out.`,
      `Each cell is AUC / Brier score. A gap is Auscult's value less that of the peer which is best by that measure,
      with its paired 95% interval. Auscult's best candidate and the best peer are both selected on the test folds, so both are optimistic; the corrected AUC allows for that in Auscult. These tables also informed the defaults,
      so they are no independent test of them.`,
      formatTable(header, comparisons.map(formatRow)),
      formatAverages(comparisons),
      `LightGBM learns from which cells are missing. Auscult does not by default, since that reflects
      which tests one hospital orders, and a blank at the bedside would then move the risk. With
      \`missingIndicator\`, the best candidate on ${TABLES[withIndicators.table].title} has
      ${formatMetrics(withIndicators.winner)}, and the gaps are ${formatWithInterval(withIndicators.gaps.auc)} and
      ${formatWithInterval(withIndicators.gaps.brier)}.`,
    ],
  }
}
