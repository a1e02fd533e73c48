// The structured abstract.
import type { Severity } from '#core/metrics/findings'
import type { Verdict } from '#core/metrics/verdict'
import type en from '#locales/en/report/prose'
import { formatNumber } from '../../base/format'
import { t } from '../../base/i18n'
import { createCallout, type ParagraphBlock } from '../../document/blocks'
import { listCensoringBiasErrors } from '../../document/censoring-notes'
import { formatList, joinSentences, type Sentence } from '../../document/wording'
import { listRunConditions } from '../../results/summary/notes'
import { listConcerns } from '../prose/limitations-text'
import { describeFinalPredictors } from '../prose/model-text'
import { describeOutcomeFrequency } from '../prose/participants-text'
import { describeBaselineGain, describePerformance } from '../prose/performance-text'
import { createAuthorPrompt } from '../prose/prompts'
import {
  formatMethods,
  formatModel,
  formatOutcome,
  formatSetting,
  formatSubjects,
  formatTarget,
} from '../prose/terms'
import type { ReportContext, ReportSection } from './section'

const PREFIX = 'report.prose.abstract'
/** The limitations list the rest. */
const MAX_CONCERNS = 2
const SEVERITIES_WORST_FIRST: Severity[] = ['serious', 'warning', 'info', 'good']

export const summarySection: ReportSection = {
  id: 'summary',
  isUnnumbered: true,
  build(context) {
    const { results } = context
    const createPart = (
      key: keyof typeof en.abstract.labels,
      sentences: Sentence[],
    ): ParagraphBlock => ({
      kind: 'paragraph',
      label: t(`${PREFIX}.labels.${key}`),
      text: joinSentences(sentences),
    })
    return [
      createCallout(listCensoringBiasErrors(results), 'error'),
      createCallout(listRunConditions(results), 'warning'),
      createPart('objective', [t(`${PREFIX}.aim`, { target: formatTarget(results) })]),
      createPart('methods', summarizeMethods(context)),
      createPart('results', summarizeResults(context)),
      createPart('conclusions', [
        ...describeConclusions(context),
        createAuthorPrompt('conclusions'),
      ]),
      createPart('keywords', [createAuthorPrompt('keywords')]),
    ]
  },
}

const formatCohort = ({ name }: { name: string }): string =>
  t('report.prose.settings.external', { name })

function summarizeMethods({ results, candidate, report }: ReportContext): Sentence[] {
  const { rows, predictorCount, candidates } = results
  const [training, test] = report.split?.parts.map(({ rowCount }) => formatNumber(rowCount)) ?? []
  const settings = [
    formatSetting(results, candidate),
    ...report.validation.cohorts.map(formatCohort),
  ]
  return [
    createAuthorPrompt('design'),
    t(`${PREFIX}.data`, { subjects: formatSubjects(results, rows), count: predictorCount }),
    report.split && t(`${PREFIX}.split`, { training, test }),
    candidates.length > 1
      ? t(`${PREFIX}.compared`, { count: candidates.length })
      : t(`${PREFIX}.developed`, { method: formatMethods(results, candidate) }),
    t(`${PREFIX}.assessed`, { settings: formatList(settings) }),
  ]
}

function summarizeResults(context: ReportContext): Sentence[] {
  const { results, candidate, report } = context
  return [
    describeOutcomeFrequency(results),
    describeFinalPredictors(context, 8),
    ...describePerformance(formatSetting(results, candidate), candidate),
    describeBaselineGain(context),
    ...report.validation.cohorts.flatMap((cohort) =>
      describePerformance(formatCohort(cohort), cohort.evaluation),
    ),
  ]
}

/** Follows the worst verdict, internal or external, and gives its reasons. */
function describeConclusions({ results, candidate, report }: ReportContext): Sentence[] {
  const { cohorts } = report.validation
  const verdicts: Verdict[] = [candidate, ...cohorts].map(({ verdict }) => verdict)
  const severity =
    SEVERITIES_WORST_FIRST.find((level) =>
      verdicts.some((verdict) => verdict.severity === level),
    ) ?? 'info'
  const worst = severity === 'serious' || severity === 'warning' ? [severity] : []
  const concerns = [
    ...listConcerns(candidate.verdict, worst),
    ...cohorts.flatMap(({ name, verdict }) =>
      listConcerns(verdict, worst).map((text) => t('external.report.finding', { name, text })),
    ),
  ]
  const values = { model: formatModel(results, candidate.name), outcome: formatOutcome(results) }
  return [
    t(`report.prose.conclusions.${severity}`, values),
    ...concerns.slice(0, severity === 'serious' ? undefined : MAX_CONCERNS),
    cohorts.length === 0 && severity !== 'serious' && t('report.prose.conclusions.needsExternal'),
  ]
}
