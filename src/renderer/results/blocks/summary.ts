// A candidate's verdict and headline metrics.
import type { Verdict } from '#core/metrics/verdict'
import { createParagraph, type Block, type VerdictBlock } from '../../document/blocks'
import { joinSentences, type Sentence } from '../../document/wording'
import { formatPercent } from '../../base/format'
import { translateMessage, t } from '../../base/i18n'
import { formatClassName } from '../../base/class-labels'
import { formatHorizon } from '../horizons'
import type { Evaluated } from '../metric-labels'
import { getOutcomeView } from '../outcome-views'
import { createMetricTiles } from './estimates'
import { describePredictionError } from './regression'

export function createVerdictBlock({ severity, headline, findings }: Verdict): VerdictBlock {
  return {
    kind: 'verdict',
    severity,
    headline: translateMessage(headline),
    findings: findings.map(({ severity, message }) => ({
      severity,
      text: translateMessage(message),
    })),
  }
}

/** `remarks` follow the sentence on how a class is predicted. */
export function createHeadlineBlocks(
  candidate: Evaluated,
  outcome: string,
  classes: readonly string[],
  remarks: Sentence[] = [],
): Block[] {
  const isBinary = classes.length === 2
  const decision = isBinary
    ? t('results.summary.atThreshold', {
        event: formatClassName(outcome, classes[1]),
        threshold: formatPercent(candidate.threshold),
      })
    : t('results.summary.likeliest')
  const horizon =
    candidate.survival && t('survival.headline', { horizon: formatHorizon(candidate) })
  const errors = candidate.regression && describePredictionError(candidate, outcome)
  const correction = candidate.optimism && t('results.optimism.headline')
  return [
    createMetricTiles(getOutcomeView(candidate).headlineMetrics, candidate.metrics),
    createParagraph(joinSentences([horizon || errors || decision, correction, ...remarks])),
  ]
}
