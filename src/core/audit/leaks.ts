// Predictors that are probably not known when the prediction is made. The check sees every row's
// outcome, so its result may only remove predictors.
import { createMessage, type Message } from '../base/messages'
import { gather, groupIndicesByCode, computeSortedQuantile } from '../numerics/vectors'
import { dropMissingValues } from '../preprocess/missing-codes'
import { assignStrata } from '../table/censoring'
import type { Feature, Frame, TrainingData } from '../table/frame'
import { createLeakageCheck } from './target-leakage'
import { classifyLeakName, hasTimeUnit } from './leak-names'
import { groupRowsByTertile } from './measurement-leakage'
import { measureLevelSeparation, measureNumericSeparation } from './separation'

export interface SuspectedLeak {
  column: string
  reason: Message
}

const MAX_P_VALUE = 0.001
/** From this AUC a column is a copy of the outcome, and no longer just a strong predictor. */
const MIN_COPY_AUC = 0.99
/** Administrative censoring: the proportions of non-events and events at the column's maximum. */
const END_OF_STUDY = { minNonEvents: 0.5, maxEvents: 0.02, minDistinctEventTimes: 15 }
/** The first decile of the events' values must lie below `maxEarlyFraction` of the non-events' median. */
const TIME_TO_EVENT = { maxEarlyFraction: 0.25, minAuc: { default: 0.85, withTimeUnit: 0.55 } }
/** More matches than this, none with a time unit, are a family of measurements. */
const MAX_UNNAMED_TIME_COUNT = 2
const MAX_LEVEL_COUNT = 20

export function findSuspectedLeaks(training: TrainingData): SuspectedLeak[] {
  const { features, columns, rowCount } = training.frame
  const { classCount } = training
  const classRows = training.values
    ? groupRowsByTertile(training.values)
    : groupIndicesByCode(assignStrata(training), classCount + 1).slice(0, classCount)
  // Among more columns than rows, as in a gene table, a near-perfect marker is expected.
  const checkSeparation = features.length <= rowCount ? createLeakageCheck(training) : null
  const eventTimes = new Set(
    checkSeparation && classCount === 2 ? findEventTimes(training.frame, classRows) : [],
  )

  function findReason(feature: Feature, values: Float64Array): Message | null {
    const column = feature.name
    const nameMatch = classifyLeakName(column)
    if (nameMatch && (!nameMatch.needsAssociation || isAssociated(feature, values, classRows)))
      return createMessage(`audit.leaks.${nameMatch.reason}`, { column })
    const level = feature.levels?.slice(0, MAX_LEVEL_COUNT).find(isOutcomeLevel)
    if (level !== undefined && isAssociated(feature, values, classRows))
      return createMessage('audit.leaks.level', { column, level })
    if (!checkSeparation) return null
    if (classCount === 2 && !feature.levels && endsAtStudyEnd(values, classRows))
      return createMessage('audit.leaks.endOfStudy', { column })
    if (eventTimes.has(feature)) return createMessage('audit.leaks.timeToEvent', { column })
    const finding = checkSeparation(feature, values)
    return finding && isOutcomeCopy(finding, values, classCount) ? finding : null
  }

  return features.flatMap((feature, index) => {
    const reason = findReason(feature, columns[index])
    return reason ? [{ column: feature.name, reason }] : []
  })
}

function isOutcomeLevel(level: string): boolean {
  const nameMatch = classifyLeakName(level)
  return (
    nameMatch?.reason === 'laterEvent' ||
    (nameMatch?.reason === 'followUp' && !nameMatch.needsAssociation)
  )
}

function isOutcomeCopy(finding: Message, values: Float64Array, classCount: number): boolean {
  if (finding.code === 'preprocess.audit.valueGivesAway')
    return Number(finding.values.auc) > MIN_COPY_AUC
  // A binary column with a pure level is an endpoint that contains the outcome, or is part of it.
  if (finding.code === 'preprocess.audit.levelGivesAway')
    return classCount === 2 && new Set(dropMissingValues(values)).size === 2
  return true
}

function sortValuesByClass(values: Float64Array, classRows: Int32Array[]): Float64Array[] {
  return classRows.map((rows) => dropMissingValues(gather(values, rows)).sort())
}

function isAssociated({ levels }: Feature, values: Float64Array, classRows: Int32Array[]): boolean {
  const byClass = sortValuesByClass(values, classRows)
  if (!levels) return measureNumericSeparation(byClass).pValue < MAX_P_VALUE
  const crossTable = levels.map(() => new Int32Array(classRows.length))
  byClass.forEach((codes, label) => codes.forEach((code) => crossTable[code][label]++))
  const classSizes = byClass.map(({ length }) => length)
  return measureLevelSeparation(crossTable, classSizes).pValue < MAX_P_VALUE
}

/** Whether the non-events are piled at the maximum, and the events are spread below it. */
function endsAtStudyEnd(values: Float64Array, [nonEventRows, eventRows]: Int32Array[]): boolean {
  let maximum = -Infinity
  for (let row = 0; row < values.length; row++) if (values[row] > maximum) maximum = values[row]
  const measureProportion = (rows: Int32Array): number =>
    rows.reduce((count, row) => count + Number(values[row] === maximum), 0) / rows.length
  return (
    measureProportion(nonEventRows) >= END_OF_STUDY.minNonEvents &&
    measureProportion(eventRows) <= END_OF_STUDY.maxEvents &&
    new Set(gather(values, eventRows)).size >= END_OF_STUDY.minDistinctEventTimes
  )
}

function findEventTimes({ features, columns }: Frame, classRows: Int32Array[]): Feature[] {
  const matches = features.filter(({ name, levels }, index) => {
    const minAuc = TIME_TO_EVENT.minAuc[hasTimeUnit(name) ? 'withTimeUnit' : 'default']
    return !levels && isTimeToEvent(columns[index], classRows, minAuc)
  })
  const matchesWithTimeUnit = matches.filter(({ name }) => hasTimeUnit(name))
  return matches.length - matchesWithTimeUnit.length > MAX_UNNAMED_TIME_COUNT
    ? matchesWithTimeUnit
    : matches
}

/** Whether the events' values rise from near 0 and lie well below those of the non-events. */
function isTimeToEvent(values: Float64Array, classRows: Int32Array[], minAuc: number): boolean {
  if (values.some((value) => value < 0)) return false
  const [nonEvents, events] = sortValuesByClass(values, classRows)
  const nonEventMedian = computeSortedQuantile(nonEvents, 0.5)
  const startsNearZero =
    computeSortedQuantile(events, 0.1) < TIME_TO_EVENT.maxEarlyFraction * nonEventMedian
  const isEarlier = computeSortedQuantile(events, 0.5) < nonEventMedian
  if (!startsNearZero || !isEarlier || new Set(events).size < END_OF_STUDY.minDistinctEventTimes)
    return false
  const { auc, pValue } = measureNumericSeparation([nonEvents, events])
  return auc >= minAuc && pValue < MAX_P_VALUE
}
