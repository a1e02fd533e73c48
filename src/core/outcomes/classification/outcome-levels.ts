// Assigns each level of an outcome column its role. The cohort, the wizard and external validation
// all use this module.
import { createLevelMatcher } from '../../import/text-normalization'
import { findScaleOrder } from '../../scales/level-order'
import {
  includesOpposites,
  OPPOSITE_MEANINGS,
  readLevelMeanings,
  type LevelMeaning,
} from './level-meanings'

/**
 * With a horizon, `noEvent` is event-free at the last contact, and `competing` can never have the
 * event. `class` is one of several classes. No study runs while a level is `undecided`.
 */
export type LevelRole = 'event' | 'noEvent' | 'competing' | 'class' | 'unknown' | 'undecided'
export type StatedRole = Exclude<LevelRole, 'undecided'>

export interface OutcomeLevel {
  level: string
  /** Rows of the table. */
  count: number
  role: LevelRole
}

/** The keys of a study that name levels of its outcome. */
export interface OutcomeKeys {
  event?: string | string[]
  noEvent?: string | string[]
  unknown?: string | string[]
  classes?: string[]
  horizon?: { competing?: string | string[] }
}

const MIN_OTHER_DIAGNOSES = 3
/** An abbreviation such as NE, or a negation such as “not evaluable” or 未愈. */
const POSSIBLE_STATUS = /^[a-z]{1,2}$|^(?:no|not|non)\b|^un|[未无無不]/i

/** Joins the levels that make up one class into its name. */
export const LEVEL_SEPARATOR = ' + '

export interface StatedLevel {
  role: StatedRole
  text: string
  /** Undefined if `text` names no level. */
  index: number | undefined
}

/** The levels that `keys` name. The name of a merged class stands for each of its levels. */
export function listStatedLevels(levels: readonly string[], keys: OutcomeKeys): StatedLevel[] {
  const { event, noEvent, unknown, classes, horizon } = keys
  const match = createLevelMatcher(levels)
  const splitName = (name: string): string[] =>
    match(name) === undefined ? name.split(LEVEL_SEPARATOR) : [name]
  const names = { event, noEvent, competing: horizon?.competing, class: classes, unknown }
  return (Object.keys(names) as StatedRole[]).flatMap((role) =>
    [names[role] ?? []]
      .flat()
      .flatMap(splitName)
      .map((text) => ({ role, text, index: match(text) })),
  )
}

/** The role of each of `levels`. What `keys` state comes first, and holds for synonyms too. */
export function assignOutcomeLevels(levels: readonly string[], keys: OutcomeKeys): LevelRole[] {
  const meanings = readLevelMeanings(levels)
  const hasHorizon = keys.horizon !== undefined
  const statedRoles = levels.map((): LevelRole => 'undecided')
  for (const { role, index } of listStatedLevels(levels, keys))
    if (index !== undefined) statedRoles[index] = role

  const roles = statedRoles.map((role, index): LevelRole => {
    const meaning = meanings[index]
    if (role !== 'undecided' || meaning === null) return role
    if (meaning === 'unknown') return 'unknown'
    // The follow-up time tells how long such a patient was event-free.
    if (meaning === 'lost') return hasHorizon ? 'noEvent' : 'unknown'
    const synonymRoles = new Set(statedRoles.filter((_, other) => meanings[other] === meaning))
    synonymRoles.delete('undecided')
    const [synonymRole] = synonymRoles
    return synonymRoles.size === 1 && synonymRole !== 'class' ? synonymRole : 'undecided'
  })
  if (roles.includes('class')) return roles

  const listOpenMeanings = (): LevelMeaning[] =>
    meanings.filter((_, index) => roles[index] === 'undecided')
  const hasMeaning = (role: LevelRole, isMatch: (meaning: LevelMeaning) => unknown): boolean =>
    roles.some((other, index) => other === role && isMatch(meanings[index]))
  const assignOpen = (role: LevelRole, isMatch: (meaning: LevelMeaning) => unknown): void =>
    meanings.forEach((meaning, index) => {
      if (roles[index] === 'undecided' && isMatch(meaning)) roles[index] = role
    })

  // Yes is the event beside no. Any other pair needs `event`: a guess could swap the two.
  if (keys.event === undefined && meanings.includes('no'))
    assignOpen('event', (meaning) => meaning === 'yes')
  if (!roles.includes('event')) {
    const open = listOpenMeanings()
    const areClasses =
      open.length > 2 && countDistinctMeanings(open) === open.length && !includesOpposites(open)
    if (areClasses && !hasHorizon && !roles.includes('noEvent')) assignOpen('class', () => true)
    return roles
  }

  assignOpen('noEvent', (meaning) => {
    const opposite = meaning && OPPOSITE_MEANINGS[meaning]
    if (opposite && hasMeaning('event', (other) => other === opposite)) return true
    return hasHorizon && meaning === 'censored'
  })
  // The rest is no event only if it has one meaning, and nothing else stands for no event.
  const isOnlyRest =
    countDistinctMeanings(listOpenMeanings()) === 1 &&
    !hasMeaning('noEvent', (meaning) => meaning !== 'lost')
  if (isOnlyRest) assignOpen('noEvent', (meaning) => !hasHorizon || meaning !== 'dead')
  const knownLevels = levels.filter((_, index) => roles[index] !== 'unknown')
  const isOneVersusRest =
    !hasHorizon &&
    !roles.includes('noEvent') &&
    meanings.every((meaning) => meaning === null || meaning === 'unknown') &&
    areCategoryNames(knownLevels, listOpenMeanings().length)
  if (isOneVersusRest) assignOpen('noEvent', () => true)
  return roles
}

/** Whether `levels` are grades of a scale or a list of diagnoses, and so not follow-up statuses. */
function areCategoryNames(levels: readonly string[], restCount: number): boolean {
  if (levels.some((level) => /^-?\d+$/.test(level))) return false
  if (findScaleOrder(levels)) return true
  return restCount >= MIN_OTHER_DIAGNOSES && !levels.some((level) => POSSIBLE_STATUS.test(level))
}

function countDistinctMeanings(meanings: LevelMeaning[]): number {
  return new Set(meanings.map((meaning, index) => meaning ?? index)).size
}
