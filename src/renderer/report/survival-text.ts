// The report's sentences on a survival outcome. Each function returns none for another type.
import type { CandidateResults, RunResults } from '#core/run/results'
import { DAYS_PER_UNIT, getPrimaryHorizon, listHorizons } from '#core/table/horizons'
import { formatDecimal, formatFollowUpTime, formatNumber } from '../base/format'
import { t } from '../base/i18n'
import { formatLevel } from '../base/labels'
import { formatList, formatQuotedNames, type Sentence } from '../document/wording'
import { formatEvent } from './prose/terms'
import { SOURCES } from './references'
import { withCitation } from '../document/inline'

const PREFIX = 'survival.report'
/** A longer median follow-up is given in years. */
const MAX_MEDIAN_DAYS = 730

const SURVIVAL_SOURCES = {
  aalenJohansen:
    'Aalen OO, Johansen S. An empirical transition matrix for non-homogeneous Markov chains based on censored observations. Scandinavian Journal of Statistics 1978;5:141–150.',
  scaling:
    'van Houwelingen HC. Validation, calibration, revision and combination of prognostic survival models. Statistics in Medicine 2000;19:3401–3415.',
  harrell:
    'Harrell FE, Califf RM, Pryor DB, Lee KL, Rosati RA. Evaluating the yield of medical tests. JAMA 1982;247:2543–2546.',
  uno: 'Uno H, Cai T, Pencina MJ, D’Agostino RB, Wei LJ. On the C-statistics for evaluating overall adequacy of risk prediction procedures with censored survival data. Statistics in Medicine 2011;30:1105–1117.',
  wolbers:
    'Wolbers M, Blanche P, Koller MT, Witteman JCM, Gerds TA. Concordance for prognostic models with competing risks. Biostatistics 2014;15:526–539.',
  weighted:
    'Blanche P, Dartigues JF, Jacqmin-Gadda H. Estimating and comparing time-dependent areas under receiver operating characteristic curves for censored event times with competing risks. Statistics in Medicine 2013;32:5381–5397.',
  scaledBrier:
    'Kattan MW, Gerds TA. The index of prediction accuracy: an intuitive measure useful for evaluating risk prediction models. Diagnostic and Prognostic Research 2018;2:7.',
  ranking:
    'Blanche P, Kattan MW, Gerds TA. The c-index is not proper for the evaluation of t-year predicted risks. Biostatistics 2019;20:347–357.',
  logRank:
    'Mantel N. Evaluation of survival data and two new rank order statistics arising in its consideration. Cancer Chemotherapy Reports 1966;50:163–170.',
  gray: 'Gray RJ. A class of K-sample tests for comparing the cumulative incidence of a competing risk. Annals of Statistics 1988;16:1141–1154.',
}

function citeSentence(key: keyof typeof SURVIVAL_SOURCES, values = {}): string {
  return withCitation(t(`${PREFIX}.${key}`, values), SURVIVAL_SOURCES[key])
}

/** Unlike a classifier in the same study, it was fitted to all of follow-up. */
export function isSurvivalModel({ final }: CandidateResults): boolean {
  return final.calibration.baseline !== undefined
}

function formatCandidateNames(candidates: CandidateResults[]): string {
  return formatQuotedNames(candidates.map(({ name }) => name))
}

export function describeSurvivalOutcome(results: RunResults): Sentence[] {
  const { outcome, horizon } = results.study
  if (!results.survival || !horizon) return []
  const { followUp, start = '', competing = [] } = horizon
  const formatTime = (time: number): string => formatFollowUpTime(time, results.survival?.unit)
  const times = listHorizons(horizon).sort((a, b) => a - b)
  return [
    t(`${PREFIX}.outcome`, { name: formatEvent(results) }),
    t(`${PREFIX}.${start ? 'dateColumns' : 'timeColumn'}`, { followUp, start }),
    competing.length > 0 &&
      t(`${PREFIX}.competing`, {
        levels: formatQuotedNames([competing].flat().map((level) => formatLevel(outcome, level))),
      }),
    t(`${PREFIX}.${times.length > 1 ? 'horizons' : 'horizon'}`, {
      horizons: formatList(times.map(formatTime)),
      horizon: formatTime(getPrimaryHorizon(horizon)),
    }),
  ]
}

export function describeSurvivalCensoring(results: RunResults): Sentence[] {
  if (!results.survival) return []
  const classifiers = results.candidates.filter((candidate) => !isSurvivalModel(candidate))
  return [
    results.survival.competingCount > 0
      ? citeSentence('aalenJohansen')
      : t(`${PREFIX}.kaplanMeier`),
    classifiers.length > 0 &&
      withCitation(
        t(`${PREFIX}.classifiers`, { candidates: formatCandidateNames(classifiers) }),
        SOURCES.censoringWeights,
      ),
  ]
}

export function describeFollowUp({ survival }: RunResults): Sentence[] {
  if (!survival) return []
  const { curve, competingCount, medianFollowUp, personTime, unit } = survival
  const toYears = (time: number): number =>
    unit ? (time * DAYS_PER_UNIT[unit]) / DAYS_PER_UNIT.years : NaN
  const formatMedian = (time: number): string =>
    unit === 'days' && time > MAX_MEDIAN_DAYS
      ? t('shell.format.time.years', { time: formatDecimal(toYears(time), 1) })
      : unit
        ? t(`shell.format.time.${unit}`, { time: formatNumber(time) })
        : formatNumber(time)
  return [
    medianFollowUp !== null &&
      t('survival.followUp.median', { median: formatMedian(medianFollowUp) }),
    unit
      ? t('survival.followUp.personYears', { total: formatNumber(toYears(personTime)) })
      : t('survival.followUp.personTime', { total: formatNumber(personTime) }),
    t('survival.followUp.events', { events: formatNumber(curve.eventCount) }),
    competingCount > 0 &&
      t('survival.followUp.competing', { competing: formatNumber(competingCount) }),
  ]
}

export function describeSurvivalScaling(results: RunResults): Sentence {
  const scaled = results.candidates.filter(
    (candidate) => isSurvivalModel(candidate) && candidate.final.calibration.source !== 'as-fitted',
  )
  return scaled.length > 0 && citeSentence('scaling', { candidates: formatCandidateNames(scaled) })
}

export function describeSurvivalMeasures(results: RunResults): Sentence[] {
  if (!results.survival) return []
  const { method } = results.study.validation
  return [
    citeSentence('weighted'),
    citeSentence('scaledBrier'),
    citeSentence('harrell'),
    citeSentence('uno'),
    results.survival.competingCount > 0 && citeSentence('wolbers'),
    (method === 'cv' || method === 'sites') && t(`${PREFIX}.withinFolds`),
  ]
}

export function describeRiskGroups(results: RunResults): Sentence[] {
  const riskGroups = results.candidates.find(({ survival }) => survival?.riskGroups)?.survival
    ?.riskGroups
  if (!riskGroups) return []
  const { test } = riskGroups
  return [
    t(`${PREFIX}.riskGroups`),
    test && citeSentence(test.method),
    test &&
      test.varianceInflation > 1 &&
      t(`${PREFIX}.correctedTest`, { factor: formatDecimal(test.varianceInflation, 2) }),
    test && results.patients < results.rows && t(`${PREFIX}.firstRows`),
  ]
}

export function describeSurvivalRanking(results: RunResults): Sentence {
  return results.survival && citeSentence('ranking')
}
