// The ways a study may be validated, and the splits that each makes.
import { z } from 'zod'
import { UserError } from '../base/messages'
import { Random } from '../numerics/random'
import { gather } from '../numerics/vectors'
import { splitByDate, splitBySite } from './holdout'
import { createKFoldSplits } from './k-fold'
import { drawBootstrap, drawHoldOut, groupPatientsByStratum } from './resampled'
import type { Split, Units } from './split'

const trainingLabelNoise = z.number().min(0).max(0.5).default(0)
const repeats = z.int().min(1).max(1000)
const fraction = z.number().gt(0).lt(1)
const testFraction = fraction.default(0.25)

export const RESAMPLING_METHODS = ['cv', 'holdout', 'splits', 'bootstrap', 'sites', 'date'] as const

export const resamplingSchema = z.discriminatedUnion('method', [
  z.strictObject({
    method: z.literal('cv').default('cv'),
    folds: z.int().min(2).max(1000).default(10),
    /** Left out, it follows from the cohort: see `computeDefaultRepeats`. */
    repeats: repeats.optional(),
    trainingLabelNoise,
  }),
  /** One split, whose training part also gives the final model. */
  z.strictObject({
    method: z.literal('holdout'),
    testFraction: fraction.default(0.3),
    trainingLabelNoise,
  }),
  z.strictObject({
    method: z.literal('splits'),
    testFraction,
    repeats: repeats.default(20),
    trainingLabelNoise,
  }),
  z.strictObject({
    method: z.literal('bootstrap'),
    repeats: repeats.default(200),
    trainingLabelNoise,
  }),
  z.strictObject({ method: z.literal('sites'), trainingLabelNoise }),
  z.strictObject({
    method: z.literal('date'),
    /** The first day of the test period. Without it, the latest `testFraction` is tested. */
    cutOff: z.iso.date().optional(),
    testFraction,
    trainingLabelNoise,
  }),
])

/** A plan as a study states it. */
export type PlanSpec = z.infer<typeof resamplingSchema>
/** A plan as it is run. */
export type ResamplingSpec =
  Exclude<PlanSpec, { method: 'cv' }> | Required<PlanSpec & { method: 'cv' }>

export function resolvePlan(spec: PlanSpec, defaultRepeats: number): ResamplingSpec {
  return spec.method === 'cv' ? { ...spec, repeats: spec.repeats ?? defaultRepeats } : spec
}

export interface ResamplingUnits extends Units {
  /** A training set may lack the strata from this one up, such as that of censored rows. */
  firstOptionalStratum?: number
  /** Each row's site, from 0; −1 where it is missing. */
  sites: Int32Array | null
  /** Days since 1970-01-01; NaN where missing. */
  dates: Float64Array | null
}

export function makeSplits(plan: ResamplingSpec, units: ResamplingUnits, seed: number): Split[] {
  const splits = generateSplits(plan, units, seed)
  if (splits.length === 0) throw new UserError('validation.errors.nobodyToTest')
  const countClasses = (strata: Int32Array): number =>
    new Set(strata.filter((stratum) => stratum < (units.firstOptionalStratum ?? Infinity))).size
  const classCount = countClasses(units.strata)
  const lacksClass = ({ training }: Split): boolean =>
    countClasses(gather(units.strata, training)) < classCount
  // Resampled plans keep a patient of every stratum for training, so checking one repeat suffices.
  if (splits.some((split) => split.repeat === 0 && lacksClass(split)))
    throw new UserError(`validation.plans.${plan.method}.outcomeNotInTraining`)
  return splits
}

function generateSplits(plan: ResamplingSpec, units: ResamplingUnits, seed: number): Split[] {
  if (plan.method === 'sites') return splitBySite(units.patients, units.sites)
  if (plan.method === 'date') return splitByDate(units.patients, units.dates, plan)

  const strata = groupPatientsByStratum(units)
  const patients = strata.flat().length
  if (plan.method === 'cv' && patients < plan.folds)
    throw new UserError('validation.errors.fewerPatientsThanFolds', { patients, folds: plan.folds })

  return Array.from(
    { length: plan.method === 'holdout' ? 1 : plan.repeats },
    (_, repeat): Split[] => {
      const random = new Random(seed, repeat, 'split')
      if (plan.method === 'cv') return createKFoldSplits(units, plan.folds, random, repeat)
      const sides =
        plan.method === 'bootstrap'
          ? drawBootstrap(strata, random)
          : drawHoldOut(strata, plan.testFraction, random)
      return sides.test.length > 0 ? [{ repeat, fold: 0, ...sides }] : []
    },
  ).flat()
}
