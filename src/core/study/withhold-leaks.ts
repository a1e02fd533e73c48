// Keeps suspected leaks out of a study until `design.knownInTime` confirms them.
import { findSuspectedLeaks, type SuspectedLeak } from '../audit/leaks'
import { createMessage, UserError, formatQuotedList } from '../base/messages'
import { findIndices } from '../numerics/vectors'
import {
  findDependentColumns,
  findRawInputs,
  isRecordSpecific,
  sliceSteps,
} from '../prepare/lineage'
import { takeFeatures, takeTrainingRows, type Frame, type TrainingData } from '../table/frame'
import type { Column } from '../table/table'
import type { Study } from '../spec/study'

export interface LeakScreening {
  withheld: SuspectedLeak[]
  confirmed: SuspectedLeak[]
  frame: Frame
  predictorCount: number
}

/** Above this many rows, a systematic sample is screened. */
const MAX_ROW_COUNT = 50_000

/**
 * `training` holds every table row, with a negative outcome where it is unknown. A list of
 * predictors is no confirmation. Throws if the study or a candidate would have no predictor left.
 */
export function withholdLeaks(
  training: TrainingData,
  predictors: string[],
  study: Study,
  columns: Column[],
): LeakScreening {
  const { frame, outcome } = training
  const labelledRows = findIndices(frame.rowCount, (row) => outcome[row] >= 0)
  const step = Math.ceil(labelledRows.length / MAX_ROW_COUNT)
  const rows = labelledRows.filter((_, index) => index % step === 0)
  const derived = findOutcomeDerivatives(frame, study, columns)
  const leaks = [
    ...derived,
    ...findSuspectedLeaks(
      rows.length === frame.rowCount ? training : takeTrainingRows(training, rows),
    ).filter(({ column }) => !derived.some((leak) => leak.column === column)),
  ]
  const knownInTime = new Set(study.design?.knownInTime)
  const withheld = leaks.filter(({ column }) => !knownInTime.has(column))
  const withheldNames = new Set(withheld.map(({ column }) => column))
  for (const { predictors: names } of [{ predictors }, ...(study.candidates ?? [])])
    if (names?.every((name) => withheldNames.has(name)))
      throw new UserError('audit.leaks.noPredictors', {
        names: formatQuotedList(names),
        column: names[0],
      })
  const isRetained = (index: number): boolean => !withheldNames.has(frame.features[index].name)
  return {
    withheld,
    confirmed: leaks.filter(({ column }) => knownInTime.has(column)),
    frame: takeFeatures(frame, findIndices(frame.features.length, isRetained)),
    predictorCount: predictors.filter((name) => !withheldNames.has(name)).length,
  }
}

/** The predictors that the outcome is computed from, or that are computed from it or its sources. */
function findOutcomeDerivatives(
  { features }: Frame,
  study: Study,
  columns: Column[],
): SuspectedLeak[] {
  const { prepare = [], outcome, horizon } = study
  // An admission date starts the follow-up, and also gives the age.
  const dateNames = new Set(columns.filter(({ type }) => type === 'date').map(({ name }) => name))
  const outcomeSteps = sliceSteps(prepare, [outcome]).filter((step) => !isRecordSpecific(step))
  const outcomeInputs = [...findRawInputs(outcomeSteps).keys()].filter(
    (name) => !dateNames.has(name),
  )
  const sources = findDependentColumns(prepare, [
    outcome,
    ...outcomeInputs,
    ...(horizon ? [horizon.followUp] : []),
  ])
  return features.flatMap(({ name: column }) => {
    if (outcomeInputs.includes(column))
      return { column, reason: createMessage('audit.leaks.outcomeInput', { column }) }
    const source = sources.get(column)
    return source === undefined
      ? []
      : { column, reason: createMessage('audit.leaks.computed', { column, source }) }
  })
}

/** Version 1 kept suspected leaks, so its stored models may need them. */
export function retainLeaks({ frame }: TrainingData, predictors: string[]): LeakScreening {
  return { withheld: [], confirmed: [], frame, predictorCount: predictors.length }
}
