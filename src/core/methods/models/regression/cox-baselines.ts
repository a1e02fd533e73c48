// The baseline hazards of a stratified or cause-specific Cox model, on a grid that holds no
// patient's event time.
import { argMax, countByCode } from '../../../numerics/vectors'
import { STEPS_PER_INTERVAL, type HazardCurves } from '../../../predictors/cox-model'
import { scoreLinear } from '../../../predictors/linear-model'
import { computePartialLikelihood } from '../../../survival/partial-likelihood'
import { getSurvivalFollowUp } from '../../../table/censoring'
import type { RegressionFit } from './fit-regression'

/** `fits` are the event's and then any for the competing events. */
export function buildHazardCurves(
  fits: RegressionFit[],
  strataFeature: number | undefined,
): HazardCurves {
  const [{ training }] = fits
  const { curveTimes, horizon } = getSurvivalFollowUp(training)
  const { features, columns } = training.frame
  const stepEnds = curveTimes.flatMap((end, index) => {
    const length = end - (curveTimes[index - 1] ?? 0)
    return Array.from(
      { length: STEPS_PER_INTERVAL },
      (_, step) => end - length * (1 - (step + 1) / STEPS_PER_INTERVAL),
    )
  })
  const rowCounts =
    strataFeature === undefined
      ? [training.frame.rowCount]
      : [...countByCode(columns[strataFeature], features[strataFeature].levels?.length ?? 0)]
  return {
    strataFeature: strataFeature ?? null,
    horizonIndex: curveTimes.indexOf(horizon),
    causes: fits.map((fit) => {
      const hazards = estimateStepHazards(fit, stepEnds)
      // A level without training rows takes the baseline of the most frequent one.
      const baselines = rowCounts.map(
        (rowCount, level) =>
          hazards[rowCount > 0 ? level : argMax(rowCounts)] ?? new Float64Array(stepEnds.length),
      )
      return { model: fit.model, baselines }
    }),
  }
}

/** For each stratum, the hazard in each step for a score of 0. */
function estimateStepHazards(
  { design, model, training }: RegressionFit,
  stepEnds: number[],
): Float64Array[] {
  const { riskSets } = design.family
  if (!riskSets) throw new Error('estimateStepHazards: design.family.riskSets is undefined.')
  const { eventTimes, strataEnds } = riskSets
  const scores = scoreLinear(model, training.frame).filter((_, index) => index % 2 === 1)
  const { hazards, shift } = computePartialLikelihood(riskSets, scores)
  return strataEnds.map((end, stratum) => {
    let index = strataEnds[stratum - 1] ?? 0
    return Float64Array.from(stepEnds, (stepEnd) => {
      let total = 0
      while (index < end && eventTimes[index] <= stepEnd) total += hazards[index++]
      return total * Math.exp(-shift)
    })
  })
}
