// The baseline table by cohort: the model's predictors in its development rows and in an external cohort.
import { catchUserError, UserError } from '../base/messages'
import { getRecordedCells, type DevelopmentData } from '../explain/development'
import { buildExternalCohort } from '../external/cohort'
import { withoutPreparation } from '../model/inputs'
import type { Model } from '../model/model'
import type { CohortResults } from '../model/validation'
import { concatenate, createIndices } from '../numerics/vectors'
import { prepareTable } from '../prepare/prepared-table'
import type { OtherTables } from '../prepare/steps/step'
import { preprocessSchema } from '../preprocess/spec'
import type { Table } from '../table/table'
import { computeCharacteristics, type Characteristics, type Sample } from './characteristics'

export interface CohortTables {
  /** The run's prepared table. */
  developmentTable: Table
  /** By hash: each cohort's dataset, and the files that its steps read. */
  otherTables: OtherTables
}

/** Null if the cohort's dataset is not at hand, or no longer gives the rows that were validated. */
export function compareWithCohort(
  model: Model,
  development: DevelopmentData,
  { name, dataHash, plan, rows }: CohortResults,
  { developmentTable, otherTables }: CohortTables,
): Characteristics | null {
  const dataset = otherTables.get(dataHash)
  if (!dataset || !plan) return null
  const sources = [{ hash: model.development.dataHash, table: developmentTable }]
  const cohort = catchUserError(() => {
    const table = prepareTable(dataset, plan.prepare, otherTables)
    return buildExternalCohort(
      withoutPreparation(model),
      { name, hash: dataHash, table, sources },
      plan,
    )
  })
  if (cohort instanceof UserError || cohort.frame.rowCount !== rows) return null
  const sample = stackSamples(model, development, {
    frame: cohort.frame,
    patients: cohort.observed.patients,
  })
  const indices = createIndices(sample.frame.rowCount)
  const groups = [indices.slice(0, -rows), indices.slice(-rows)]
  const names = model.predictors.map((predictor) => predictor.name)
  return computeCharacteristics(
    sample,
    { groups, comparedCount: 2 },
    preprocessSchema.parse({}),
    names,
  )
}

/** Both frames hold the model's predictors, with its levels. Their patients stay distinct. */
function stackSamples(model: Model, first: Sample, second: Sample): Sample {
  const rowCount = first.frame.rowCount + second.frame.rowCount
  const { features } = first.frame
  const columns = features.map((_, index) => {
    const column = new Float64Array(rowCount)
    column.set(getRecordedCells(model, first, index))
    column.set(getRecordedCells(model, second, index), first.frame.rowCount)
    return column
  })
  const offset = 1 + first.patients.reduce((max, patient) => Math.max(max, patient), 0)
  return {
    frame: { rowCount, features, columns },
    patients: concatenate([first.patients, second.patients.map((patient) => patient + offset)]),
  }
}
