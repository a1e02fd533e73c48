// A saved model: a candidate fitted on all rows, with its input schema and its validation results.
import { z } from 'zod'
import type { Metrics } from '../metrics/evaluation'
import type { Verdict } from '../metrics/verdict'
import { fittedSchema } from '../predictors/fitted-pipeline'
import { getPredictor } from '../predictors/registry'
import { containsPatientRows as imputesFromRows } from '../preprocess/preprocess'
import { stepsSchema } from '../prepare/spec'
import { candidateSchema, horizonSchema } from '../spec/study'
import { resamplingSchema } from '../resampling/plan'
import { membershipSketchSchema } from './membership-sketch'
import { adverseVerdictSchema } from './adverse-verdict'
import { columnAdjustmentSchema, mappingSchema, RECALIBRATIONS } from './requests'
import { modelRiskBandsSchema } from './risk-bands'
import { columnLabelsSchema } from '../table/labels'
import { OUTCOME_TYPE_IDS, type OutcomeTypeId } from '../table/frame'

const rangeSchema = z.object({
  min: z.number(),
  median: z.number(),
  max: z.number(),
  mean: z.number(),
  standardDeviation: z.number(),
})

/** A predictor's values in a population, in aggregate. */
const distributionSchema = z.object({
  missingShare: z.number(),
  /** Of a numeric predictor with any value. */
  range: rangeSchema.nullable(),
  /** Of a categorical predictor: each level's proportion of the values that are not missing. */
  shares: z.array(z.number()).nullable(),
})
export type Distribution = z.infer<typeof distributionSchema>

const predictorSchema = distributionSchema.extend({
  name: z.string(),
  /** Null for a numeric predictor. */
  levels: z.array(z.string()).nullable(),
  /** Empty where it is not known. */
  unit: z.string(),
  /** What the user listed as missing when the development data was imported. */
  missingCodes: z.array(z.string()),
  /** Whether import read 无 and “not detected” as 0 or as missing; absent if no cell had them. */
  absentAsZero: z.boolean().optional(),
  /** `range` without its few most extreme values, rounded outward. Absent in version 1. */
  innerRange: z.object({ min: z.number(), max: z.number() }).optional(),
  /** Indices of the levels that an export removes. Absent in version 1, whose `range` is exact. */
  rareLevels: z.array(z.int()).optional(),
  /** How many levels an export has removed. */
  withheldLevelCount: z.int().optional(),
})
export type ModelPredictor = z.infer<typeof predictorSchema>

const inputSchema = predictorSchema.extend({
  /** Absent for a number or a level. */
  type: z.enum(['date', 'text']).optional(),
  /** Its levels are integer codes, which the steps read as numbers. */
  isCode: z.boolean().optional(),
  /** A split step supplies it, not the user. It is checked before a later step reads it. */
  isSplitPart: z.boolean().optional(),
  /** The levels that a form offers, where several spellings are merged. */
  choices: z.array(z.string()).optional(),
  /** Present if a step rewrites the column, whose other labels describe the rewritten values. */
  labels: columnLabelsSchema.optional(),
})
export type ModelInput = z.infer<typeof inputSchema>

const censoringSchema = z.object({
  censoredCount: z.number(),
  kaplanMeierRisk: z.number(),
  /** Of a survival outcome: the observed risk at each of the model's horizons. */
  horizonRisks: z.array(z.number()).optional(),
})

const nullableNumber = z.number().nullable()
const messageShape = z.object({ code: z.string(), values: z.record(z.string(), z.unknown()) })
const estimateShape = z.object({ value: nullableNumber, low: nullableNumber, high: nullableNumber })
const metricsShape = z
  .record(z.string(), estimateShape.extend({ reason: messageShape.nullable() }))
  .refine((metrics) => 'auc' in metrics || 'rmse' in metrics)
const verdictShape = z.object({
  severity: z.string(),
  headline: messageShape,
  findings: z.array(z.object({ severity: z.string(), message: messageShape })),
})
const createShapeSchema = <Type>(shape: z.ZodType): z.ZodType<Type> =>
  z.custom<Type>((value) => shape.safeParse(value).success)

