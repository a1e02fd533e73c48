// Automatically detected limitations of a run: from the verdict, then from the study design.
import type { Severity } from '#core/metrics/findings'
import type { Verdict } from '#core/metrics/verdict'
import { isPatientEvidence } from '#core/study/patients'
import { formatNumber, formatPercent, formatProportion } from '../../base/format'
import { translateMessage, t } from '../../base/i18n'
import { listRunConditions } from '../../results/summary/notes'
import { describeThresholdStandIn } from '../../risk-bands/threshold-wording'
import type { ReportContext } from '../sections/section'
import type { Sentence } from '../../document/wording'

const PREFIX = 'report.limitations'

export function listConcerns(
  { findings }: Verdict,
  severities: Severity[] = ['serious', 'warning'],
): string[] {
  return findings
    .filter(({ severity }) => severities.includes(severity))
    .map(({ message }) => translateMessage(message))
}

export function listLimitations({ report, candidate }: ReportContext): string[] {
  const { study, flow, candidates, failures, comparison, patientId, rows } = report.results
  const { incompleteRowCount } = report.characteristics
  const { censored = 0 } = flow
  const { method } = study.validation
  const describeCount = (key: 'failures' | 'incomplete' | 'censored', count: number): Sentence =>
    count > 0 && t(`${PREFIX}.${key}`, { count: formatNumber(count) })
  const sentences: Sentence[] = [
    ...listConcerns(candidate.verdict),
    ...listRunConditions({ ...report.results, study: { ...study, prevalence: undefined } }).map(
      translateMessage,
    ),
    ...report.validation.cohorts.flatMap(({ name, verdict }) =>
      listConcerns(verdict).map((text) => t('external.report.finding', { name, text })),
    ),
    report.validation.cohorts.length > 0
      ? t('external.report.limitation')
      : t(`${PREFIX}.${method === 'sites' || method === 'date' ? method : 'internal'}`),
    t(`${PREFIX}.${method === 'holdout' ? 'oneSplit' : 'recipe'}`),
    candidates.length > 1 && t(`${PREFIX}.picked`, { count: candidates.length }),
    candidate.regression && t('continuous.report.intervalWidth'),
    describeCount('failures', failures.length),
    incompleteRowCount > 0 &&
      t(`${PREFIX}.imputed`, { share: formatPercent(incompleteRowCount / rows) }),
    describeCount('incomplete', flow.incomplete),
    describeCount('censored', flow.lostToFollowUp ?? 0),
    censored > 0 &&
      t('censoring.report.limitation', {
        count: formatNumber(censored),
        proportion: formatPercent(censored / rows),
      }),
    !study.horizon && study.design?.followUpComplete === false && t(`${PREFIX}.followUp`),
    study.prevalence !== undefined &&
      t(`${PREFIX}.caseControl`, { share: formatProportion(study.prevalence) }),
    !study.design?.predictionMoment && t(`${PREFIX}.moment`),
    patientId === null &&
      !report.results.notes.some(isPatientEvidence) &&
      t(`${PREFIX}.independent`),
    describeThresholdStandIn(report.results) || null,
    study.subgroups.length === 0 && t(`${PREFIX}.fairness`),
    !comparison.baseline && t(`${PREFIX}.noBaseline`),
    t(`${PREFIX}.notCausal`),
  ]
  return sentences.filter((sentence) => typeof sentence === 'string')
}
