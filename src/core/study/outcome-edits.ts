// The wizard's changes to an outcome's type, its follow-up and the roles of its levels.
import type { StudyDraft } from '../spec/draft'
import { findTimeUnit, parseUnitFromName } from '../import/units'
import type { Horizon } from '../spec/study'
import type { OutcomeTypeId } from '../table/frame'
import { NO_EVENT_SETTINGS, UNANSWERED, withEvent, withRoles } from './draft-edits'
import type { TableSchema } from './table-schema'
import { readLevelMeanings } from '../outcomes/classification/level-meanings'
import {
  assignOutcomeLevels,
  listStatedLevels,
  type StatedRole,
} from '../outcomes/classification/outcome-levels'

const UNANSWERED_HORIZON = { followUp: '', time: UNANSWERED }

export function withOutcomeType(
  draft: StudyDraft,
  schema: TableSchema,
  type: OutcomeTypeId,
): StudyDraft {
  const roles = withRoles(draft, schema, {
    horizon: type === 'survival' ? UNANSWERED_HORIZON : undefined,
  })
  const isMeasurement = schema.columns.find(({ name }) => name === draft.outcome)?.isMeasurement
  const settingsByType: Record<OutcomeTypeId, StudyDraft> = {
    classification: { outcomeType: isMeasurement ? 'categorical' : undefined },
    survival: { outcomeType: undefined, classes: undefined, prevalence: undefined },
    regression: {
      ...NO_EVENT_SETTINGS,
      outcomeType: 'continuous',
      event: undefined,
      noEvent: undefined,
      unknown: undefined,
      classes: undefined,
    },
  }
  return { ...roles, ...settingsByType[type] }
}

export function withHorizon(
  draft: StudyDraft,
  schema: TableSchema,
  change: Partial<Horizon>,
): StudyDraft {
  return withRoles(draft, schema, {
    horizon: { ...UNANSWERED_HORIZON, ...draft.horizon, ...change },
  })
}

/** A date needs a start date, and a number has the unit that its column names, if it names one. */
export function withFollowUpColumn(
  draft: StudyDraft,
  schema: TableSchema,
  followUp: string,
): StudyDraft {
  const { start, unit } = draft.horizon ?? {}
  if (schema.columns.find(({ name }) => name === followUp)?.type === 'date')
    return withHorizon(draft, schema, {
      followUp,
      start: start === followUp ? undefined : start,
      unit: unit ?? 'days',
    })
  const labels = schema.labels?.find(({ name }) => name === followUp)
  const statedUnit = findTimeUnit(labels?.unit || parseUnitFromName(followUp) || followUp)
  return withHorizon(draft, schema, { followUp, start: undefined, unit: statedUnit })
}

/** Gives `changedLevels` the role `role`. Every other event or no-event level keeps its role. */
export function withLevelRole(
  draft: StudyDraft,
  levels: readonly string[],
  changedLevels: readonly string[],
  role: StatedRole,
): StudyDraft {
  const previousRoles = assignOutcomeLevels(levels, draft)
  const meanings = readLevelMeanings(levels)
  const stated = new Set(listStatedLevels(levels, draft).map(({ index }) => index))
  const roles = previousRoles.map((previous, index) => {
    if (changedLevels.includes(levels[index])) return role
    // Left unstated, its role follows the horizon.
    if (meanings[index] === 'lost' && !stated.has(index)) return 'undecided'
    if (role === 'class') return previous === 'unknown' ? previous : role
    return previous === 'class' && role !== 'unknown' ? 'undecided' : previous
  })
  const selectLevels = (selected: StatedRole): string[] | undefined => {
    const names = levels.filter((_, index) => roles[index] === selected)
    return names.length > 0 ? names : undefined
  }
  const events = selectLevels('event') ?? []
  const previousEvents = levels.filter((_, index) => previousRoles[index] === 'event')
  const classes = selectLevels('class')
  return {
    ...withEvent({ ...draft, event: previousEvents }, events),
    noEvent: selectLevels('noEvent'),
    unknown: selectLevels('unknown'),
    classes: classes && classes.length > 2 ? classes : undefined,
    horizon: draft.horizon && { ...draft.horizon, competing: selectLevels('competing') },
  }
}
