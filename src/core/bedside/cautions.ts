// Reasons not to use a model. The library, card, form, sheet and scored rows all show these.
import { createMessage, type Message } from '../base/messages'
import type { Verdict } from '../metrics/verdict'
import type { AdverseVerdict } from '../model/adverse-verdict'
import { isModelRiskOverstated } from './censoring-bias'
import type { ExternalValidation } from '../model/validation'
import type { Model } from '../model/model'
import type { Status } from '../scoring/status'

export interface Caution {
  /** Self-contained, because a scored row includes no `findings`. */
  summary: Message
  findings: Message[]
}

/** The inputs of `listCautions`, without the fitted state. */
export interface CautionFacts {
  isRiskOverstated: boolean
  calibration: number[]
  verdicts: AdverseVerdict[]
}

/** Severe miscalibration: O/E is off by `estimate`-fold, and its whole CI by `interval`-fold. */
const SEVERE_RATIO = { estimate: 2, interval: 1.25 }

export function getCautionFacts(model: Model): CautionFacts {
  const { slope, intercepts } = model.fitted.calibration
  const findings = listSeriousFindings(model.performance.verdict)
  const dataName = model.recalibrations.at(-1)?.dataName
  const verdict: AdverseVerdict =
    dataName === undefined
      ? { kind: 'development', findings }
      : { kind: 'external', dataName, findings }
  return {
    isRiskOverstated: isModelRiskOverstated(model),
    calibration: [slope, ...intercepts],
    verdicts: [...(findings.length > 0 ? [verdict] : []), ...(model.adverseVerdicts ?? [])],
  }
}

/** `facts` are those of the model that was validated. */
export function findAdverseVerdicts(
  { verdict, evaluation, isOwnData }: ExternalValidation,
  dataName: string,
  { calibration, isRiskOverstated }: CautionFacts,
): AdverseVerdict[] {
  if (isOwnData) return []
  const findings = listSeriousFindings(verdict)
  if (findings.length > 0) return [{ kind: 'external', dataName, findings }]
  const { value = null, low = null, high = null } = evaluation.metrics.observedExpected ?? {}
  // Version 1 validated such a model without its censored rows, which biases the ratio.
  if (isRiskOverstated || value === null || low === null || high === null) return []
  const { estimate, interval } = SEVERE_RATIO
  const isSevere =
    (value > estimate && low > interval) || (value < 1 / estimate && high < 1 / interval)
  return isSevere
    ? [{ kind: 'miscalibration', dataName, observedExpected: value, calibration }]
    : []
}

/** Without duplicates. Recalibration ends a miscalibration verdict and no other. */
export function selectApplicableVerdicts({
  verdicts,
  calibration,
}: CautionFacts): AdverseVerdict[] {
  const applicable = verdicts.filter(
    (verdict) =>
      verdict.kind !== 'miscalibration' || verdict.calibration.join() === calibration.join(),
  )
  const entries = applicable.map((verdict) => [JSON.stringify(toCaution(verdict).summary), verdict])
  return [...new Map(entries as [string, AdverseVerdict][]).values()]
}

export function listCautions(facts: CautionFacts): Caution[] {
  const overstated = { summary: createMessage('scoring.cautions.overstated'), findings: [] }
  return [
    ...(facts.isRiskOverstated ? [overstated] : []),
    ...selectApplicableVerdicts(facts).map(toCaution),
  ]
}

/** A row that has a risk gets the status `warning`, and the cautions before its other notes. */
export function applyCautions(
  row: { status: Status; notes: Message[] },
  cautions: readonly Caution[],
): typeof row {
  if (cautions.length === 0 || row.status === 'not-scored') return row
  return { status: 'warning', notes: [...cautions.map(({ summary }) => summary), ...row.notes] }
}

function listSeriousFindings({ findings }: Verdict): Message[] {
  return findings.filter(({ severity }) => severity === 'serious').map(({ message }) => message)
}

function toCaution(verdict: AdverseVerdict): Caution {
  if (verdict.kind === 'development')
    return { summary: createMessage('scoring.cautions.development'), findings: verdict.findings }
  const dataset = verdict.dataName
  if (verdict.kind === 'external')
    return {
      summary: createMessage('scoring.cautions.external', { dataset }),
      findings: verdict.findings,
    }
  const ratio = verdict.observedExpected.toFixed(2)
  return {
    summary: createMessage('scoring.cautions.miscalibration', { dataset, ratio }),
    findings: [],
  }
}
