// The methods section, written from what the run did.

import type { Message } from '#core/base/messages'
import { isPatientEvidence } from '#core/study/patients'
import { isLeakNote } from '#core/study/leak-notes'
import { MODELS, SAMPLERS, SELECTORS, findMethod } from '#core/registry/methods'
import type { RunResults } from '#core/run/results'
import type { MessageCode } from '#locales/codes'
import en from '#locales/en/report/methods'
import { getMethodName, describeMethod } from '../draft/describe-candidate'
import { formatDecimal, formatNumber, formatProportion } from '../base/format'
import { translateMessage, t } from '../base/i18n'
import { getCandidateSpec } from '../results/choice'
import { describeCensoring, describeHorizon } from './censoring-text'
import { describeSurvivalOutcome, describeSurvivalScaling, isSurvivalModel } from './survival-text'
import { describePreprocessing } from './preprocess-text'
import { SOURCES } from './references'
import { createHeading, createProse, type Blocks } from '../document/blocks'
import { withCitation, withCrossReference } from '../document/inline'
import { formatTestNames } from './characteristics-table'
import { writeValidation } from './validation-text'
import { createAuthorPrompt } from './prose/prompts'
import type { ReportContext } from './sections/section'
import { joinSentences, formatQuotedNames, type Sentence } from '../document/wording'
import { WITHHELD_FORMULA } from '#core/privacy/shared-steps'
import { describeStep } from '../prepare/describe-step'

const PREFIX = 'report.methods'

type Topic = keyof typeof TOPIC_WRITERS

/** Each gives its subsection's paragraphs. */
const TOPIC_WRITERS = {
  participants: writeParticipants,
  outcome: ({ results }) => [writeOutcome(results)],
  predictors: ({ results }) => writePredictors(results),
  sampleSize: ({ results }) => [writeSampleSize(results)],
  candidates: ({ results }) => [...writeCandidates(results), writeFitting(results)],
  validation: writeValidation,
  statistics: writeStatistics,
} satisfies Record<string, (context: ReportContext) => Sentence[]>

export function buildMethodsBlocks(context: ReportContext): Blocks {
  return (Object.keys(TOPIC_WRITERS) as Topic[]).flatMap((topic) => [
    createHeading(t(`${PREFIX}.${topic}.title`)),
    ...TOPIC_WRITERS[topic](context).map((text) => createProse([text])),
  ])
}

export function describeOutcome(results: RunResults): string {
  if (results.survival) return joinSentences(describeSurvivalOutcome(results))
  const { classes } = results
  const { outcome } = results.study
  if (results.measurements) return t('continuous.report.outcome', { outcome })
  return joinSentences([
    classes.length === 2
      ? t(`${PREFIX}.outcome.twoClasses`, { outcome, event: classes[1], other: classes[0] })
      : t(`${PREFIX}.outcome.severalClasses`, {
          outcome,
          count: classes.length,
          classes: formatQuotedNames(classes, Infinity),
        }),
    describeHorizon(results),
  ])
}

/** Labels change no value, and corrections are counted because they concern particular patients. */
function writePreparation({ study: { prepare = [] } }: RunResults): string[] {
  const corrected = prepare.flatMap((step) =>
    step.step === 'set' && step.where === WITHHELD_FORMULA ? step.column : [],
  )
  const sentences = prepare
    .filter(
      (step) => step.step !== 'label' && !(step.step === 'set' && step.where === WITHHELD_FORMULA),
    )
    .map(describeStep)
  if (corrected.length > 0) {
    const names = formatQuotedNames([...new Set(corrected)])
    sentences.push(t(`${PREFIX}.preparation.corrections`, { names, count: corrected.length }))
  }
  return sentences.length > 0
    ? [joinSentences([t(`${PREFIX}.preparation.intro`), ...sentences])]
    : []
}

function writeParticipants({ results, report }: ReportContext): Sentence[] {
  return [
    createAuthorPrompt('setting'),
    report.validation.cohorts.length > 0 && createAuthorPrompt('external'),
    joinSentences([
      ...writePreparation(results),
      results.patientId && t(`${PREFIX}.outcome.patients`, { column: results.patientId }),
      ...results.notes
        .filter((note) => note.code.startsWith('study.duplicates.') || isPatientEvidence(note))
        .map(translateMessage),
    ]),
  ]
}

