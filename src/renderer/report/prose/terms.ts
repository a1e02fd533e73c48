// How running text names the outcome, the model, the patients and the validation.
import type { Report } from '#core/report/report'
import type { CandidateResults, RunResults } from '#core/run/results'
import { listHorizons } from '#core/table/horizons'
import { formatClassName, isGenericClassName } from '../../base/class-labels'
import { formatFollowUpTime, formatNumber } from '../../base/format'
import { t } from '../../base/i18n'
import { formatClass, getLabeller } from '../../base/labels'
import { formatList, toRunningText } from '../../document/wording'
import { getAutomaticName } from '../../draft/describe-candidate'
import { findCandidate, getCandidateSpec } from '../../results/choice'

const PREFIX = 'report.prose.terms'
const AFFIRMATIVE_CLASS = /^(1|yes|y|true|是|有)$/i

/** What is predicted. A column whose event is coded as 1 or yes is named after that event. */
export function formatOutcome(results: RunResults): string {
  return AFFIRMATIVE_CLASS.test(results.classes[1] ?? '')
    ? getLabeller().formatLabel(results.study.outcome)
    : formatEvent(results)
}

/** The outcome's column, with its event where the column's name does not imply it. */
export function formatEvent({ study: { outcome }, classes }: RunResults): string {
  const column = getLabeller().formatLabel(outcome)
  if (classes.length !== 2) return column
  const level = formatClass(classes[1])
  if (AFFIRMATIVE_CLASS.test(level)) return column
  if (isGenericClassName(level)) return formatClassName(outcome, classes[1])
  const [shorter, longer] = [level, column].sort((a, b) => a.length - b.length)
  return longer.toLowerCase().includes(shorter.toLowerCase())
    ? longer
    : t(`${PREFIX}.outcomeLevel`, { column, level })
}

/** The outcome, with any horizons. */
export function formatTarget(results: RunResults): string {
  const { horizon } = results.study
  const outcome = formatOutcome(results)
  if (!horizon) return outcome
  const times = listHorizons(horizon).sort((a, b) => a - b)
  const unit = results.survival?.unit ?? horizon.unit
  const horizons = formatList(times.map((time) => formatFollowUpTime(time, unit)))
  return t(`${PREFIX}.within`, { outcome, horizons })
}

/** The names of its methods, whatever the candidate is called. */
export function formatMethods(results: RunResults, candidate: CandidateResults): string {
  return getAutomaticName(getCandidateSpec(results, candidate))
    .split(' + ')
    .map(toRunningText)
    .join(' + ')
}

/** "the random forest model", or the name that the author gave it. */
export function formatModel(results: RunResults, name: string): string {
  const candidate = findCandidate(results, name)
  return name === getAutomaticName(getCandidateSpec(results, candidate))
    ? t(`${PREFIX}.model`, { name: formatMethods(results, candidate) })
    : t(`${PREFIX}.namedModel`, { name })
}

/** A count of rows, which are called patients unless some patient has several. */
export function formatSubjects({ rows, patients }: RunResults, count: number): string {
  return t(`${PREFIX}.${patients < rows ? 'records' : 'patients'}`, { count: formatNumber(count) })
}

/** The rows that the final model was fitted on. */
export function formatDevelopmentSubjects({ results, split }: Report): string {
  return formatSubjects(results, split?.parts[0].rowCount ?? results.rows)
}

/** Where the curves, the subgroups and the ranking were measured. */
export function formatTestSetting({ study }: RunResults): string {
  return t(`report.prose.settings.${study.validation.method}`)
}

/** Where `candidate.metrics` were measured. */
export function formatSetting(results: RunResults, { optimism }: CandidateResults): string {
  return optimism ? t('report.prose.settings.corrected') : formatTestSetting(results)
}
