// The steps of `prepare`, as a study stores them.
import { z } from 'zod'
import { importOptionsSchema } from '../import/options'
import { MAX_FORMULA_LENGTH } from './formula/parse'

export const MAX_STEPS = 500
export const AGGREGATIONS = ['first', 'last', 'min', 'max', 'mean'] as const
export type Aggregation = (typeof AGGREGATIONS)[number]

const name = z.string().min(1)
const names = z.union([name, z.array(name).min(1).max(5)])
const formula = z.string().min(1).max(MAX_FORMULA_LENGTH)
const caption = z.string().max(200)
const value = z.union([z.string(), z.number(), z.null()])
const aggregation = { take: z.enum(AGGREGATIONS).optional(), orderBy: name.optional() }
/** False keeps the missing codes and gross errors in the columns that the step separates. */
const dataChecks = z.boolean().optional()
const otherFile = {
  /** Relative to the study file. In the workspace, only the file's name. */
  data: name,
  import: importOptionsSchema.optional(),
  /** Of the table as it was read. The workspace finds the stored dataset by it. */
  hash: z.string().optional(),
}

export const stepSchema = z.discriminatedUnion('step', [
  z.strictObject({ step: z.literal('derive'), name, formula }),
  z.strictObject({
    step: z.literal('filter'),
    keep: formula,
    reason: caption.optional(),
    /** For a row on which `keep` cannot be decided. By default it is excluded and counted apart. */
    ifMissing: z.enum(['exclude', 'keep']).optional(),
  }),
  z.strictObject({ step: z.literal('set'), column: name, where: formula, value }),
  z.strictObject({ step: z.literal('recode'), column: name, map: z.record(z.string(), value) }),
  z.strictObject({
    step: z.literal('order'),
    column: name,
    levels: z.array(z.union([name, z.number()]).transform(String)).min(2),
  }),
  z.strictObject({
    step: z.literal('convert'),
    column: name,
    factor: z.number().positive(),
    offset: z.number().optional(),
    /** The units before and after. */
    from: caption.optional(),
    to: caption.optional(),
    where: formula.optional(),
  }),
  z.strictObject({
    step: z.literal('split'),
    column: name,
    separator: name.max(10),
    into: z.array(name).min(2).max(20),
    dataChecks,
  }),
  z.strictObject({
    step: z.literal('label'),
    column: name,
    label: caption.optional(),
    unit: caption.optional(),
    levels: z.record(z.string(), caption).optional(),
  }),
  z.strictObject({
    step: z.literal('join'),
    ...otherFile,
    on: names,
    /** The key's name in the other file, where it differs. */
    otherOn: names.optional(),
    ...aggregation,
    /** Days from the `index` date, both ends included, within which `orderBy` must lie. */
    window: z
      .strictObject({ index: name, from: z.number().optional(), to: z.number().optional() })
      .optional(),
    /** For a long table: each level of `names` becomes a column of `values`. */
    pivot: z.strictObject({ names: name, values: name }).optional(),
    dataChecks,
    columns: z.array(name).min(1).optional(),
    suffix: caption.optional(),
  }),
  z.strictObject({ step: z.literal('append'), ...otherFile }),
  z.strictObject({ step: z.literal('collapse'), on: names, ...aggregation }),
])
export const stepsSchema = z.array(stepSchema).max(MAX_STEPS)

export type Step = z.infer<typeof stepSchema>
export type StepKind = Step['step']
export type StepOf<Kind extends StepKind> = Extract<Step, { step: Kind }>
export type FileStep = StepOf<'join' | 'append'>

export function isFileStep(step: Step): step is FileStep {
  return 'data' in step
}
