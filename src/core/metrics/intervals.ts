// 95% intervals: from resamples or a standard error, and widened where errors are too few to
// resample, by Wilson's score interval (Journal of the American Statistical Association, 1927).
import normalCdf from '@stdlib/stats-base-dists-normal-cdf'
import tCdf from '@stdlib/stats-base-dists-t-cdf'
import { createMessage, type Message } from '../base/messages'
import { logit, sigmoid } from '../numerics/log-odds'
import { NORMAL_975 as Z } from '../numerics/normal'
import { computeSortedQuantile } from '../numerics/vectors'
import type { CorrectedError } from './corrected-variance'
import { computeWilsonInterval } from '../numerics/wilson'
import type { Estimate, IntervalMethod } from './evaluation'
import type { MetricDefinition } from './metric'
import type { ProportionScale } from './proportion-scale'

/** With fewer expected errors, or successes, than this, resampling understates the variance. */
const MIN_EXPECTED_COUNT = 5

type Range = MetricDefinition['range']

const UNBOUNDED: Range = [-Infinity, Infinity]

export interface Interval {
  low: number
  high: number
  method: IntervalMethod
}

/** Resamples in which the metric is undefined are ignored. */
export function computePercentileInterval(resampled: Float64Array): Interval {
  const sorted = resampled.filter(Number.isFinite).sort()
  const [low, high] = [0.025, 0.975].map((tail) => computeSortedQuantile(sorted, tail))
  return { low, high, method: 'bootstrap' }
}

/** Two-sided. Infinite `degreesOfFreedom` select the normal distribution. */
export function computePValue(statistic: number, degreesOfFreedom: number): number {
  const lower = -Math.abs(statistic)
  return (
    2 * (degreesOfFreedom === Infinity ? normalCdf(lower, 0, 1) : tCdf(lower, degreesOfFreedom))
  )
}

/** The statistic whose P value is 0.05, by bisection; at most 12.71, for one degree of freedom. */
export function findCriticalValue(degreesOfFreedom: number): number {
  if (degreesOfFreedom === Infinity) return Z
  let [low, high] = [Z, 13]
  while (high - low > 1e-10) {
    const middle = (low + high) / 2
    if (computePValue(middle, degreesOfFreedom) > 0.05) low = middle
    else high = middle
  }
  return high
}

/**
 * Symmetric about `value`. Given a bounded `range`, a bootstrap standard error is
 * applied on the logit or log scale by the delta method, so that the interval stays in that range.
 */
export function computeCorrectedInterval(
  value: number,
  { standardError, degreesOfFreedom, method }: CorrectedError,
  range = UNBOUNDED,
): Interval {
  const margin = findCriticalValue(degreesOfFreedom) * standardError
  const [min, max] = method === 'correctedBootstrap' ? range : UNBOUNDED
  const [low, high] = [-margin, margin].map((offset) => {
    // Within one standard error of a limit, the delta method's interval would span the whole range.
    if (min === -Infinity || Math.min(value - min, max - value) <= standardError)
      return value + offset
    if (max === Infinity) return min + (value - min) * Math.exp(offset / (value - min))
    const proportion = (value - min) / (max - min)
    const logOdds = logit(proportion) + offset / ((max - value) * proportion)
    return min + (max - min) * sigmoid(logOdds)
  })
  return { low, high, method }
}

export function clipToRange(estimate: Estimate, [min, max]: Range): Estimate {
  const [value, low, high] = [estimate.value, estimate.low, estimate.high].map((end) =>
    end === null ? null : Math.min(max, Math.max(min, end)),
  )
  return { ...estimate, value, low, high }
}

export function computeDelongInterval(value: number, standardError: number, min: number): Interval {
  const margin = Z * standardError
  return { low: Math.max(min, value - margin), high: Math.min(1, value + margin), method: 'delong' }
}

export function createUndefinedEstimate(reason: Message): Estimate {
  return { value: null, low: null, high: null, method: null, reason }
}

/** An interval of no width would claim certainty, so it is withheld. */
export function createEstimate(
  value: number,
  interval: Interval,
  scale?: ProportionScale,
): Estimate {
  const { low, high, method } = scale ? widenInterval(value, interval, scale) : interval
  if (!(high - low > 1e-12))
    return { ...createUndefinedEstimate(createMessage('metrics.undefined.noInterval')), value }
  return { value, low: Math.min(low, value), high: Math.max(high, value), method, reason: null }
}

function widenInterval(
  value: number,
  interval: Interval,
  { patientCount, to, from }: ProportionScale,
): Interval {
  const proportion = Math.min(1, Math.max(0, to(value)))
  if (!(patientCount * Math.min(proportion, 1 - proportion) < MIN_EXPECTED_COUNT)) return interval
  const wilson = computeWilsonInterval(proportion, patientCount)
  const low = Math.min(interval.low, from(wilson.low))
  const high = Math.max(interval.high, from(wilson.high))
  return low === interval.low && high === interval.high
    ? interval
    : { low, high, method: 'widened' }
}
