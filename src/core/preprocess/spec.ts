// A study's preprocessing options: settings for all columns, and overrides by column name.
import { z } from 'zod'

export const IMPUTATIONS = ['auto', 'median', 'neighbours', 'chained', 'complete-rows'] as const
export const CODINGS = ['dummy', 'reference', 'ordinal'] as const
export const SCALES = ['none', 'standardise', 'range'] as const
export const DIRECTIONS = ['increasing', 'decreasing'] as const

const MAX_BINS = 50
const binsAs = z.enum(['categories', 'ordered']).default('categories')
const binsSchema = z.discriminatedUnion('by', [
  z.strictObject({
    by: z.enum(['width', 'quantile']),
    count: z.int().min(2).max(MAX_BINS).default(4),
    as: binsAs,
  }),
  z.strictObject({
    by: z.literal('edges'),
    edges: z.array(z.number()).min(1).max(MAX_BINS),
    as: binsAs,
  }),
])
export type Bins = z.infer<typeof binsSchema>

const settings = {
  /** `median` is the most frequent level for a categorical predictor. `auto` is that or `chained`. */
  missing: z.enum(IMPUTATIONS),
  missingIndicator: z.boolean(),
  treatAsMissing: z.array(z.union([z.number(), z.string()])),
  coding: z.enum(CODINGS),
  /** Levels with less than this proportion of the training rows become one level. */
  poolBelow: z.number().min(0).max(0.5),
  /** The proportion of the training rows clipped at each end. */
  winsorise: z.number().min(0).max(0.25),
  log: z.boolean(),
  scale: z.enum(SCALES),
  bins: binsSchema.nullable(),
  /** 0 for no spline. */
  splineKnots: z.literal([0, 3, 4, 5, 6, 7]),
}

/** Settings that apply to every column, whatever the study sets for it. */
export const forcedSettingsSchema = z.strictObject(settings).partial()

const overridesSchema = z
  .strictObject({
    ...settings,
    /** Levels from lowest to highest. The first is the reference level. */
    order: z.array(z.string()),
    /** A monotone constraint, for the models that take one. */
    direction: z.enum(DIRECTIONS),
  })
  .partial()
export type Overrides = z.infer<typeof overridesSchema>

export const preprocessSchema = z.strictObject({
  missing: settings.missing.default('auto'),
  missingIndicator: settings.missingIndicator.default(false),
  treatAsMissing: settings.treatAsMissing.default([]),
  coding: settings.coding.default('dummy'),
  poolBelow: settings.poolBelow.default(0),
  winsorise: settings.winsorise.default(0),
  log: settings.log.default(false),
  scale: settings.scale.default('none'),
  bins: settings.bins.default(null),
  splineKnots: settings.splineKnots.default(0),
  /** How many similar rows a value is imputed from. */
  neighbours: z.int().min(1).max(100).default(5),
  columns: z.record(z.string(), overridesSchema).default({}),
})
export type Preprocess = z.infer<typeof preprocessSchema>

type ColumnOnlyKey = 'order' | 'direction'
export type ColumnSettings = Required<Omit<Overrides, ColumnOnlyKey>> &
  Pick<Overrides, ColumnOnlyKey>

export function getColumnSettings(spec: Preprocess, column: string): ColumnSettings {
  if (!Object.hasOwn(spec.columns, column)) return spec
  // A form may leave a cleared override as undefined.
  const definedEntries = Object.entries(spec.columns[column]).filter(
    ([, value]) => value !== undefined,
  )
  return { ...spec, ...Object.fromEntries(definedEntries) }
}

/** Whether the settings explicitly ask that some column be imputed from the others. */
export function requestsMultivariateImputation(spec: Preprocess): boolean {
  return [spec, ...Object.values(spec.columns)].some(
    ({ missing }) => missing === 'neighbours' || missing === 'chained',
  )
}

export function withoutAutomaticImputation(spec: Preprocess): Preprocess {
  return spec.missing === 'auto' ? { ...spec, missing: 'median' } : spec
}
