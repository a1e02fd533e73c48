// Pairs a model's inputs with the columns of other data, and lists the mismatches.
import type { ImportedCells } from '../import/imported'
import { createColumnOptionsLookup, type ImportOptions } from '../import/options'
import { findPairPart, isPartOf, selectPairPart, splitPair } from '../import/pairs'
import { toNameKey, normalizeCellText } from '../import/text-normalization'
import { UserError, formatQuotedList } from '../base/messages'
import { toPredictorTexts } from './labelled-cells'
import { createLevelReader } from './level-reader'
import { listInputs } from '../model/inputs'
import { findPooledLevel } from './pooled-level'
import type { Model, ModelPredictor } from '../model/model'
import { computePlausibleRanges } from '../model/plausible-range'
import type { PredictorCells } from './read-predictor'
import { NO_MAPPING, type Mapping } from '../model/requests'
import { isSameUnit, parseUnitFromName } from '../import/units'
import { createInputLabeller } from '../model/labels'
import { replaceLevelLabels } from './level-labels'

export type Patients = Pick<ImportedCells, 'names' | 'rowCount' | 'columns'> &
  Partial<Pick<ImportedCells, 'separatorCounts' | 'notes' | 'malformedRows' | 'declaredColumns'>>

/** Options for parsing patients' cells. */
export interface ReadOptions {
  options?: ImportOptions
  mapping?: Mapping
}

/** What does not match by name. It stays listed once it is mapped, so that it can be changed. */
export interface Mismatches {
  predictors: string[]
  /** The columns that no predictor has taken by name. */
  unusedColumns: string[]
  /** The commonest of each predictor's unknown texts. */
  levels: { predictor: string; text: string; count: number; choices: string[] }[]
}

const MAX_UNKNOWN_LEVELS = 30

/** For each of the model's inputs, the index of its column, or −1. */
export function matchColumns(
  model: Model,
  names: readonly string[],
  mapping = NO_MAPPING,
): number[] {
  const predictors = listInputs(model)
  const indexByName = new Map(names.map((name, index) => [name, index]))
  const mapped = new Map(mapping.columns.map(({ predictor, column }) => [predictor, column]))
  const predictorNames = new Set(predictors.map(({ name }) => name))
  const columnsByKey = Map.groupBy(
    names.filter((name) => !predictorNames.has(name)),
    toNameKey,
  )
  const unmatchedByKey = Map.groupBy(
    predictors.filter(({ name }) => !indexByName.has(name)),
    ({ name }) => toNameKey(name),
  )
  const findSimilarName = (key: string): string | undefined =>
    columnsByKey.get(key)?.length === 1 && unmatchedByKey.get(key)?.length === 1
      ? columnsByKey.get(key)?.[0]
      : undefined
  const findPairColumn = (name: string): string | undefined =>
    findPairPart(name) === undefined ? undefined : names.find((column) => isPartOf(name, column))
  return predictors.map(({ name }) => {
    const column =
      mapped.get(name) ??
      (indexByName.has(name) ? name : (findSimilarName(toNameKey(name)) ?? findPairColumn(name)))
    return column === undefined ? -1 : (indexByName.get(column) ?? -1)
  })
}

/** The predictor's own number from cells such as 120/80. */
function selectPredictorTexts(
  { name, levels }: ModelPredictor,
  column: string,
  texts: string[],
): Pick<PredictorCells, 'texts' | 'pairPart'> {
  const part = levels ? undefined : findPairPart(name)
  if (part === undefined) return { texts }
  const isPairColumn =
    findPairPart(column) === undefined && (isPartOf(name, column) || texts.some(splitPair))
  return isPairColumn
    ? { texts: texts.map((text) => selectPairPart(text, part)), pairPart: part }
    : { texts: texts.map((text) => splitPair(text)?.[part] ?? text) }
}

