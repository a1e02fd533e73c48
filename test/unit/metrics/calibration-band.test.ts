import { expect, test } from 'vitest'
import { computeCalibrationCurve } from '#core/metrics/calibration-curve'
import type { GroundTruth } from '#core/metrics/evaluation'
import { poolRepeats } from '#core/metrics/repeats'
import { Random } from '#core/numerics/random'
import { mean } from '#core/numerics/vectors'
import { createFold, createGroundTruth, drawCalibratedSample } from '../../support/predictions'

function computeCurve(truth: GroundTruth, risks: number[], repeatCount = 1) {
  const folds = Array.from({ length: repeatCount }, (_, repeat) => createFold(risks, { repeat }))
  return computeCalibrationCurve(poolRepeats(truth, folds), 1, truth.patients).smoothed
}

const DESIGNS = {
  independent(seed: number) {
    const { risks, outcome } = drawCalibratedSample(250, seed)
    return computeCurve(createGroundTruth(outcome), risks)
  },
  'repeated patients'(seed: number) {
    const { risks, outcome } = drawCalibratedSample(250, seed)
    const triple = (values: number[]) => values.flatMap((value) => [value, value, value])
    const patients = Int32Array.from(triple([...risks.keys()]))
    return computeCurve(createGroundTruth(triple(outcome), { patients }), triple(risks), 2)
  },
  censored(seed: number) {
    const { risks, outcome } = drawCalibratedSample(400, seed)
    const random = new Random('censoring', seed)
    const eventTimes = outcome.map((isEvent) => (isEvent ? random.uniform() : Infinity))
    const times = Float64Array.from(eventTimes, (time) => Math.min(time, 2.5 * random.uniform()))
    const observed = eventTimes.map((time, row) => Number(time === times[row]))
    return computeCurve(createGroundTruth(observed, { followUp: { horizon: 1, times } }), risks)
  },
}

test.each(Object.entries(DESIGNS))(
  'the band covers correct risks at its nominal level: %s',
  (_, simulate) => {
    const points = Array.from({ length: 100 }, (_, seed) => simulate(seed)).flat()
    const coverage = mean(
      points.map(({ predicted, low = NaN, high = NaN }) =>
        Number(low <= predicted && predicted <= high),
      ),
    )
    expect(coverage).toBeGreaterThan(0.93)
    expect(coverage).toBeLessThan(0.985)
  },
)
