// The schema of a study in a study file and in the workspace.
import { z } from 'zod'
import { importOptionsSchema } from '../import/options'
import { UserError } from '../base/messages'
import { riskBandsSchema } from '../metrics/risk-bands'
import { thresholdRuleSchema } from '../metrics/threshold'
import { parseInput } from '../base/parse'
import {
  forcedSettingsSchema,
  preprocessSchema,
  withoutAutomaticImputation,
} from '../preprocess/spec'
import { stepsSchema } from '../prepare/spec'
import { COLUMN_TYPES } from '../table/table'
import { resamplingSchema } from '../resampling/plan'
import { resolvePreprocessOverrides } from './candidate-preprocess'
import { MAX_HORIZONS, TIME_UNITS } from '../table/horizons'
import { externalCohortSchema, MAX_EXTERNAL_COHORTS } from './external'

export const MAX_CANDIDATES = 200
export const STUDY_FILE_VERSION = 2

const name = z.string().min(1)
// People write the event of a 0/1 column as a number.
const level = z.union([name, z.number(), z.boolean()]).transform(String)
const levels = z.union([level, z.array(level)])

const time = z.number().positive()

export const horizonSchema = z.strictObject({
  /** The time to the event or the last contact; with `start`, the date of either. */
  followUp: name,
  /** The date on which follow-up began. */
  start: name.optional(),
  /** In the unit of the follow-up time. Of several, the first is the primary horizon. */
  time: z.union([time, z.array(time).min(1).max(MAX_HORIZONS)]),
  /** Left out, the time between two dates is in days. */
  unit: z.enum(TIME_UNITS).optional(),
})
export type Horizon = z.infer<typeof horizonSchema>

/** A method's id beside its parameters, which the method's own schema checks later. */
const stageSchema = z.looseObject({ method: name })
export type StageSpec = z.infer<typeof stageSchema>

export const candidateSchema = z.strictObject({
  name: name.max(100).optional(),
  /** Its own predictors, such as those of current practice, in place of the study's. */
  predictors: z.array(name).min(1).optional(),
  preprocess: preprocessSchema.optional(),
  /** Applied on top of the study's preprocessing. Parsing a study merges it into `preprocess`. */
  preprocessOverrides: forcedSettingsSchema.optional(),
  select: z.array(stageSchema).max(5).optional(),
  rebalance: stageSchema.nullish(),
  /** Predictors that no selector drops and that the elastic net does not penalise. */
  forced: z.array(name).optional(),
  /** Pairs of predictors whose products a regression model adds. Both are then forced. */
  interactions: z
    .array(z.tuple([name, name]))
    .max(100)
    .optional(),
  model: stageSchema,
  tuning: z
    .strictObject({
      criterion: z.enum(['deviance', 'error']).optional(),
      oneStandardError: z.boolean().optional(),
    })
    .optional(),
})
export type CandidateSpec = z.infer<typeof candidateSchema>

export const studySchema = z.strictObject({
  title: z.string().max(200).optional(),
  /** Applied to the dataset in order, before anything else. */
  prepare: stepsSchema.optional(),
  outcome: name,
  /** The level that counts as the event, or several to merge. */
  event: z.union([level, z.array(level).min(1)]).optional(),
  noEvent: levels.optional(),
  /** Rows with these levels have no outcome. */
  unknown: levels.optional(),
  /** In place of an event: the levels to predict as separate classes, in this order. */
  classes: z.array(level).min(3).optional(),
  /** Left out, it follows from `horizon` and the outcome's values: see `resolveOutcomeType`. */
  outcomeType: z.enum(['categorical', 'continuous']).optional(),
  /** Makes the outcome an event over time. */
  horizon: horizonSchema.extend({ competing: levels.optional() }).optional(),
  /** Left out, an identifier that repeats is used; null says that every row is its own patient. */
  patientId: name.nullish(),
  /** Left out, a row that repeats another is joined to that row's patient. */
  duplicateRows: z.enum(['join', 'drop', 'separate']).optional(),
  site: name.optional(),
  date: name.optional(),
  predictors: z.array(name).optional(),
  exclude: z.array(name).default([]),
  types: z.record(z.string(), z.enum(COLUMN_TYPES)).default({}),
  /** False leaves integer codes numeric unless `types` names them, as format version 1 did. */
  detectCodes: z.boolean().optional(),
  /** For the candidates that have none of their own. */
  preprocess: preprocessSchema.prefault({}),
  validation: resamplingSchema.prefault({}),
  /** Other patients, on whom each candidate's final model is validated. */
  external: z.array(externalCohortSchema).max(MAX_EXTERNAL_COHORTS).optional(),
  threshold: thresholdRuleSchema,
  riskBands: riskBandsSchema.optional(),
  /** For case-control data: the event's true prevalence where the model will be used. */
  prevalence: z.number().gt(0).lt(1).optional(),
  /** By numeric predictor, the increase for which its odds or hazard ratio is reported. */
  ratioSteps: z.record(z.string(), z.number().positive()).optional(),
  subgroups: z.array(name).max(20).default([]),
  /** The name of the candidate that stands for current practice. */
  baseline: name.optional(),
  /** The author's answers, which the report repeats. */
  design: z
    .strictObject({
      predictionMoment: z.string().max(500).optional(),
      followUpComplete: z.boolean().optional(),
      /** Suspected leaks that the author confirms are known at the time of prediction. */
      knownInTime: z.array(name).optional(),
    })
    .optional(),
  seed: z.int().default(1),
  candidates: z.array(candidateSchema).min(1).max(MAX_CANDIDATES).optional(),
})
export type Study = z.infer<typeof studySchema>

const studyFileSchema = studySchema.extend({
  version: z.int().min(1).max(STUDY_FILE_VERSION).optional(),
  /** Relative to the study file. */
  data: name,
  import: importOptionsSchema.prefault({}),
})
export type StudyFile = z.infer<typeof studyFileSchema>

/** The keys that the workspace stores. `suspended` is wizard state, which no run or file gets. */
export const draftKeysSchema = studySchema.extend({ suspended: z.unknown().optional() })

export function parseStudy(value: unknown): Study {
  const { suspended: _suspended, ...study } = parseInput(draftKeysSchema, value)
  return resolvePreprocessOverrides(study)
}

export function parseStudyFile(value: unknown): StudyFile {
  // First, or its new keys would be taken for misspellings.
  const isNewer = z.object({ version: z.int().gt(STUDY_FILE_VERSION) }).safeParse(value).success
  if (isNewer) throw new UserError('study.errors.newer')
  const file = resolvePreprocessOverrides(parseInput(studyFileSchema, value))
  if (file.version !== 1) return file
  return {
    detectCodes: false,
    ...file,
    import: { dataChecks: false, ...file.import },
    preprocess: withoutAutomaticImputation(file.preprocess),
    candidates: file.candidates?.map(({ preprocess, ...candidate }) => ({
      ...candidate,
      ...(preprocess && { preprocess: withoutAutomaticImputation(preprocess) }),
    })),
  }
}
