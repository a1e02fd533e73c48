// The shape of each spline's effect, relative to the predictor's median, with its 95% band.
import type { Model } from '../model/model'
import { computeSortedQuantile } from '../numerics/vectors'
import { dropMissingValues } from '../preprocess/missing-codes'
import { getRecordedCells, type DevelopmentData } from './development'
import { computeTermChanges, hasSpline } from './contrasts'
import type { Effect } from './effects'
import { estimateContrast, type TermFit } from './inference/term-fits'

const POINT_COUNT = 60
/** The proportion of rows left out at each end, where a band would dwarf the curve. */
const TAIL_PROPORTION = 0.01

export interface EffectCurve {
  predictor: string
  reference: number
  /** On the scale of the linear predictor. `margin` is half the width of the 95% interval. */
  points: { value: number; estimate: number; margin: number | null }[]
}

/** Not for more than two classes. */
export function computeEffectCurves(
  model: Model,
  effects: Effect[],
  development: DevelopmentData | null,
  fits: TermFit[],
): EffectCurve[] {
  if (fits.length === 0) return []
  return effects.filter(hasSpline).map((effect) => {
    const { min = 0, median: reference = 0, max = 0 } = effect.predictor.range ?? {}
    const sorted =
      development &&
      dropMissingValues(getRecordedCells(model, development, effect.predictorIndex)).sort()
    const [low, high] = sorted
      ? [TAIL_PROPORTION, 1 - TAIL_PROPORTION].map((proportion) =>
          computeSortedQuantile(sorted, proportion),
        )
      : [min, max]
    const values = Array.from(
      { length: POINT_COUNT },
      (_, index) => low + ((high - low) * index) / (POINT_COUNT - 1),
    )
    const points = values.map((value) => {
      const changes = computeTermChanges(effect, reference, value)
      const { estimate, high } = estimateContrast(fits, changes, model.classes.length - 1)
      return { value, estimate, margin: high === null ? null : high - estimate }
    })
    return { predictor: effect.predictor.name, reference, points }
  })
}
