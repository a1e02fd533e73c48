// Leave-one-site-out performance, pooled over sites by random effects (Debray et al., BMJ, 2017).
import { logit, sigmoid } from '../numerics/log-odds'
import { NORMAL_975 } from '../numerics/normal'
import { standardDeviation } from '../numerics/vectors'
import type { FoldPredictions } from '../resampling/split'
import type { GroundTruth } from './evaluation'
import { MetricSample, type WeightedScorer } from './metric'
import { fitRandomEffects, MIN_EFFECT_COUNT, type Effect } from './random-effects'
import { METRICS, type MetricId } from './registry'
import { partitionPredictions, poolFolds } from './repeats'
import { averageOverRepeats, resamplePatients } from './resamples'
import { createOverallScorer } from './scorer'

/** A smaller standard error, on the pooling scale, is rounding error. */
const MIN_STANDARD_ERROR = 1e-9

interface Scale {
  transform(value: number): number
  invert(value: number): number
  getDerivative(value: number): number
}

const SCALES = {
  logit: { transform: logit, invert: sigmoid, getDerivative: (value) => 1 / (value * (1 - value)) },
  log: { transform: Math.log, invert: Math.exp, getDerivative: (value) => 1 / value },
  identity: { transform: (value) => value, invert: (value) => value, getDerivative: () => 1 },
} satisfies Record<string, Scale>

type PooledMetric = [id: MetricId, scale: keyof typeof SCALES]
type IntervalEstimate = Record<'value' | 'low' | 'high', number>

export interface SiteSummary {
  id: MetricId
  scale: keyof typeof SCALES
  /** The sites that enter the summary. */
  sites: (IntervalEstimate & { name: string })[]
  /** Sites where the metric or its standard error is undefined on `scale`. */
  excludedSites: string[]
  /** Null with fewer than `MIN_EFFECT_COUNT` sites. `tau` is on `scale`. */
  pooled: {
    mean: IntervalEstimate
    prediction: IntervalEstimate
    tau: number
    iSquared: number
  } | null
}

function listPooledMetrics({ outcomeType, classCount }: GroundTruth): PooledMetric[] {
  if (outcomeType === 'regression')
    return [
      ['rmse', 'log'],
      ['regressionSlope', 'identity'],
    ]
  const ratio: PooledMetric[] = classCount === 2 ? [['observedExpected', 'log']] : []
  const discrimination = outcomeType === 'survival' ? 'cIndex' : 'auc'
  return [[discrimination, 'logit'], ...ratio, ['calibrationSlope', 'identity']]
}

/** `cohort.groups[0]` is the site, and `folds` hold each site's held-out predictions. */
export function summariseSites(
  cohort: GroundTruth,
  folds: FoldPredictions[],
  seed: number,
): SiteSummary[] {
  const { levels, codes } = cohort.groups[0]
  const metrics = listPooledMetrics(cohort)
  const predictions = poolFolds(cohort, folds)
  const { unitOfRow, fullSample, draws } = resamplePatients(cohort, [predictions], seed)
  const missingLast = codes.map((code) => (code < 0 ? levels.length : code))
  const parts = partitionPredictions(predictions, missingLast, levels.length + 1)
  const sites = levels.flatMap((name, code) => {
    if (parts[code].rows.length === 0) return []
    const weightings = [fullSample, ...draws]
    const { means } = averageOverRepeats([parts[code]], unitOfRow, weightings, (part, units) => {
      const sample = new MetricSample(part, units)
      return sample.combine(metrics.map(([id]) => createSiteScorer(sample, id)))
    })
    return [{ name, means }]
  })
  return metrics.map((metric, index) =>
    summariseMetric(
      metric,
      sites.map(({ name, means }) => ({ name, ...toEffect(means[index], SCALES[metric[1]]) })),
    ),
  )
}

/** Of two classes, the event's value is the model's. */
function createSiteScorer(sample: MetricSample, id: MetricId): WeightedScorer {
  const isBinary = sample.predictions.risks.length === 2
  return (isBinary && METRICS[id].createClassScorer?.(sample, 1)) || createOverallScorer(sample, id)
}

/** One model predicted a whole site, so its bootstrap variance needs no correction for overlap. */
function toEffect(values: Float64Array, scale: Scale): Effect {
  const standardError = standardDeviation(values.subarray(1).filter(Number.isFinite))
  return {
    value: scale.transform(values[0]),
    variance: (standardError * scale.getDerivative(values[0])) ** 2,
  }
}

function isUsable({ value, variance }: Effect): boolean {
  return Number.isFinite(value + variance) && variance > MIN_STANDARD_ERROR ** 2
}

function summariseMetric(
  [id, scale]: PooledMetric,
  effects: (Effect & { name: string })[],
): SiteSummary {
  const { invert } = SCALES[scale]
  const toEstimate = (center: number, margin: number): IntervalEstimate => ({
    value: invert(center),
    low: invert(center - margin),
    high: invert(center + margin),
  })
  const usable = effects.filter(isUsable)
  const fit = usable.length < MIN_EFFECT_COUNT ? null : fitRandomEffects(usable)
  return {
    id,
    scale,
    sites: usable.map(({ name, value, variance }) => ({
      name,
      ...toEstimate(value, NORMAL_975 * Math.sqrt(variance)),
    })),
    excludedSites: effects.filter((effect) => !isUsable(effect)).map(({ name }) => name),
    pooled: fit && {
      mean: toEstimate(fit.mean, fit.confidenceMargin),
      prediction: toEstimate(fit.mean, fit.predictionMargin),
      tau: fit.tau,
      iSquared: fit.iSquared,
    },
  }
}
