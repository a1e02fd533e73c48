// Detects version 1 fits at a horizon, which excluded censored rows and kept early events.
import { createMessage } from '../base/messages'
import type { ExclusionCounts } from '../study/cohort'
import type { ExternalValidation } from '../model/validation'
import type { Model } from '../model/model'

/**
 * A model does not record whether version 1 excluded any row, so every such model is suspect. The
 * last fit sets the level of risk: a weighted recalibration removes the bias, an unweighted one adds it.
 */
export function isModelRiskOverstated(
  model: Pick<Model, 'horizon' | 'development' | 'recalibrations'>,
): boolean {
  const lastFit = model.recalibrations.at(-1) ?? model.development
  return model.horizon !== null && lastFit.censoring === undefined
}

export function isRunRiskOverstated({
  flow,
}: {
  flow: Pick<ExclusionCounts, 'lostToFollowUp'>
}): boolean {
  return (flow.lostToFollowUp ?? 0) > 0
}

/** Replaces the verdict of a validation that excluded censored rows. A failure to discriminate stays. */
export function withdrawBiasedVerdict(results: ExternalValidation): ExternalValidation {
  if (!isRunRiskOverstated(results) || results.isOwnData) return results
  const findings = results.verdict.findings.filter(
    (finding) => finding.message.code === 'metrics.verdict.chance',
  )
  const headline = createMessage('library.external.biased', {
    count: results.flow.lostToFollowUp ?? 0,
  })
  const severity = findings.length > 0 ? 'serious' : 'warning'
  return { ...results, verdict: { severity, headline, findings } }
}
