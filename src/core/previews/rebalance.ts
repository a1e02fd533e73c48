// Previews a sampler on all rows, as serialisable data for the wizard. Not used in validation.
import { sampleRowIndices } from '../neighbours/sample'
import { findNearestWithin, listNeighbours } from '../neighbours/search'
import { toPoints } from '../neighbours/space'
import type { Random } from '../numerics/random'
import {
  concatenate,
  gather,
  createIndices,
  findIndices,
  mean,
  groupIndicesByCode,
  sumByCode,
  countByCode,
} from '../numerics/vectors'
import type { FitContext } from '../numerics/fit-context'
import type { Parameters, RebalancedData, SamplerMethod } from '../contracts/method'
import { takeFeatures, takeRows, takeTrainingRows, type TrainingData } from '../table/frame'
import { toRowVectors, fitScaling } from '../table/standardise'
import { classWeights } from '../methods/samplers/class-weights'
import { clusterVectors } from '../methods/samplers/clusters'
import { REGIONS } from '../methods/samplers/pdssd-smote'
import { fitPrincipalPlane } from './principal-plane'

const MAX_POINTS = 1500
/** Class overlap and principal components are computed from a sample of at most this size. */
const MAX_MEASURED = { rows: 3000, features: 10_000, cells: 3e6 }

export interface PreviewPoint {
  x: number
  y: number
  classIndex: number
  region: (typeof REGIONS)[number] | null
  isSynthetic: boolean
  /** A real row that the sampler left out. */
  isDropped: boolean
}

export interface RebalancePreview {
  /** Rows of each class. */
  countsBefore: number[]
  countsAfter: number[]
  /** Each class's total weight afterwards, where the sampler weights rows. */
  weightAfter: number[] | null
  mixing: {
    /** The size of the sample that `clusters` and `overlap` were computed on. */
    rowCount: number
    featureCount: number
    /** The rows split into two clusters without regard to class: each cluster's rows by class. */
    clusters: number[][]
    /** By class, from 0 (apart) to 1 (its rows' neighbours are as if classes were random). */
    overlap: (number | null)[]
  }
  projection: { explainedVariance: number[]; points: PreviewPoint[] }
}

/** `parameters` are unparsed; this function applies their defaults. */
export function previewRebalance(
  training: TrainingData,
  sampler: SamplerMethod | null,
  parameters: Parameters,
  context: FitContext,
): RebalancePreview {
  const { frame, outcome, classCount } = training
  const allRows = createIndices(frame.rowCount)
  const rebalanced = sampler
    ? sampler.fit(training, sampler.parameters.parse(parameters), context)
    : { training, origins: allRows }

  // A sampler that adds or removes rows only carries censoring weights along.
  const isReweighted = sampler === classWeights

  const features = sampleRowIndices(
    createIndices(frame.columns.length),
    MAX_MEASURED.features,
    context.random,
  )
  const rowLimit = Math.floor(MAX_MEASURED.cells / features.length)
  const measuredRows = sampleRowIndices(
    allRows,
    Math.min(MAX_MEASURED.rows, rowLimit),
    context.random,
  )
  const measured = takeTrainingRows(
    { ...training, frame: takeFeatures(frame, features) },
    measuredRows,
  )
  const scaling = fitScaling(measured.frame)
  const vectors = toRowVectors(measured.frame, scaling)
  const plane = fitPrincipalPlane(vectors, context.random)
  const projectRows = ({ frame: source }: TrainingData, rows: Int32Array): number[][] =>
    toRowVectors(takeRows(takeFeatures(source, features), rows), scaling).map(plane.project)

  return {
    countsBefore: [...countByCode(outcome, classCount)],
    countsAfter: [...countByCode(rebalanced.training.outcome, classCount)],
    weightAfter: isReweighted ? sumClassWeights(rebalanced.training) : null,
    mixing: {
      rowCount: measuredRows.length,
      featureCount: features.length,
      clusters: countTwoClusterClasses(measured, vectors, context.random),
      overlap: computeClassOverlap(measured),
    },
    projection: {
      explainedVariance: plane.explainedVariance,
      points: selectPreviewPoints(training, rebalanced, projectRows, context.random),
    },
  }
}

function sumClassWeights({ outcome, classCount, weights }: TrainingData): number[] | null {
  return weights && sumByCode(outcome, classCount, weights)
}

function countTwoClusterClasses(
  training: TrainingData,
  vectors: Float64Array[],
  random: Random,
): number[][] {
  const { memberships } = clusterVectors(vectors, { count: 2, starts: 3 }, random)
  return groupIndicesByCode(memberships, 2).map((rows) => [
    ...countByCode(gather(training.outcome, rows), training.classCount),
  ])
}

/** Per class: observed over expected proportion of five nearest neighbours in other classes. */
function computeClassOverlap({
  frame,
  outcome,
  classCount,
  patients,
}: TrainingData): (number | null)[] {
  const neighbours = findNearestWithin(toPoints(frame, 'euclidean', 'standard'), {
    count: 5,
    patients,
  })
  return groupIndicesByCode(outcome, classCount).map((rows, k) => {
    const nearest = concatenate(Array.from(rows, (row) => listNeighbours(neighbours, row)))
    if (nearest.length === 0) return null
    const otherClassProportion = mean(nearest.map((row) => Number(outcome[row] !== k)))
    const expectedProportion = (frame.rowCount - rows.length) / (frame.rowCount - 1)
    return expectedProportion > 0 ? Math.min(1, otherClassProportion / expectedProportion) : 0
  })
}

function selectPreviewPoints(
  original: TrainingData,
  { training: resampled, origins, regions }: RebalancedData,
  projectRows: (training: TrainingData, rows: Int32Array) => number[][],
  random: Random,
): PreviewPoint[] {
  const real = createIndices(original.frame.rowCount)
  const synthetic = findIndices(origins.length, (row) => origins[row] < 0)
  const isKept = new Uint8Array(real.length)
  for (const origin of origins) if (origin >= 0) isKept[origin] = 1
  const proportion = MAX_POINTS / (real.length + synthetic.length)

  const toPreviewPoints = (
    source: TrainingData,
    rows: Int32Array,
    isSynthetic: boolean,
  ): PreviewPoint[] => {
    const sampledRows = subsampleByClass(source, rows, proportion, random)
    return projectRows(source, sampledRows).map(([x, y], index) => ({
      x,
      y,
      classIndex: source.outcome[sampledRows[index]],
      region: isSynthetic || !regions ? null : (REGIONS[regions[sampledRows[index]]] ?? null),
      isSynthetic,
      isDropped: !isSynthetic && !isKept[sampledRows[index]],
    }))
  }
  return [...toPreviewPoints(original, real, false), ...toPreviewPoints(resampled, synthetic, true)]
}

/** Samples `proportion` of each class, with a minimum count so that rare classes stay visible. */
function subsampleByClass(
  { outcome, classCount }: TrainingData,
  rows: Int32Array,
  proportion: number,
  random: Random,
): Int32Array {
  const minRowCount = MAX_POINTS / 10 / classCount
  const sampledIndices = groupIndicesByCode(gather(outcome, rows), classCount).map((members) =>
    sampleRowIndices(
      members,
      Math.floor(Math.max(minRowCount, proportion * members.length)),
      random,
    ),
  )
  return gather(rows, concatenate(sampledIndices))
}
