// What a metric provides. Intervals, comparisons, subgroups, screens and reports derive from this.
import type en from '#locales/en/metrics'
import { dot } from '../numerics/vectors'
import type { OutcomeTypeId } from '../table/frame'
import type { FoldValue, SplitDesign } from './corrected-variance'
import type { Estimate, TestedCounts } from './evaluation'
import type { Interval } from './intervals'
import type { MetricSupport, ProportionScale } from './proportion-scale'
import type { PooledPredictions } from './repeats'
import { sumByUnit, type RepeatUnits, type Resamples, type Scorer } from './resamples'

/** A function of the weight of each resampling unit. NaN is an undefined value. */
export type WeightedScorer<Value = number> = (unitWeights: Float64Array) => Value

export interface FoldContext {
  /** Each repeat's folds. */
  folds: PooledPredictions[][]
  classIndex: number | null
  /** The metric's value on the pooled folds. */
  value: number
  tested: TestedCounts
  design: SplitDesign
}

/** Its id is its key in `METRICS`, and its texts are under `metrics.measures.<id>` in the locales. */
export interface MetricDefinition {
  /** Without it, every outcome type that predicts a risk for each class. */
  outcomeTypes?: readonly OutcomeTypeId[]
  /** Whether a higher or a lower value is better, or the value that is ideal. */
  direction: 'higher' | 'lower' | { ideal: number }
  range: readonly [min: number, max: number]
  /** Its value depends on the class predicted for each row. */
  needsThreshold: boolean
  isPercentage?: boolean
  /** It is in the units of a continuous outcome, so it can have any magnitude. */
  hasOutcomeUnits?: boolean
  /** Scores all classes together. */
  createScorer?(sample: MetricSample): WeightedScorer
  /** `createScorer` is undefined for more than two classes. */
  isBinaryOnly?: boolean
  /** Scores one class against the rest. Of two classes, the event's value is the model's. */
  createClassScorer?(sample: MetricSample, classIndex: number): WeightedScorer
  /** Scores each pair of classes, in the order of `listClassPairs`. */
  createPairScorer?(sample: MetricSample): Scorer
  /** In place of `createClassScorer`, for a metric with an interval method of its own. */
  estimateClass?(repeats: PooledPredictions[], classIndex: number, resamples: Resamples): Estimate
  /** Values for the corrected resampled t. Without them, the interval comes from the bootstrap. */
  computeFoldValues?(context: FoldContext): FoldValue[][] | null
  /** On one test set of independent rows, its interval is DeLong's. */
  supportsDelong?: boolean
  /** On one test set, its interval in place of the percentile bootstrap's. */
  computeTestSetInterval?(predictions: PooledPredictions, resamples: Resamples): Interval
  /** Lets Wilson's score interval widen an interval near the end of the range. */
  toProportionScale?(support: MetricSupport): ProportionScale
  /** Why it is undefined, unless a class is absent; with `takesPrecedence`, even then. */
  undefinedReason?: { code: keyof typeof en.undefined; takesPrecedence?: boolean }
}

type ScorerFactory<Value> = (sample: MetricSample, classIndex: number) => WeightedScorer<Value>

/** One repeat's predictions, whose row weights carry censoring and case-control sampling. */
export class MetricSample {
  readonly predictions: PooledPredictions
  readonly units: RepeatUnits
  readonly #sharedScorers = new Map<ScorerFactory<unknown>, WeightedScorer<unknown>[]>()
  #resampleIndex = 0

  constructor(predictions: PooledPredictions, units: RepeatUnits) {
    this.predictions = predictions
    this.units = units
  }

  /** The weighted sum of a value over the predictions. */
  sum(getValue: (entry: number) => number): WeightedScorer {
    const totals = sumByUnit(this.predictions, this.units, getValue)
    return (unitWeights) => dot(totals, unitWeights)
  }

  /** The weighted mean of a value over the predictions. */
  mean(getValue: (entry: number) => number): WeightedScorer {
    const sumValues = this.sum(getValue)
    const sumWeights = this.getSharedScorer(createTotalWeightScorer)
    return (unitWeights) => sumValues(unitWeights) / sumWeights(unitWeights)
  }

  /** For work that several metrics need: `create` runs once, and its scorer once per resample. */
  getSharedScorer<Value>(create: ScorerFactory<Value>, classIndex = 0): WeightedScorer<Value> {
    const scorers = this.#sharedScorers.get(create) ?? []
    this.#sharedScorers.set(create, scorers)
    scorers[classIndex] ??= this.#memoize(create(this, classIndex))
    return scorers[classIndex] as WeightedScorer<Value>
  }

  /** Evaluates `scorers`, which were made from this sample, on one resample after another. */
  combine(scorers: WeightedScorer<number | number[]>[]): Scorer {
    return (unitWeights) => {
      this.#resampleIndex++
      const values: number[] = []
      for (const score of scorers) {
        const value = score(unitWeights)
        if (typeof value === 'number') values.push(value)
        else values.push(...value)
      }
      return values
    }
  }

  #memoize<Value>(score: WeightedScorer<Value>): WeightedScorer<Value> {
    let resampleIndex = -1
    let value: Value
    return (unitWeights) => {
      if (resampleIndex !== this.#resampleIndex) value = score(unitWeights)
      resampleIndex = this.#resampleIndex
      return value
    }
  }
}

function createTotalWeightScorer(sample: MetricSample): WeightedScorer {
  return sample.sum(() => 1)
}
