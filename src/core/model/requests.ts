// Request schemas: a model's annotations, and the mapping of other data to its predictors.
import { z } from 'zod'
import { stepsSchema } from '../prepare/spec'
import { TIME_UNITS } from '../table/horizons'

export const MAX_NOTE_LENGTH = 5000

export const annotationSchema = z.strictObject({
  name: z.string().trim().min(1).max(400),
  purpose: z.string().trim().max(MAX_NOTE_LENGTH),
  notes: z.string().trim().max(MAX_NOTE_LENGTH),
  units: z.array(z.strictObject({ predictor: z.string(), unit: z.string().trim().max(40) })),
})
export type Annotation = z.infer<typeof annotationSchema>

/** The texts of a formula workbook that the window words. */
export const workbookCaptionsSchema = z.strictObject({
  title: z.string(),
  /** One for each of the model's predictions. */
  resultLabels: z.array(z.string()),
  /** Of the predictions, in a spreadsheet's syntax. */
  numberFormat: z.string(),
  /** The preparation steps that the user applies before entering a value. */
  steps: z.array(z.string()),
  provenance: z.string(),
})
export type WorkbookCaptions = z.infer<typeof workbookCaptionsSchema>

/** For what does not match by name. Lists, because a name may be anything, `__proto__` included. */
export const mappingSchema = z.strictObject({
  columns: z.array(z.strictObject({ predictor: z.string(), column: z.string() })),
  /** A null level reads the text as missing. */
  levels: z.array(
    z.strictObject({ predictor: z.string(), text: z.string(), level: z.string().nullable() }),
  ),
})
export type Mapping = z.infer<typeof mappingSchema>
export const NO_MAPPING: Mapping = { columns: [], levels: [] }

/** To the model's unit: value × `factor` + `offset`. */
const conversionSchema = z.strictObject({ factor: z.number().gt(0), offset: z.number() })
export type Conversion = z.infer<typeof conversionSchema>

/** The user's answer about a column whose unit or codes are in doubt. */
export const columnAdjustmentSchema = z.strictObject({
  column: z.string(),
  conversion: conversionSchema.optional(),
  /** A null `to` reads the code as missing. */
  codes: z.array(z.strictObject({ from: z.number(), to: z.number().nullable() })).optional(),
  /** The remaining difference is one of case mix. */
  isConfirmed: z.boolean().optional(),
})
export type ColumnAdjustment = z.infer<typeof columnAdjustmentSchema>

export const externalPlanSchema = z.strictObject({
  /** Applied to the dataset first. The other keys refer to the prepared table. */
  prepare: stepsSchema.optional(),
  mapping: mappingSchema,
  adjustments: z.array(columnAdjustmentSchema).optional(),
  outcome: z.string(),
  /** The model's class for each level of the outcome column; null leaves its rows out. */
  classes: z.array(
    z.strictObject({
      level: z.string(),
      classIndex: z.int().min(0).nullable(),
      /** With `classIndex` 0: an event after which the model's event cannot occur. */
      isCompeting: z.boolean().optional(),
    }),
  ),
  patientId: z.string().nullable(),
  /** Needed where the model has a horizon. */
  followUp: z.string().nullable(),
  /** The date on which follow-up began, where `followUp` holds the date on which it ended. */
  start: z.string().nullish(),
  /** Of `followUp`. By default the unit that its column states, or else the model's. */
  timeUnit: z.enum(TIME_UNITS).nullish(),
  /** For a case-control sample: the event's true prevalence. */
  prevalence: z.number().gt(0).lt(1).nullable(),
})
export type ExternalPlan = z.infer<typeof externalPlanSchema>

export const RECALIBRATIONS = ['intercept', 'intercept-slope'] as const
export type Recalibration = (typeof RECALIBRATIONS)[number]
