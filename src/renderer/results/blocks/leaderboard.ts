// The leaderboard's rows, columns and the sentences above it.
import { formatQuotedList, createMessage, type Message } from '#core/base/messages'
import {
  getRankingMetrics,
  getSelectionCorrectedEstimate,
  type Comparison,
  type RankedCandidate,
} from '#core/metrics/comparison'
import type { Metrics } from '#core/metrics/evaluation'
import type { MetricId } from '#core/metrics/registry'
import { createNumberColumn } from '../../components/columns'
import { createCallout, type TableBlock } from '../../document/blocks'
import { formatDecimal, formatDuration, formatEstimate } from '../../base/format'
import { t } from '../../base/i18n'
import { type Evaluated, getTestMetrics } from '../metric-labels'
import {
  createEstimateTable,
  createDifferenceColumns,
  type EstimateColumn,
  createMetricColumn,
  createNameColumn,
} from './estimates'

export type TimedEvaluation = Evaluated & { seconds: number }

export interface LeaderboardRow extends RankedCandidate {
  metrics: Metrics
  seconds: number
  /** A classifier beside survival models that predict further horizons. */
  isPrimaryHorizonOnly: boolean
}

/** `measures` are shown beside the primary metric. */
export function createLeaderboard(
  candidates: readonly TimedEvaluation[],
  comparison: Comparison,
  measures: readonly MetricId[],
): TableBlock {
  const rows = listLeaderboardRows(candidates, comparison)
  const isOutOfBag = candidates.some(({ optimism }) => optimism)
  return createEstimateTable({
    title: t('results.leaderboard.title'),
    hint: t(isOutOfBag ? 'results.leaderboard.outOfBag' : 'results.leaderboard.hint'),
    style: 'leaderboard',
    before: [createCallout(listConclusions(comparison))],
    columns: createLeaderboardColumns(measures, comparison),
    rows,
    highlight: ({ name }) => rows.length > 1 && name === comparison.recommended,
  })
}

export function listLeaderboardRows(
  candidates: readonly TimedEvaluation[],
  { ranking }: Comparison,
): LeaderboardRow[] {
  const hasOtherHorizons = ({ survival }: Evaluated): boolean => !!survival?.otherHorizons.length
  return ranking.flatMap((ranked) =>
    candidates
      .filter(({ name }) => name === ranked.name)
      .map((candidate) => ({
        ...ranked,
        metrics: getTestMetrics(candidate),
        seconds: candidate.seconds,
        isPrimaryHorizonOnly: !hasOtherHorizons(candidate) && candidates.some(hasOtherHorizons),
      })),
  )
}

export function createLeaderboardColumns(
  measures: readonly MetricId[],
  comparison: Comparison,
): EstimateColumn<LeaderboardRow>[] {
  const { ranking } = comparison
  const { primary } = getRankingMetrics(comparison)
  const createColumn = (measure: MetricId): EstimateColumn<LeaderboardRow> =>
    createMetricColumn(measure, ({ metrics }) => metrics)
  return [
    {
      ...createNameColumn<LeaderboardRow>(t('results.candidate')),
      cell: (row) => ({
        text: row.name,
        detail: listBadges(row, comparison)
          .concat(row.isPrimaryHorizonOnly ? t('survival.primaryOnly') : [])
          .join(' · '),
        style: 'name',
      }),
    },
    createColumn(primary),
    ...(ranking.length > 1
      ? createDifferenceColumns<LeaderboardRow>(primary, (row) => row.fromBest?.[primary])
      : []),
    ...measures.map(createColumn),
    createNumberColumn('predictors', t('results.predictors'), (row) => row.predictorCount),
    {
      ...createNumberColumn<LeaderboardRow>(
        'seconds',
        t('results.leaderboard.time'),
        (row) => row.seconds,
        formatDuration,
      ),
      help: t('results.leaderboard.timeHelp'),
    },
  ]
}

export function listBadges(
  { name, tiedWithBest }: RankedCandidate,
  { recommended, best, baseline, ranking }: Comparison,
): string[] {
  if (ranking.length === 1) return []
  const badgeFlags = {
    recommended: name === recommended,
    best: name === best,
    tied: tiedWithBest && name !== best,
    baseline: name === baseline?.name,
  }
  return (['recommended', 'best', 'tied', 'baseline'] as const)
    .filter((badge) => badgeFlags[badge])
    .map((badge) => t(`results.badges.${badge}`))
}

export function listConclusions(comparison: Comparison): Message[] {
  const { ranking, best, reason } = comparison
  if (ranking.length === 1) return []
  const conclusions = [reason]
  const tied = ranking.filter(({ tiedWithBest, name }) => tiedWithBest && name !== best)
  if (tied.length > 0)
    conclusions.push(
      createMessage('results.leaderboard.tied', {
        best,
        names: formatQuotedList(tied.map(getName), 4),
      }),
    )
  const corrected = getSelectionCorrectedEstimate(comparison)
  if (corrected && corrected.value !== null) {
    const figures = {
      auc: formatDecimal(ranking[0][getRankingMetrics(comparison).primary]),
      corrected: formatEstimate(corrected),
    }
    conclusions.push(createMessage('results.leaderboard.winner', { best, ...figures }))
  }
  return conclusions
}

const getName = ({ name }: RankedCandidate): string => name
