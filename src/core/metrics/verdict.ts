// Summarises a candidate's evaluation as findings, including detectable risks of bias.
import { formatQuotedList, createMessage, type Message } from '../base/messages'
import { assessCalibration, MIN_CLASS_PATIENTS } from './calibration-verdict'
import { requireEstimate, type Estimate, type Evaluation } from './evaluation'
import { createFinding, formatEstimate, toBounded, type Finding, type Severity } from './findings'
import { assessRegression, type PerformanceFindings } from './regression-verdict'
import type { SampleSize } from './sample-size'

export interface Verdict {
  /** The highest severity in `findings`; `info` only where calibration is not established. */
  severity: Severity
  headline: Message
  /** The most severe first. */
  findings: Finding[]
}

export interface VerdictContext {
  classes: string[]
  /** Null for an external validation, where no model is developed. */
  sampleSize: SampleSize | null
  rowsUsed: number
  rowsDropped: number
  /** Replaces the general finding on `rowsDropped` where complete-case analysis is the cause. */
  rowLoss?: Finding
  /** In an external validation, the warning that many rows could not be scored. */
  unscoredRows?: Finding
  /** Replaces the general headline of a `good` verdict. */
  goodHeadline?: Message
  /** Agreement between the folds' selections, 1 at best; null where nothing is selected. */
  selectionStability: number | null
  /** Predictors that alone predict the outcome almost perfectly (target leakage). */
  leakingPredictors: string[]
}

const SEVERITY_ORDER: Severity[] = ['serious', 'warning', 'info', 'good']
const MIN_PAIR_AUC = 0.6
const MAX_LISTED_PAIRS = 5
// English and Chinese have the same number format.
const COUNT_FORMAT = new Intl.NumberFormat('en')
const RATIO_FORMAT = new Intl.NumberFormat('en', { maximumSignificantDigits: 2 })

export function computeVerdict(evaluation: Evaluation, facts: VerdictContext): Verdict {
  const { ranking, calibration, other, subgroups } = evaluation.regression
    ? assessRegression(evaluation)
    : assessRisks(evaluation, facts.classes)
  const findings = [
    ...(facts.unscoredRows ? [facts.unscoredRows] : []),
    ...ranking,
    ...calibration,
    ...other,
    ...assessSampleSize(evaluation, facts.sampleSize),
    ...subgroups,
    ...assessRiskOfBias(facts),
  ].sort((a, b) => SEVERITY_ORDER.indexOf(a.severity) - SEVERITY_ORDER.indexOf(b.severity))
  const severity = findings[0].severity === 'info' ? calibration[0].severity : findings[0].severity
  const headline =
    (severity === 'good' && facts.goodHeadline) || createMessage(`metrics.headlines.${severity}`)
  return { severity, headline, findings }
}

function assessRisks(evaluation: Evaluation, classNames: string[]): PerformanceFindings {
  return {
    ranking: [
      assessDiscrimination(requireEstimate(evaluation.metrics, 'auc')),
      ...findConfusedClasses(evaluation, classNames),
    ],
    calibration: assessCalibration(evaluation, classNames),
    other: assessOtherHorizons(evaluation, classNames),
    subgroups: findWeakSubgroups(evaluation),
  }
}

/** The other findings of a survival outcome are at its primary horizon. */
function assessOtherHorizons(evaluation: Evaluation, classNames: string[]): Finding[] {
  const count = evaluation.survival?.otherHorizons.filter((atHorizon) =>
    assessCalibration({ ...evaluation, ...atHorizon }, classNames).some(
      ({ severity }) => severity === 'warning',
    ),
  ).length
  return count
    ? [{ severity: 'warning', message: createMessage('survival.otherHorizonsDisagree', { count }) }]
    : []
}

function assessDiscrimination(estimate: Estimate): Finding {
  const auc = toBounded(estimate)
  if (!auc) return createFinding('serious', 'noDiscrimination')
  if (auc.low <= 0.5) return createFinding('serious', 'chance', formatEstimate(auc))
  if (auc.value < 0.7) return createFinding('warning', 'weak', formatEstimate(auc))
  if (auc.value < 0.8) return createFinding('info', 'moderate', formatEstimate(auc))
  return createFinding('good', auc.value < 0.9 ? 'strong' : 'veryStrong', formatEstimate(auc))
}

/** Names the pairs with the lowest AUCs, unless no pair is discriminated at all. */
function findConfusedClasses({ classPairs = [], metrics }: Evaluation, names: string[]): Finding[] {
  const confused = classPairs
    .flatMap(({ classIndexes, auc }) => {
      const bounded = toBounded(auc)
      const label = classIndexes.map((classIndex) => `“${names[classIndex]}”`).join(' / ')
      return bounded && (bounded.low <= 0.5 || bounded.value < MIN_PAIR_AUC)
        ? { label, value: bounded.value }
        : []
    })
    .sort((a, b) => a.value - b.value)
  const isChance = (metrics.auc?.low ?? 0) <= 0.5
  if (confused.length === 0 || (isChance && confused.length === classPairs.length)) return []
  const listed = confused.slice(0, MAX_LISTED_PAIRS)
  const pairs = listed.map(({ label, value }) => `${label} (AUC ${value.toFixed(3)})`).join('; ')
  return [
    listed.length < confused.length
      ? createFinding('warning', 'manyConfusedClasses', { pairs, count: confused.length })
      : createFinding('warning', 'confusedClasses', { pairs }),
  ]
}

function assessSampleSize({ classPatients }: Evaluation, size: SampleSize | null): Finding[] {
  const findings: Finding[] = []
  const count = Math.min(...classPatients)
  if (count < MIN_CLASS_PATIENTS)
    findings.push(createFinding(count < 20 ? 'warning' : 'info', 'fewTested', { count }))
  if (size && size.shortfall > 0) {
    const [patients, required] = [size.patients, size.required].map((n) => COUNT_FORMAT.format(n))
    const events = RATIO_FORMAT.format(size.eventsPerParameter)
    findings.push(createFinding('warning', 'smallSample', { patients, required, events }))
  }
  return findings
}

/** A level is weak when its whole interval lies below the interval of the whole cohort. */
function findWeakSubgroups({ metrics, optimism, subgroups }: Evaluation): Finding[] {
  const floor = (optimism?.outOfBag ?? metrics).auc?.low ?? 0
  return subgroups.flatMap(({ name, levels }) => {
    const weak = levels.flatMap(({ level, metrics: { auc } }) =>
      level !== null && (auc?.high ?? 1) < floor ? [level] : [],
    )
    return weak.length > 0
      ? [createFinding('warning', 'weakSubgroup', { name, levels: formatQuotedList(weak) })]
      : []
  })
}

function assessRiskOfBias(facts: VerdictContext): Finding[] {
  const { rowsUsed, rowsDropped, selectionStability, leakingPredictors } = facts
  const findings: Finding[] = []
  const percent = Math.round((100 * rowsDropped) / (rowsUsed + rowsDropped))
  if (facts.rowLoss) findings.push(facts.rowLoss)
  else if (percent >= 10)
    findings.push(
      createFinding('warning', 'rowsDropped', { count: COUNT_FORMAT.format(rowsDropped), percent }),
    )
  if (selectionStability !== null && selectionStability < 0.4)
    findings.push(
      createFinding('warning', 'unstableSelection', { value: selectionStability.toFixed(2) }),
    )
  if (leakingPredictors.length > 0)
    findings.push(
      createFinding('serious', 'giveAway', { names: formatQuotedList(leakingPredictors) }),
    )
  return findings
}
