// Finds a predictor that alone nearly determines the outcome, as one recorded after it often does:
// by its values, by whether it was recorded, or by one large level.
import { createMessage, type Message } from '../base/messages'
import { Random } from '../numerics/random'
import { argMax, gather, hasMissingValues, groupIndicesByCode, sum } from '../numerics/vectors'
import { dropMissingValues } from '../preprocess/missing-codes'
import { findUncensoredRows } from '../table/censoring'
import type { Feature, TrainingData } from '../table/frame'
import { createMeasurementCheck } from './measurement-leakage'
import {
  measureLevelSeparation,
  measureNumericSeparation,
  type CrossTable,
  type Separation,
} from './separation'

const MIN_LEAKAGE_AUC = 0.98
/** With this many rows outside the largest class, sampling error is small and a lower AUC suffices. */
const LARGE_COHORT = { minRowCount: 500, minAuc: 0.95 }
/** Family-wise error rate over all predictors. */
const FALSE_FLAG_RATE = 0.01
/** A numeric column with no more distinct values is read as levels. */
const MAX_DISCRETE_VALUE_COUNT = 10
/** `minExpectedOthers`: rows of other classes expected in the level under independence. */
const PURE_LEVEL = { minProportion: 0.05, minPurity: 0.995, minExpectedOthers: 40 }
/** Among several diagnoses a pathognomonic sign is usual, unless nearly all of its class has it. */
const MIN_CLASS_COVERAGE = 0.95
/** Pre-filter that avoids a sort: columns below `minAuc` on `pairCount` random pairs are skipped. */
const SCREEN = { pairCount: 64, minAuc: 0.75 }

type LeakageCheck = (feature: Feature, values: Float64Array) => Message | null

/** Censored rows have no class, so the check ignores them. */
export function createLeakageCheck(training: TrainingData): LeakageCheck {
  if (training.values) return createMeasurementCheck(training.values, training.frame.columns.length)
  if (!training.followUp) return createCheck(training)
  const rows = findUncensoredRows(training)
  const frame = { ...training.frame, rowCount: rows.length }
  const check = createCheck({ ...training, frame, outcome: gather(training.outcome, rows) })
  return (feature, values) => check(feature, gather(values, rows))
}

function createCheck({ frame, outcome, classCount }: TrainingData): LeakageCheck {
  const classRows = groupIndicesByCode(outcome, classCount)
  const classSizes = classRows.map(({ length }) => length)
  const isLarge = frame.rowCount - Math.max(...classSizes) >= LARGE_COHORT.minRowCount
  const isLeakingSeparation = ({ auc, pValue }: Separation): boolean =>
    auc >= (isLarge ? LARGE_COHORT.minAuc : MIN_LEAKAGE_AUC) &&
    pValue * frame.columns.length < FALSE_FLAG_RATE
  const passesScreen = createSeparationScreen(classRows)

  const buildCrossTable = (
    values: Float64Array,
    levelCount: number,
    getLevelIndex: (value: number) => number,
  ): CrossTable => {
    const table = Array.from({ length: levelCount + 1 }, () => new Int32Array(classCount))
    for (let row = 0; row < values.length; row++)
      table[Number.isNaN(values[row]) ? levelCount : getLevelIndex(values[row])][outcome[row]]++
    return table
  }

  return ({ name: column, levels }, values) => {
    const describeSeparation = (code: Message['code'], separation: Separation): Message | null =>
      isLeakingSeparation(separation)
        ? createMessage(code, { column, auc: separation.auc.toFixed(2) })
        : null
    const missingnessFinding =
      hasMissingValues(values) &&
      describeSeparation(
        'preprocess.audit.missingnessGivesAway',
        measureLevelSeparation(
          buildCrossTable(values, 1, () => 0),
          classSizes,
        ),
      )
    if (missingnessFinding) return missingnessFinding

    const distinct = levels ? [] : listFewDistinctValues(values)
    if (!distinct) {
      if (!passesScreen(values)) return null
      const byClass = classRows.map((rows) => dropMissingValues(gather(values, rows)).sort())
      return describeSeparation(
        'preprocess.audit.valueGivesAway',
        measureNumericSeparation(byClass),
      )
    }
    const names = levels ?? distinct.map(String)
    const table = buildCrossTable(values, names.length, (value) =>
      levels ? value : distinct.indexOf(value),
    )
    return (
      describeSeparation(
        'preprocess.audit.valueGivesAway',
        measureLevelSeparation(table, classSizes),
      ) ?? findPureLevel(column, names, table, classSizes)
    )
  }
}

function listFewDistinctValues(values: Float64Array): number[] | null {
  const distinct: number[] = []
  for (let row = 0; row < values.length; row++) {
    const value = values[row]
    let index = 0
    while (index < distinct.length && distinct[index] !== value) index++
    const isNew = index === distinct.length && !Number.isNaN(value)
    if (isNew && distinct.push(value) > MAX_DISCRETE_VALUE_COUNT) return null
  }
  return distinct
}

/** Compares the two largest classes, which weigh most in the AUC. */
function createSeparationScreen(classRows: Int32Array[]): (values: Float64Array) => boolean {
  const random = new Random('screen')
  const [first, second] = classRows
    .toSorted((a, b) => b.length - a.length)
    .map((rows) =>
      Int32Array.from({ length: SCREEN.pairCount }, () => rows[random.below(rows.length)] ?? 0),
    )
  return (values) => {
    let signSum = 0
    let comparedCount = 0
    for (let pair = 0; pair < SCREEN.pairCount; pair++) {
      const sign = Math.sign(values[first[pair]] - values[second[pair]])
      if (Number.isNaN(sign)) continue
      signSum += sign
      comparedCount++
    }
    return Math.abs(signSum) >= (2 * SCREEN.minAuc - 1) * comparedCount
  }
}

/** The table's last level is the missing values. */
function findPureLevel(
  column: string,
  names: string[],
  table: CrossTable,
  classSizes: number[],
): Message | null {
  const rowCount = sum(classSizes)
  const level = table.findIndex((counts) => {
    const count = sum(counts)
    const majorityClass = argMax(counts)
    return (
      count >= PURE_LEVEL.minProportion * rowCount &&
      (classSizes.length === 2 || count >= MIN_CLASS_COVERAGE * classSizes[majorityClass]) &&
      counts[majorityClass] >= PURE_LEVEL.minPurity * count &&
      count * (1 - classSizes[majorityClass] / rowCount) >= PURE_LEVEL.minExpectedOthers
    )
  })
  if (level < 0) return null
  const count = sum(table[level])
  const percent = Math.floor((100 * Math.max(...table[level])) / count)
  return level < names.length
    ? createMessage('preprocess.audit.levelGivesAway', {
        column,
        level: names[level],
        count,
        percent,
      })
    : createMessage('preprocess.audit.gapsGiveAway', { column, count, percent })
}
