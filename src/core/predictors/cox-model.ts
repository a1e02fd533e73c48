// The fitted state of Cox regression: a linear model, or where it is stratified or cause-specific,
// a linear model and baseline hazards for each cause.
import { z } from 'zod'
import { float64s } from '../base/serialization'
import type { Frame } from '../table/frame'
import { allowInteractions } from './interactions'
import { linearModelSchema, listLinearFeatures, scoreLinear } from './linear-model'

/** Between two curve times, hazards are constant within each of this many equal steps. */
export const STEPS_PER_INTERVAL = 4
/** Keeps the complementary log-log of a risk finite. */
const MIN_PROBABILITY = 1e-15
/** Keeps a relative hazard, and its product with a baseline, finite. */
const MAX_SCORE = 300

const hazardCurvesSchema = z
  .object({
    /** The categorical feature whose level selects the baseline. */
    strataFeature: z.int().min(0).nullable(),
    /** The index of the primary horizon among the curve times. */
    horizonIndex: z.int().min(0),
    /** The event's, then any for the competing events. `baselines`: by stratum, each step's hazard. */
    causes: z
      .array(z.object({ model: linearModelSchema, baselines: z.array(float64s).min(1) }))
      .min(1)
      .max(2),
  })
  .refine(({ causes, horizonIndex }) => {
    const stepCount = causes[0].baselines[0].length
    const hasEqualLengths = causes.every(({ baselines }) =>
      baselines.every(({ length }) => length === stepCount),
    )
    return hasEqualLengths && horizonIndex * STEPS_PER_INTERVAL < stepCount
  })
export type HazardCurves = z.infer<typeof hazardCurvesSchema>

const coxModelSchema = z.union([linearModelSchema, hazardCurvesSchema])
export type CoxModel = z.infer<typeof coxModelSchema>

/**
 * Row-major cloglog(absolute risk) at the first `timeCount` curve times. Of those who are event-free
 * before a step with the hazards a and b, the proportion (1 − exp(−a − b)) · a / (a + b) has the event.
 */
function scoreHazardCurves(
  { causes, strataFeature }: HazardCurves,
  frame: Frame,
  timeCount: number,
): Float64Array {
  const [eventScores, competingScores] = causes.map(({ model }) => scoreLinear(model, frame))
  const curves = new Float64Array(frame.rowCount * timeCount)
  for (let row = 0; row < frame.rowCount; row++) {
    const stratum = strataFeature === null ? 0 : frame.columns[strataFeature][row]
    const eventBaseline = causes[0].baselines[stratum]
    const competingBaseline = causes.at(1)?.baselines[stratum]
    const eventRatio = Math.exp(Math.min(eventScores[2 * row + 1], MAX_SCORE))
    const competingRatio = competingBaseline
      ? Math.exp(Math.min(competingScores[2 * row + 1], MAX_SCORE))
      : 0
    let eventFree = 1
    let risk = 0
    for (let timeIndex = 0, step = 0; timeIndex < timeCount; timeIndex++) {
      for (; step < (timeIndex + 1) * STEPS_PER_INTERVAL; step++) {
        const eventHazard = eventRatio * eventBaseline[step]
        const totalHazard = eventHazard + competingRatio * (competingBaseline?.[step] ?? 0)
        if (totalHazard === 0) continue
        const leaving = -eventFree * Math.expm1(-totalHazard)
        risk += (leaving * eventHazard) / totalHazard
        eventFree -= leaving
      }
      const bounded = Math.min(Math.max(risk, MIN_PROBABILITY), 1 - MIN_PROBABILITY)
      curves[row * timeCount + timeIndex] = Math.log(-Math.log1p(-bounded))
    }
  }
  return curves
}

export const coxPredictor = allowInteractions<CoxModel>({
  state: coxModelSchema,
  score(state, frame) {
    if (!('causes' in state)) return scoreLinear(state, frame)
    const timeCount = state.horizonIndex + 1
    const curves = scoreHazardCurves(state, frame, timeCount)
    const scores = new Float64Array(2 * frame.rowCount)
    for (let row = 0; row < frame.rowCount; row++)
      scores[2 * row + 1] = curves[(row + 1) * timeCount - 1]
    return scores
  },
  scoreCurves: (state, frame) =>
    'causes' in state
      ? scoreHazardCurves(state, frame, state.causes[0].baselines[0].length / STEPS_PER_INTERVAL)
      : null,
  listUsedFeatures(state) {
    if (!('causes' in state)) return listLinearFeatures(state)
    const used = state.causes.flatMap(({ model }) => listLinearFeatures(model))
    if (state.strataFeature !== null) used.push(state.strataFeature)
    return [...new Set(used)].sort((a, b) => a - b)
  },
})