function writeOutcome(results: RunResults): string {
  const { design, prevalence, horizon } = results.study
  // With a horizon, the follow-up times show whether follow-up was complete.
  const isComplete = horizon ? undefined : design?.followUpComplete
  return joinSentences([
    describeOutcome(results),
    ...describeCensoring(results),
    isComplete === true && t(`${PREFIX}.outcome.followUpComplete`),
    isComplete === false && t(`${PREFIX}.outcome.followUpIncomplete`),
    !!prevalence && t(`${PREFIX}.outcome.caseControl`, { share: formatProportion(prevalence) }),
    createAuthorPrompt('outcome'),
  ])
}

/** On screen, the list of withheld predictors also says how to confirm one. */
function writeLeakNote(note: Message): string {
  const isList = note.code === 'audit.leaks.withheld'
  return translateMessage(isList ? { ...note, code: 'audit.leaks.withheldInManuscript' } : note)
}

function writePredictors(results: RunResults): string[] {
  const { exclude, design } = results.study
  const predictorSummary = joinSentences([
    t(`${PREFIX}.predictors.offered`, { count: formatNumber(results.predictorCount) }),
    exclude.length > 0 && t(`${PREFIX}.predictors.excluded`, { names: formatQuotedNames(exclude) }),
    ...results.notes.filter(isLeakNote).map(writeLeakNote),
    design?.predictionMoment &&
      t(`${PREFIX}.predictors.moment`, { moment: design.predictionMoment }),
    createAuthorPrompt('predictors'),
  ])
  const [first, ...rest] = describePreprocessing(results)
  return [predictorSummary, joinSentences([t(`${PREFIX}.predictors.fitted`), first]), ...rest]
}

/** A method that covers several kinds of outcome is described for this run's alone. */
function describeMethodAsRun(id: string, results: RunResults): string {
  const { classes, survival } = results
  const classKind =
    classes.length > 2 ? 'multiclass' : classes.length === 2 ? 'binary' : 'continuous'
  const kind = survival ? (survival.competingCount > 0 ? 'competing' : 'survival') : classKind
  const texts: Record<string, Record<string, string> | undefined> = en.asRun
  // With a sampler, a survival study fits the method as a classifier.
  const isRebalanced = results.study.candidates.some(
    ({ model, rebalance }) => model.method === id && rebalance,
  )
  return texts[id]?.[kind] && !(survival && isRebalanced)
    ? t(`${PREFIX}.asRun.${id}.${kind}` as MessageCode)
    : describeMethod(id, 'prose')
}

/** Each method once, however many candidates use it. */
function writeCandidates(results: RunResults): string[] {
  const specs = results.candidates.map((candidate) => getCandidateSpec(results, candidate))
  const methods = new Set([
    ...specs.flatMap(({ select = [] }) =>
      select.map(({ method }) => findMethod(SELECTORS, method)),
    ),
    ...specs.flatMap(({ rebalance }) => (rebalance ? findMethod(SAMPLERS, rebalance.method) : [])),
    ...specs.map(({ model }) => findMethod(MODELS, model.method)),
  ])
  return [
    specs.length > 1
      ? withCrossReference(t(`${PREFIX}.candidates.intro`, { count: specs.length }), 'candidates')
      : '',
    ...Array.from(methods, ({ id, source }) => {
      const name = getMethodName(id)
      const prose = describeMethodAsRun(id, results)
      return prose.toLowerCase().includes(name.toLowerCase())
        ? withCitation(prose, source)
        : t(`${PREFIX}.candidates.method`, { name: withCitation(name, source), prose })
    }),
  ]
}

