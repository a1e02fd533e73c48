// The smallest sample for developing a model, by Riley et al. (Statistics in Medicine, 2019).
import { sum } from '../numerics/vectors'

export interface SampleSizeInput {
  /** The model's parameters before any selection, intercepts aside. */
  parameters: number
  /** Patients in each class. */
  classPatients: number[]
  /** The Cox–Snell R² expected; 15% of its largest possible value unless given. */
  rSquared?: number
}

export interface SampleSize {
  patients: number
  /** The largest of the criteria. */
  required: number
  /** Patients still needed; 0 when there are enough. */
  shortfall: number
  /** For shrinkage of at most 10%, optimism in R² of at most 0.05, and overall risk within 0.05. */
  criteria: { shrinkage: number; optimism: number; precision: number }
  /** Patients in the smallest class or, of a survival outcome, with the event, or of a continuous outcome all, for each parameter. */
  eventsPerParameter: number
}

type Criteria = SampleSize['criteria']

export const TARGET_SHRINKAGE = 0.9
export const MARGIN = 0.05

/** Needs two classes with patients. With more, each criterion is the most demanding pair's. */
export function computeRileySampleSize(input: SampleSizeInput): SampleSize {
  const counts = input.classPatients.filter((count) => count > 0)
  const patients = Math.round(sum(counts))
  const criteria: Criteria = { shrinkage: 0, optimism: 0, precision: 0 }
  counts.forEach((first, index) => {
    for (const second of counts.slice(index + 1)) {
      const pairCriteria = computePairCriteria(input, first / (first + second))
      // The pair's proportion of all patients.
      const proportion = (first + second) / patients
      for (const name of ['shrinkage', 'optimism', 'precision'] as const)
        criteria[name] = Math.max(criteria[name], Math.ceil(pairCriteria[name] / proportion))
    }
  })
  return toSampleSize(criteria, patients, Math.min(...counts), input.parameters)
}

interface TimeToEventInput extends Omit<SampleSizeInput, 'classPatients'> {
  patientCount: number
  /** Patients with the event at any time. */
  eventCount: number
  meanFollowUp: number
  horizon: number
}

/** As in the source, the hazard is taken as constant. */
export function computeTimeToEventSampleSize(input: TimeToEventInput): SampleSize {
  const { patientCount, eventCount, meanFollowUp, horizon } = input
  const proportion = eventCount / patientCount
  const maxRSquared = 1 - Math.exp(2 * proportion * (Math.log(proportion) - 1))
  const { shrinkage, optimism } = computeOverfitCriteria(input, maxRSquared)
  const rate = proportion / meanFollowUp
  // The interval of the risk at the horizon is widest on its lower side.
  const rateMargin = Math.log1p(MARGIN * Math.exp(rate * horizon)) / horizon
  const precision = ((1.96 / rateMargin) ** 2 * rate) / meanFollowUp
  const criteria = {
    shrinkage: Math.ceil(shrinkage),
    optimism: Math.ceil(optimism),
    precision: Math.ceil(precision),
  }
  return toSampleSize(criteria, patientCount, eventCount, input.parameters)
}

export function toSampleSize(
  criteria: Criteria,
  patients: number,
  eventCount: number,
  parameterCount: number,
): SampleSize {
  const required = Math.max(...Object.values(criteria))
  return {
    patients,
    required,
    shortfall: Math.max(0, required - patients),
    criteria,
    eventsPerParameter: eventCount / Math.max(1, parameterCount),
  }
}

function computePairCriteria(input: SampleSizeInput, proportion: number): Criteria {
  const maxRSquared =
    1 -
    Math.exp(2 * (proportion * Math.log(proportion) + (1 - proportion) * Math.log(1 - proportion)))
  return {
    ...computeOverfitCriteria(input, maxRSquared),
    precision: (1.96 / MARGIN) ** 2 * proportion * (1 - proportion),
  }
}

function computeOverfitCriteria(
  { parameters, rSquared }: Omit<SampleSizeInput, 'classPatients'>,
  maxRSquared: number,
): Omit<Criteria, 'precision'> {
  const expected = Math.min(rSquared ?? 0.15 * maxRSquared, maxRSquared)
  const computeRequiredSize = (shrinkage: number): number =>
    parameters / ((shrinkage - 1) * Math.log(1 - expected / shrinkage))
  return {
    shrinkage: computeRequiredSize(TARGET_SHRINKAGE),
    optimism: computeRequiredSize(expected / (expected + MARGIN * maxRSquared)),
  }
}
