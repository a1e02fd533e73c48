// A bounded metric as a proportion of some patients, for the score interval that widens its own.
import { sum } from '../numerics/vectors'
import type { TestedCounts } from './evaluation'

/** `to` and `from` are increasing, and inverse to each other. */
export interface ProportionScale {
  patientCount: number
  to(value: number): number
  from(proportion: number): number
}

export interface TestSupport extends TestedCounts {
  /** The proportion of predictions that name each class. */
  predictedProportions: number[]
  /** The weight of an event relative to a non-event: 1, unless a true prevalence is stated. */
  eventWeight: number
}

/** The patient counts behind one value of a metric. Censored patients are in none. */
export interface MetricSupport {
  patientCount: number
  /** Of each class that has a patient. */
  classSizes: number[]
  classCount: number
  /** The value is a mean over more than two classes, and `eventCount` is their balanced size. */
  isMacroAverage: boolean
  eventCount: number
  nonEventCount: number
  flaggedCount: number
  eventWeight: number
}

/** A mean of class-wise proportions is as precise as one proportion of this many patients. */
export function computeBalancedSize(classPatients: number[]): number {
  const classSizes = classPatients.filter((count) => count > 0)
  return classSizes.length ** 2 / sum(classSizes.map((count) => 1 / count))
}

/** For the class at `classIndex` against the one at `otherClassIndex`, or against the rest. */
export function computeMetricSupport(
  support: TestSupport,
  classIndex: number | null,
  otherClassIndex?: number,
): MetricSupport {
  const { classPatients, eventWeight } = support
  const patientCount = Math.min(support.patients, sum(classPatients))
  const k = classIndex ?? (classPatients.length === 2 ? 1 : null)
  const eventCount = k === null ? computeBalancedSize(classPatients) : classPatients[k]
  return {
    patientCount,
    classSizes: classPatients.filter((count) => count > 0),
    classCount: classPatients.length,
    isMacroAverage: k === null,
    eventCount,
    nonEventCount:
      otherClassIndex === undefined
        ? Math.min(patientCount, sum(classPatients) - eventCount)
        : classPatients[otherClassIndex],
    flaggedCount: k === null ? 0 : patientCount * support.predictedProportions[k],
    eventWeight,
  }
}

/** For a metric that runs linearly from `min` to `max`. */
export function createLinearScale(patientCount: number, min = 0, max = 1): ProportionScale {
  return {
    patientCount,
    to: (value) => (value - min) / (max - min),
    from: (proportion) => min + proportion * (max - min),
  }
}

/** For a proportion whose odds were multiplied by `weight`. */
export function createReweightedScale(patientCount: number, weight: number): ProportionScale {
  const scaleOdds = (proportion: number, factor: number): number =>
    (proportion * factor) / (proportion * factor + 1 - proportion)
  return {
    patientCount,
    to: (value) => scaleOdds(value, 1 / weight),
    from: (proportion) => scaleOdds(proportion, weight),
  }
}