function writeFitting(results: RunResults): string {
  const tuned = results.candidates.filter(({ final }) => final.tuning)
  const hasCustomRule = tuned
    .map((candidate) => getCandidateSpec(results, candidate).tuning)
    .some((tuning) => tuning?.criterion === 'error' || tuning?.oneStandardError)
  const sources = new Set(
    results.candidates
      .filter(
        (candidate) =>
          !isSurvivalModel(candidate) || candidate.final.calibration.source === 'as-fitted',
      )
      .map(({ final }) => final.calibration.source),
  )
  const survivalScaling = describeSurvivalScaling(results)
  const names = t(`${PREFIX}.fitting.${sources.size > 1 || survivalScaling ? 'allOthers' : 'all'}`)
  return joinSentences([
    tuned.length > 0 && t(`${PREFIX}.fitting.tuned`),
    tuned.length > 0 && t(`${PREFIX}.fitting.${hasCustomRule ? 'byOwnRule' : 'byDeviance'}`),
    sources.has('as-fitted') && t(`${PREFIX}.fitting.calibration.as-fitted`),
    survivalScaling,
    ...(['out-of-bag', 'inner-folds'] as const)
      .filter((source) => sources.has(source))
      .map((source) => t(`${PREFIX}.fitting.calibration.${source}`, { names }))
      .map((text) => (results.measurements ? text : withCitation(text, SOURCES.platt))),
    results.measurements
      ? withCitation(t('continuous.report.interval'), SOURCES.predictionInterval)
      : describeThresholdRule(results),
    t(
      `${PREFIX}.fitting.${results.study.validation.method === 'holdout' ? 'finalOfSplit' : 'final'}`,
    ),
  ])
}

export function describeThresholdRule({ classes, study }: RunResults): string {
  if (classes.length > 2) return t(`${PREFIX}.fitting.threshold.likeliest`)
  const rule = study.threshold
  if (rule === 'prevalence' && study.prevalence)
    return t(`${PREFIX}.fitting.threshold.truePrevalence`, {
      share: formatProportion(study.prevalence),
    })
  if (typeof rule === 'string') return t(`${PREFIX}.fitting.threshold.${rule}`)
  return typeof rule === 'number'
    ? t(`${PREFIX}.fitting.threshold.stated`, { share: formatProportion(rule) })
    : t(`${PREFIX}.fitting.threshold.sensitivity`, { share: formatProportion(rule.sensitivity) })
}

export function describeSampleSize(results: RunResults): string {
  const { sampleSize: size, parameterCount, flow } = results
  const result = t(`${PREFIX}.sampleSize.result`, {
    parameters: formatNumber(parameterCount),
    required: formatNumber(size.required),
    patients: formatNumber(size.patients),
    events: formatDecimal(size.eventsPerParameter, size.eventsPerParameter < 1 ? 3 : 1),
  })
  return flow.censored && !results.survival
    ? joinSentences([result, t('censoring.sampleSize')])
    : result
}

function writeSampleSize(results: RunResults): string {
  return joinSentences([
    withCitation(
      t(`${PREFIX}.sampleSize.criteria`),
      results.measurements ? SOURCES.continuousSampleSize : SOURCES.sampleSize,
    ),
    results.classes.length > 2 && t(`${PREFIX}.sampleSize.pairs`),
    describeSampleSize(results),
  ])
}

function writeStatistics({ results, report, sectionNumbers }: ReportContext): string[] {
  const { appVersion: version, study } = results
  const tables = [
    ...(sectionNumbers.has('baseline') ? [report.characteristics] : []),
    ...(sectionNumbers.has('splitBaseline') && report.split ? [report.split.characteristics] : []),
    ...(sectionNumbers.has('external')
      ? report.cohortCharacteristics.filter((table) => !!table)
      : []),
  ]
  const regression = sectionNumbers.has('final') ? report.regressionTable : null
  const tests = formatTestNames(tables)
  const software = t(`${PREFIX}.statistics.software`, { version, seed: study.seed })
  return [
    joinSentences([
      tables.length > 0 && t('report.prose.statistics.summaries'),
      tests && withCitation(t('report.prose.statistics.tests', { tests }), SOURCES.smd),
      regression && t('report.prose.statistics.regression'),
      !!regression?.imputationCount &&
        withCitation(
          t('report.prose.statistics.imputation', { count: regression.imputationCount }),
          SOURCES.imputation,
        ),
      t('report.prose.statistics.significance'),
      software,
      sectionNumbers.has('checklist') &&
        withCitation(t(`${PREFIX}.statistics.tripod`), SOURCES.tripod),
    ]),
  ]
}