/** Each input's cells, or undefined where it has no column. */
function collectPredictorCells(
  model: Model,
  { names, columns, separatorCounts, malformedRows, declaredColumns }: Patients,
  { options = {}, mapping = NO_MAPPING }: ReadOptions,
): (PredictorCells | undefined)[] {
  const getColumnOptions = createColumnOptionsLookup(options)
  const levels = Map.groupBy(mapping.levels, ({ predictor }) => predictor)
  const inputs = listInputs(model)
  const labeller = createInputLabeller(model)
  const plausibleRanges = computePlausibleRanges({ ...model, predictors: inputs })
  const { gapRules } = model.fitted.preprocess
  const missingCodes = new Map(
    model.predictors.map((predictor, index) => [predictor, gapRules[index]?.codes]),
  )
  const declaredByName = new Map(declaredColumns?.map((column) => [column.name, column]))
  return matchColumns(model, names, mapping).map((columnIndex, index) => {
    if (columnIndex < 0) return undefined
    const predictor = inputs[index]
    const columnOptions = getColumnOptions(names[columnIndex])
    const { texts, pairPart } = selectPredictorTexts(
      predictor,
      names[columnIndex],
      toPredictorTexts(
        columns[columnIndex],
        predictor.levels,
        declaredByName.get(names[columnIndex]),
      ),
    )
    const cells = {
      predictor,
      column: names[columnIndex],
      // A malformed row's cells may belong to other columns, so they must not affect how these are read.
      texts: malformedRows?.size
        ? texts.map((text, row) => (malformedRows.has(row) ? '' : text))
        : texts,
      plausibleRange: plausibleRanges[index],
      missingCodes: missingCodes.get(predictor) ?? [],
      options: {
        ...columnOptions,
        missingCodes: [...predictor.missingCodes, ...(columnOptions.missingCodes ?? [])],
      },
      mapped: levels.get(predictor.name) ?? [],
      pairPart,
      pooledLevel: findPooledLevel(model.fitted.preprocess, predictor),
      separatorCounts,
    }
    return replaceLevelLabels(cells, labeller.getLabels(predictor.name)?.levels)
  })
}

/** Refuses data in which a predictor has no column of its own, in its own unit. */
export function requireCells(
  model: Model,
  patients: Patients,
  readOptions: ReadOptions,
): PredictorCells[] {
  const matched = collectPredictorCells(model, patients, readOptions)
  const absent = listInputs(model)
    .filter((_, index) => !matched[index])
    .map(({ name }) => name)
  if (absent.length > 0)
    throw new UserError('scoring.errors.missingColumns', { names: formatQuotedList(absent, 30) })
  const predictorCells = matched.filter((cells) => cells !== undefined)
  const usedColumns = new Set<string>()
  for (const { predictor, column, pairPart } of predictorCells) {
    const { name, unit } = predictor
    // The two parts of 120/80 share a column.
    const usage = `${column}\n${pairPart ?? ''}`
    if (usedColumns.has(usage)) throw new UserError('scoring.errors.columnTwice', { column })
    usedColumns.add(usage)
    if (hasConflictingDuplicate(model, patients, column))
      throw new UserError('scoring.errors.twoColumns', { column })
    const columnUnit =
      unit && toNameKey(column) !== toNameKey(name) ? parseUnitFromName(column) : ''
    if (columnUnit && !isSameUnit(columnUnit, unit))
      throw new UserError('scoring.errors.columnUnit', { column, name, unit })
  }
  return predictorCells
}

/** Whether the file has an unused second column of the same name with different values. */
function hasConflictingDuplicate(
  model: Model,
  { names, columns, notes }: Patients,
  column: string,
): boolean {
  if (!notes?.some(({ code }) => code === 'files.notes.repeated')) return false
  const duplicateName = `${column}_2`
  if (
    !names.includes(duplicateName) ||
    listInputs(model).some(({ name }) => name === duplicateName)
  )
    return false
  const [texts, duplicateTexts] = [column, duplicateName].map(
    (name) => columns[names.indexOf(name)],
  )
  return texts.some((text, row) => text !== duplicateTexts[row])
}

export function findMismatches(
  model: Model,
  patients: Patients,
  readOptions: ReadOptions,
): Mismatches {
  const byName = matchColumns(model, patients.names)
  const usedColumns = new Set(byName)
  return {
    predictors: listInputs(model)
      .filter((_, index) => byName[index] < 0)
      .map(({ name }) => name),
    unusedColumns: patients.names.filter((_, columnIndex) => !usedColumns.has(columnIndex)),
    levels: collectPredictorCells(model, patients, readOptions).flatMap((cells) =>
      cells ? listUnknownLevels(cells) : [],
    ),
  }
}

function listUnknownLevels(cells: PredictorCells): Mismatches['levels'] {
  const { name: predictor, levels: choices } = cells.predictor
  if (!choices) return []
  const read = createLevelReader({ ...cells, mapped: [] })
  const unknown = Map.groupBy(
    cells.texts.filter((text) => read(text) === undefined),
    normalizeCellText,
  )
  return Array.from(unknown, ([text, { length: count }]) => ({ predictor, text, count, choices }))
    .sort((a, b) => b.count - a.count)
    .slice(0, MAX_UNKNOWN_LEVELS)
}
