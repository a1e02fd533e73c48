// Estimates fit duration by timing pilot fits on growing subsamples and extrapolating.
import { Random } from '../numerics/random'
import { concatenate, createIndices, groupIndicesByCode, gather } from '../numerics/vectors'
import { sampleRowIndices } from '../neighbours/sample'
import { fitSplit, type SplitJob } from '../run/fit-split'
import { assignStrata } from '../table/censoring'
import { takeFeatures } from '../table/frame'
import type { Split } from '../resampling/split'

export interface Size {
  rowCount: number
  featureCount: number
}
type Dimension = keyof Size

const MIN_PILOT_SIZE: Size = { rowCount: 100, featureCount: 30 }
/** Keeps every class represented in each inner fold. */
const MIN_ROWS_PER_CLASS = 15
const GROWTH_FACTOR = 3
/** Limits on a pilot's expected duration. `newDimension` applies until its exponent is measured. */
const MAX_PILOT_SECONDS = { default: 4, newDimension: 8 }
/**
 * Bounds on the exponent in time ∝ size^exponent, which overhead and noise can distort.
 * Features can cost little: a forest tries only √p of them at a split.
 */
const MIN_EXPONENT: Size = { rowCount: 0.75, featureCount: 0.3 }
const MAX_EXPONENT = 2
/** Above this duration, JIT compilation time is negligible. */
const WARM_UP_SECONDS = 1

/** The seconds that one split's fits take. `clock` returns seconds. */
export function measureSecondsPerSplit(
  job: SplitJob & { split: Split },
  clock: () => number,
): number {
  const { cohort, candidates, split } = job
  // An explicit predictor list is not subsampled.
  const featureCount = candidates[0].predictors ? 1 : cohort.predictorCount
  return extrapolateSeconds({ rowCount: split.training.length, featureCount }, (size) => {
    const pilot = createPilotJob(job, size)
    const start = clock()
    fitSplit(pilot, () => {})
    return clock() - start
  })
}

export function extrapolateSeconds(fullSize: Size, measureSeconds: (size: Size) => number): number {
  const [smallest, ...larger] = listPilotSizes(fullSize)
  const exponents: Partial<Size> = {}
  let measuredSize = smallest
  let seconds = measureSeconds(measuredSize)
  if (seconds < WARM_UP_SECONDS) seconds = measureSeconds(measuredSize)
  const computeGrowth = (size: Size, dimension: Dimension): number =>
    (size[dimension] / measuredSize[dimension]) ** (exponents[dimension] ?? 1)
  const estimateSeconds = (size: Size): number =>
    seconds * computeGrowth(size, 'rowCount') * computeGrowth(size, 'featureCount')

  for (const size of larger) {
    const dimension: Dimension = size.rowCount > measuredSize.rowCount ? 'rowCount' : 'featureCount'
    if (
      estimateSeconds(size) > MAX_PILOT_SECONDS[dimension in exponents ? 'default' : 'newDimension']
    )
      break
    const elapsedSeconds = measureSeconds(size)
    const exponent =
      Math.log(elapsedSeconds / seconds) / Math.log(size[dimension] / measuredSize[dimension])
    exponents[dimension] = Math.min(MAX_EXPONENT, Math.max(MIN_EXPONENT[dimension], exponent || 0))
    measuredSize = size
    seconds = elapsedSeconds
  }
  return estimateSeconds(fullSize)
}

/** In ascending order. Consecutive sizes differ in one dimension, by `GROWTH_FACTOR`. */
function listPilotSizes(size: Size): Size[] {
  const computeShrinkFactor = (dimension: Dimension): number =>
    size[dimension] / MIN_PILOT_SIZE[dimension]
  const dimension =
    computeShrinkFactor('rowCount') > computeShrinkFactor('featureCount')
      ? 'rowCount'
      : 'featureCount'
  if (computeShrinkFactor(dimension) < GROWTH_FACTOR / 2) return [size]
  return [
    ...listPilotSizes({ ...size, [dimension]: Math.ceil(size[dimension] / GROWTH_FACTOR) }),
    size,
  ]
}

function createPilotJob(job: SplitJob & { split: Split }, size: Size): SplitJob {
  const { cohort, candidates, split } = job
  const { classCount, frame } = cohort.training
  const strata = assignStrata(cohort.training)
  const random = new Random('pilot')
  const proportion = size.rowCount / split.training.length
  const subsampleRows = (rows: Int32Array): Int32Array => {
    const byClass = groupIndicesByCode(gather(strata, rows), classCount + 1).map((members) =>
      sampleRowIndices(
        members,
        Math.max(MIN_ROWS_PER_CLASS, Math.ceil(proportion * members.length)),
        random,
      ),
    )
    return gather(rows, concatenate(byClass).sort())
  }
  const subsampledSplit = {
    ...split,
    training: subsampleRows(split.training),
    test: subsampleRows(split.test),
  }
  if (candidates[0].predictors) return { ...job, split: subsampledSplit }

  const features = sampleRowIndices(createIndices(cohort.predictorCount), size.featureCount, random)
  const training = { ...cohort.training, frame: takeFeatures(frame, features) }
  return {
    ...job,
    split: subsampledSplit,
    cohort: { ...cohort, training, predictorCount: features.length },
  }
}
