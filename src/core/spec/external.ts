// The schema of an external validation cohort, in a study or on the command line.
import { z } from 'zod'
import { importOptionsSchema } from '../import/options'
import { stepsSchema } from '../prepare/spec'
import { TIME_UNITS } from '../table/horizons'

export const MAX_EXTERNAL_COHORTS = 10

const name = z.string().min(1)
const level = z.union([name, z.number(), z.boolean()]).transform(String)
const levels = z.union([level, z.array(level)])

/** How a cohort differs from the development data. An omitted key is taken from the model. */
export const cohortSettingsSchema = z.strictObject({
  /** Applied before those of the model's steps that apply. */
  prepare: stepsSchema.optional(),
  outcome: name.optional(),
  event: levels.optional(),
  noEvent: levels.optional(),
  competing: levels.optional(),
  unknown: levels.optional(),
  /** A duration, or the end date where `start` is given. */
  followUp: name.optional(),
  start: name.optional(),
  /** Of `followUp`. */
  unit: z.enum(TIME_UNITS).optional(),
  patientId: name.nullish(),
  prevalence: z.number().gt(0).lt(1).optional(),
  /** The column of each predictor that has another name here. */
  columns: z.record(z.string(), name).optional(),
  /** Columns whose difference from the development data is one of case mix, not of unit or codes. */
  confirmed: z.array(name).optional(),
})
export type CohortSettings = z.infer<typeof cohortSettingsSchema>

export const externalCohortSchema = cohortSettingsSchema.extend({
  /** By default, the name of its file. */
  name: name.max(100).optional(),
  /** Relative to the study file. In the workspace, only the file's name. */
  data: name,
  import: importOptionsSchema.optional(),
  /** Of the table as it was read. The workspace finds the stored dataset by it. */
  hash: z.string().optional(),
})
export type ExternalCohortSpec = z.infer<typeof externalCohortSchema>

export function getCohortName({ name, data }: Pick<ExternalCohortSpec, 'name' | 'data'>): string {
  return name ?? data.replace(/^.*[\\/]|\.\w+$/g, '')
}
