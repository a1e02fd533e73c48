// The options of the external validation form, with defaults inferred from names.
import { suggestRoles } from '../audit/roles'
import { createLevelMatcher, toNameKey } from '../import/text-normalization'
import { StudyColumns } from '../spec/columns'
import { readLevelMeanings } from '../outcomes/classification/level-meanings'
import {
  checkClassCount,
  MAX_OUTCOME_LEVELS,
  findConventionalEvent,
} from '../outcomes/classification/outcome-column'
import { assignOutcomeLevels, LEVEL_SEPARATOR } from '../outcomes/classification/outcome-levels'
import type { Table } from '../table/table'
import { findMismatches, matchColumns, type Mismatches } from '../scoring/match'
import type { Model } from '../model/model'
import type { ExternalPlan } from '../model/requests'
import { toPatients, type ColumnPlan } from './predictor-values'
import { quoteName, quoteText } from '../prepare/formula/parse'
import type { StepOf } from '../prepare/spec'
import { parseInterval } from '../scales/numbered-scales'
import type { TimeUnit } from '../table/horizons'
import { findColumnTimeUnit } from '../model/time-unit'

export interface ExternalChoices {
  mismatches: Mismatches
  columns: string[]
  /** Each groups a numeric column into the bands that the model has for it. */
  bandSteps: StepOf<'derive'>[]
  suggested: { outcome: string | null } & Pick<ExternalPlan, 'patientId' | 'followUp' | 'start'>
  dateColumns: string[]
  /** The columns that state their unit of time. */
  timeUnits: { column: string; unit: TimeUnit }[]
}

/** `classIndex` is undefined if the user must choose, and null for an unknown outcome. */
export interface OutcomeLevel {
  level: string
  classIndex: number | null | undefined
  isCompeting?: boolean
}

export function listExternalChoices(model: Model, table: Table, plan: ColumnPlan): ExternalChoices {
  const { patients, readOptions } = toPatients(model, table, plan)
  const names = table.columns.map(({ name }) => name)
  return {
    mismatches: findMismatches(
      model,
      { ...patients, names },
      { ...readOptions, mapping: plan.mapping },
    ),
    columns: names,
    bandSteps: suggestBandSteps(model, table, plan),
    suggested: suggestPlanColumns(model, table),
    dateColumns: table.columns.flatMap(({ name, type }) => (type === 'date' ? name : [])),
    timeUnits: table.columns.flatMap((column) => {
      const unit = model.horizon && findColumnTimeUnit(column)
      return unit ? { column: column.name, unit } : []
    }),
  }
}

export function suggestPlanColumns(
  { outcome, horizon }: Model,
  table: Table,
): ExternalChoices['suggested'] {
  const findSimilarColumn = (requestedName?: string): string | null =>
    table.columns.find(({ name }) => requestedName && toNameKey(name) === toNameKey(requestedName))
      ?.name ?? null
  const followUp = findSimilarColumn(horizon?.followUp)
  const isEndDate = table.columns.some(({ name, type }) => name === followUp && type === 'date')
  return {
    outcome: findSimilarColumn(outcome),
    followUp,
    start: isEndDate ? findSimilarColumn(horizon?.start) : null,
    patientId: suggestRoles(table).patientId ?? null,
  }
}

export function suggestBandSteps(
  model: Model,
  table: Table,
  { mapping }: ColumnPlan,
): StepOf<'derive'>[] {
  const names = table.columns.map(({ name }) => name)
  return matchColumns(model, names, mapping).flatMap((columnIndex, index) => {
    const { name, levels } = model.predictors[index]
    const bands = (levels ?? []).flatMap((level) => {
      const interval = parseInterval(level)
      return interval ? { level, ...interval } : []
    })
    const isBanded = bands.length === levels?.length && bands.some(({ low, high }) => low < high)
    if (!isBanded || table.columns[columnIndex]?.type !== 'numeric') return []
    const texts = bands.sort((a, b) => a.low - b.low).map(({ level }) => quoteText(level))
    return {
      step: 'derive',
      name,
      formula: `band(${quoteName(names[columnIndex])}, ${texts.join(', ')})`,
    }
  })
}

export function listOutcomeLevels(model: Model, table: Table, name: string): OutcomeLevel[] {
  if (model.development.measurement) return []
  const { levels } = new StudyColumns(table).get(name, 'outcome', 'categorical').column
  if (levels.length > MAX_OUTCOME_LEVELS) checkClassCount(name, levels)
  const { classes, horizon } = model
  const [noEvent, event] = classes
  const hasConventionalClasses = findConventionalEvent(classes) === event
  const classKeys = classes.length > 2 ? { classes } : { event, noEvent }
  const { competingLevels: competing } = model.development
  const keys = {
    ...(hasConventionalClasses ? {} : classKeys),
    horizon: horizon ? { competing } : undefined,
  }
  const roles = assignOutcomeLevels(levels, keys)
  // A class that merges several levels is named by joining them.
  const parts = classes.flatMap((joined, classIndex) =>
    [...new Set([joined, ...joined.split(LEVEL_SEPARATOR)])].map((text) => ({ text, classIndex })),
  )
  const match = createLevelMatcher(parts.map(({ text }) => text))
  const classIndicesByName = levels.map(
    (level): number | undefined => parts[match(level) ?? -1]?.classIndex,
  )
  const meanings = readLevelMeanings(levels)
  // The 1 of a 0/1 column need not be the 1 of a 1/2 column, so numbers count only if all match.
  const areNumbersTrusted =
    hasConventionalClasses ||
    levels.every(
      (level, index) =>
        classIndicesByName[index] !== undefined ||
        ['unknown', 'competing'].includes(roles[index]) ||
        hasLetter(level),
    )
  return levels.map((level, index) => {
    const role = roles[index]
    if (role === 'unknown') return { level, classIndex: null }
    if (!hasLetter(level) && !areNumbersTrusted) return { level, classIndex: undefined }
    if (role === 'competing') return { level, classIndex: 0, isCompeting: true }
    // A role inferred only by elimination is unreliable, so the level needs a recognised meaning.
    if (
      (role === 'event' || role === 'noEvent') &&
      classes.length === 2 &&
      meanings[index] !== null
    )
      return { level, classIndex: Number(role === 'event') }
    return {
      level,
      classIndex:
        hasLetter(level) || !hasConventionalClasses ? classIndicesByName[index] : undefined,
    }
  })
}

function hasLetter(level: string): boolean {
  return /\p{L}/u.test(level)
}
