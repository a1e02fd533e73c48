// From the outcome column to a class for each row.
import { UserError, formatQuotedList, createMessage, type Message } from '../../base/messages'
import { countByCode } from '../../numerics/vectors'
import { dropMissingValues } from '../../preprocess/missing-codes'
import type { StudyColumns } from '../../spec/columns'
import { withLevelOrder } from '../../spec/ordered-column'
import {
  assignOutcomeLevels,
  LEVEL_SEPARATOR,
  listStatedLevels,
  type LevelRole,
  type OutcomeLevel,
} from './outcome-levels'
import type { Study } from '../../spec/study'

export const MAX_CLASSES = 30
export const NO_OUTCOME = -1
/** Allows for additional levels that mean an unknown outcome. */
export const MAX_OUTCOME_LEVELS = MAX_CLASSES + 10

export interface Outcome {
  /** Of two, the second is the event. */
  classes: string[]
  /** For each row of the table, its class or `NO_OUTCOME`, regardless of any horizon. */
  codes: Int32Array
  levels: OutcomeLevel[]
  /** For each row of the table, 1 for a competing event. Undefined if no level is one. */
  competing?: Int32Array
}

export function readOutcome(columns: StudyColumns, study: Study): Outcome {
  const { outcome: name } = study
  const { column, cells } = withLevelOrder(columns.get(name, 'outcome', 'categorical'))
  const names = column.levels
  if (names.length === 0) throw new UserError('study.errors.noOutcomes', { name })
  if (names.length === 1) throw new UserError('study.errors.oneClass', { name, level: names[0] })
  if (names.length > MAX_OUTCOME_LEVELS) checkClassCount(name, names)
  checkStatedLevels(names, study)

  const roles = assignOutcomeLevels(names, study)
  const selectLevels = (role: LevelRole): string[] =>
    names.filter((_, index) => roles[index] === role)
  checkRoles(study, names, selectLevels)
  const statedClasses = listStatedLevels(names, { classes: study.classes })
  const classes = roles.includes('class')
    ? [
        ...new Set([
          ...statedClasses.map(({ index = 0 }) => names[index]),
          ...selectLevels('class'),
        ]),
      ]
    : [
        nameNoEventClass(selectLevels('noEvent'), selectLevels('competing')),
        selectLevels('event').join(LEVEL_SEPARATOR),
      ]
  const codeByLevel = roles.map((role, index) => {
    if (role === 'unknown') return NO_OUTCOME
    return role === 'class' ? classes.indexOf(names[index]) : Number(role === 'event')
  })
  const counts = countByCode(dropMissingValues(cells), names.length)
  return {
    classes,
    codes: Int32Array.from(cells, (level) => codeByLevel[level] ?? NO_OUTCOME),
    levels: names.map((level, index) => ({ level, count: counts[index], role: roles[index] })),
    competing: roles.includes('competing')
      ? Int32Array.from(cells, (level) => Number(roles[level] === 'competing'))
      : undefined,
  }
}

/** Describes each level's role, unless each is a class of its own. */
export function describeOutcomeLevels(name: string, { levels, classes }: Outcome): Message[] {
  if (levels.length === classes.length && levels.every(({ role }) => role !== 'competing'))
    return []
  return (['event', 'noEvent', 'competing', 'class', 'unknown'] as const).flatMap((role) => {
    const members = levels
      .filter((level) => level.role === role)
      .map(({ level, count }) => `${formatQuotedList([level])} (${count})`)
    if (members.length === 0) return []
    return [createMessage(`study.outcomeLevels.${role}`, { name, levels: members.join(', ') })]
  })
}

export function checkClassCount(name: string, { length: count }: string[]): void {
  if (count > MAX_CLASSES)
    throw new UserError('study.errors.tooManyClasses', { name, count, limit: MAX_CLASSES })
}

/** The event of two plainly coded levels, such as 0 and 1. */
export function findConventionalEvent(levels: readonly string[]): string | undefined {
  return levels.length === 2 ? levels[assignOutcomeLevels(levels, {}).indexOf('event')] : undefined
}

/** The parentheses keep a competing level from matching the class as a censored one. */
function nameNoEventClass(eventFree: string[], competing: string[]): string {
  const suffix = competing.length > 0 ? [`(${competing.join(', ')})`] : []
  return [...eventFree, ...suffix].join(LEVEL_SEPARATOR)
}

function checkStatedLevels(names: string[], study: Study): void {
  const { outcome: name, classes, event, noEvent, horizon } = study
  if (classes && (event ?? noEvent ?? horizon) !== undefined)
    throw new UserError('study.errors.classesWithEvent')
  const levels = formatQuotedList(names, MAX_OUTCOME_LEVELS)
  const roleByIndex = new Map<number, LevelRole>()
  for (const { role, text, index } of listStatedLevels(names, study)) {
    if (index === undefined)
      throw role === 'event'
        ? new UserError('study.errors.unknownEvent', { name, levels, event: text })
        : new UserError('study.errors.unknownOutcomeLevel', { name, levels, level: text })
    if ((roleByIndex.get(index) ?? role) !== role)
      throw new UserError('study.errors.conflictingRoles', { name, level: text })
    roleByIndex.set(index, role)
  }
}

function checkRoles(
  study: Study,
  names: string[],
  selectLevels: (role: LevelRole) => string[],
): void {
  const { outcome: name, horizon } = study
  const unknown = selectLevels('unknown')
  const known = names.filter((level) => !unknown.includes(level))
  if (known.length === 0) throw new UserError('study.errors.noOutcomes', { name })
  if (known.length === 1) throw new UserError('study.errors.oneClass', { name, level: known[0] })
  checkClassCount(name, known)

  const [events, undecided] = [selectLevels('event'), selectLevels('undecided')]
  const values = { name, levels: formatQuotedList(known, MAX_CLASSES) }
  if (events.length === 0 && selectLevels('class').length === 0)
    throw new UserError('study.errors.needsEvent', values)
  if (events.length === known.length) throw new UserError('study.errors.allEvents', values)
  if (undecided.length > 0)
    throw new UserError(`study.errors.${horizon ? 'undecidedStatuses' : 'undecidedLevels'}`, {
      name,
      levels: formatQuotedList(undecided, MAX_CLASSES),
    })
}