export const modelSchema = z.object({
  name: z.string(),
  purpose: z.string(),
  notes: z.string(),
  createdAt: z.string(),
  appVersion: z.string(),
  outcome: z.string(),
  /** The times that it gives a risk for, in the follow-up column's unit. */
  horizon: z.object(horizonSchema.shape).nullable(),
  /** Of two, the second is the event. */
  classes: z.array(z.string()).min(1),
  predictors: z.array(predictorSchema),
  /** Absent if its study had no steps. No step that concerns particular records is kept. */
  preparation: z
    .object({
      /** For another cohort: the exclusions, and what computes the predictors and the outcome. */
      steps: stepsSchema,
      /** For a new patient: what computes the predictors, and the exclusions that can be checked. */
      scoringSteps: stepsSchema,
      /** The raw columns that `scoringSteps` read. */
      inputs: z.array(inputSchema),
    })
    .optional(),
  /** For display. Absent if none of its columns has any. */
  labels: z.array(columnLabelsSchema).optional(),
  /** The threshold was picked after validation, so no metric that depends on it was validated. */
  isThresholdPicked: z.boolean(),
  riskBands: modelRiskBandsSchema.optional(),
  development: z.object({
    dataHash: z.string(),
    rows: z.number(),
    patients: z.number(),
    /** That of the study: a classifier can come from a survival study. Absent in version 1. */
    outcomeType: z.enum(OUTCOME_TYPE_IDS).optional(),
    /** The outcome's levels after which the event cannot occur. */
    competingLevels: z.array(z.string()).optional(),
    /** Of a continuous outcome. `unit` is empty where it is not known. */
    measurement: z.object({ unit: z.string(), range: rangeSchema }).optional(),
    /** The name of the column that identified patients, if any did. */
    patientColumn: z.string().optional(),
    /** Censored rows are in no class. */
    classCounts: z.array(z.number()),
    /** Present for every model with a horizon that was fitted with censoring weights. */
    censoring: censoringSchema.optional(),
    /** Absent in version 1. */
    membership: membershipSketchSchema.optional(),
    /** The true prevalence to which a case-control sample's risks were corrected. */
    prevalence: z.number().nullable(),
    /** The study chose no threshold, so the prevalence stands in. Absent in version 1. */
    hasDefaultThreshold: z.boolean().optional(),
    candidate: candidateSchema,
    validation: resamplingSchema,
    seed: z.number(),
  }),
  /** From its earliest ancestor to itself; empty for a model as it was developed. */
  recalibrations: z.array(
    z.object({
      parent: z.object({ name: z.string(), checksum: z.string() }),
      method: z.enum(RECALIBRATIONS),
      dataName: z.string(),
      dataHash: z.string(),
      rows: z.number(),
      /** The remaining keys are absent in version 1. These two say how the dataset was read. */
      columns: mappingSchema.shape.columns.optional(),
      adjustments: z.array(columnAdjustmentSchema).optional(),
      /** Preparation steps were applied to that dataset. */
      isPrepared: z.boolean().optional(),
      membership: membershipSketchSchema.optional(),
      censoring: censoringSchema.optional(),
      /** The horizons that its follow-up did not support, where the baseline was extrapolated. */
      unsupportedHorizons: z.array(z.number()).optional(),
    }),
  ),
  /** Out of fold: on the development rows, or on those of the last recalibration. */
  performance: z.object({
    metrics: createShapeSchema<Metrics>(metricsShape),
    verdict: createShapeSchema<Verdict>(verdictShape),
    /** For each class, the percentiles 0 to 100 of its risks; or those of the predicted values. */
    riskPercentiles: z.array(z.array(z.number()).length(101)),
  }),
  /** From its validations and its ancestors, added on export. */
  adverseVerdicts: z.array(adverseVerdictSchema).optional(),
  fitted: fittedSchema,
  /** The predictions that it gave a few synthetic rows when it was saved, and must give again. */
  probeRisks: z.array(z.number()),
})
export type Model = z.infer<typeof modelSchema>

/** All that the window shows of a model. */
export interface ModelCard extends Omit<Model, 'fitted'> {
  outcomeType?: OutcomeTypeId
  threshold: number | null
  containsPatientRows: boolean
}

export function toModelCard(model: Model): ModelCard {
  const { fitted, ...described } = model
  return {
    ...described,
    outcomeType: fitted.outcomeType,
    threshold: fitted.threshold,
    containsPatientRows: containsPatientRows(model),
  }
}

/** Such a model is exported only with the user's consent. */
export function containsPatientRows({ fitted: { model, preprocess } }: Model): boolean {
  if (imputesFromRows(preprocess)) return true
  return model !== null && getPredictor(model.method).holdsPatientRows?.(model.state) === true
}
