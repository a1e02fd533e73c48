// The methods section's paragraphs on validation, intervals and the comparison of candidates.
import { getSelectionCorrectedEstimate } from '#core/metrics/comparison'
import type { CandidateResults, RunResults } from '#core/run/results'
import { formatNumber, formatProportion } from '../base/format'
import { t } from '../base/i18n'
import { withCitation } from '../document/inline'
import { formatQuotedNames, joinSentences, type Sentence } from '../document/wording'
import { formatMetricName } from '../results/estimate-text'
import { SOURCES } from './references'
import type { ReportContext } from './sections/section'
import {
  describeRiskGroups,
  describeSurvivalMeasures,
  describeSurvivalRanking,
} from './survival-text'

const PREFIX = 'report.methods'

function describeResampling({ study: { validation: plan } }: RunResults): string {
  const testFraction = 'testFraction' in plan ? formatProportion(plan.testFraction) : ''
  const values = { ...(plan as Record<string, string | number>), testFraction }
  if (plan.method !== 'cv') return t(`validation.plans.${plan.method}.prose`, values)
  return t(`${PREFIX}.validation.${plan.repeats === 1 ? 'cv' : 'repeatedCv'}`, values)
}

export function writeValidation(context: ReportContext): Sentence[] {
  const { results, candidate, report, sectionNumbers } = context
  const { study, classes } = results
  const all = sectionNumbers.has('comparison') ? results.candidates : [candidate]
  const plan = study.validation
  const groups = all[0].subgroups.map(({ name }) => name)
  const hasFolds = plan.method === 'cv' || plan.method === 'sites'
  // Version 1 had no ICI, and paired patients across folds.
  const isVersion1 = all[0].classes.some(({ metrics }) => !metrics.ici)
  const hasIci = all[0].classes.some(({ metrics }) => metrics.ici)
  const splits = joinSentences([
    describeResampling(results),
    plan.method === 'bootstrap' &&
      plan.trainingLabelNoise === 0 &&
      withCitation(
        t(`${PREFIX}.validation.${isVersion1 ? 'estimatorVersion1' : 'estimator'}`),
        SOURCES.optimism,
      ),
    plan.method === 'sites' && t(`${PREFIX}.validation.site`, { column: study.site ?? '' }),
    plan.method === 'date' &&
      t(`${PREFIX}.validation.${plan.cutOff ? 'cutOff' : 'latest'}`, {
        column: study.date ?? '',
        date: plan.cutOff ?? '',
        share: formatProportion(plan.testFraction),
      }),
    plan.trainingLabelNoise > 0 &&
      t(`${PREFIX}.validation.labelNoise`, { share: formatProportion(plan.trainingLabelNoise) }),
    candidate.folds.length > 1 && t(`${PREFIX}.validation.pooled`),
    hasFolds && hasIci && t(`${PREFIX}.validation.withinFolds`),
    report.validation.cohorts.length > 0 && t('external.report.method'),
  ])
  const measures = joinSentences([
    results.measurements
      ? t('continuous.report.measures')
      : withCitation(t(`${PREFIX}.validation.measures`), SOURCES.netBenefit),
    hasIci &&
      sectionNumbers.has('furtherPerformance') &&
      withCitation(t(`${PREFIX}.validation.ici`), SOURCES.ici),
    ...describeSurvivalMeasures(results),
    classes.length > 2 && t(`${PREFIX}.validation.macro`),
    all[0].classPairs && withCitation(t(`${PREFIX}.validation.classPairs`), SOURCES.classPairs),
    ...describeIntervals(all),
    sectionNumbers.has('selection') &&
      candidate.folds.length > 1 &&
      results.candidates.some(({ stability }) => stability) &&
      withCitation(t(`${PREFIX}.validation.stability`), SOURCES.stability),
    sectionNumbers.has('sites') &&
      candidate.siteSummaries?.some(({ pooled }) => pooled) &&
      withCitation(t('sites.method'), SOURCES.siteSummary),
    sectionNumbers.has('subgroups') &&
      t(`${PREFIX}.validation.subgroups`, { names: formatQuotedNames(groups, Infinity) }),
  ])
  return [
    splits,
    measures,
    sectionNumbers.has('comparison') && writeComparison(results),
    sectionNumbers.has('riskGroups') && joinSentences(describeRiskGroups(results)),
  ]
}

function describeIntervals(all: CandidateResults[]): Sentence[] {
  const sets = all.flatMap(({ metrics, optimism, classes, subgroups }) => [
    metrics,
    optimism?.outOfBag ?? metrics,
    ...[...classes, ...subgroups.flatMap(({ levels }) => levels)].map((part) => part.metrics),
  ])
  const usedMethods = new Set(
    sets.flatMap((metrics) => Object.values(metrics).map(({ method }) => method)),
  )
  const intervalPrefix = `${PREFIX}.validation.intervals`
  const isCorrected = usedMethods.has('correctedBootstrap') || usedMethods.has('correctedT')
  const resamples = formatNumber(all[0].resamples)
  return [
    isCorrected && withCitation(t(`${intervalPrefix}.corrected`), SOURCES.correctedVariance),
    t(`${intervalPrefix}.${isCorrected ? 'correctedBootstrap' : 'bootstrap'}`, { resamples }),
    usedMethods.has('correctedT') && t(`${intervalPrefix}.correctedT`),
    usedMethods.has('studentized') && t('continuous.report.studentized'),
    usedMethods.has('recentered') && t(`${intervalPrefix}.recentered`),
    usedMethods.has('stretched') && t(`${intervalPrefix}.stretched`),
    usedMethods.has('delong') && withCitation(t(`${intervalPrefix}.delong`), SOURCES.delong),
    usedMethods.has('widened') && withCitation(t(`${intervalPrefix}.widened`), SOURCES.wilson),
    usedMethods.has('optimism') && t(`${intervalPrefix}.optimism`),
  ]
}

function writeComparison(results: RunResults): Sentence {
  const { ranking, baseline } = results.comparison
  if (ranking.length < 2) return null
  const scoringRule = results.comparison.metrics?.scoringRule
  return joinSentences([
    withCitation(t(`${PREFIX}.comparison.paired`), SOURCES.holm),
    describeSurvivalRanking(results),
    scoringRule
      ? t(`${PREFIX}.comparison.scoringRule`, { metric: formatMetricName(scoringRule) })
      : t(`${PREFIX}.comparison.rule`),
    getSelectionCorrectedEstimate(results.comparison) &&
      withCitation(t(`${PREFIX}.comparison.winner`), SOURCES.winner),
    baseline && t(`${PREFIX}.comparison.baseline`, { name: baseline.name }),
  ])
}
