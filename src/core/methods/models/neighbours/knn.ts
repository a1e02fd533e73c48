// k nearest neighbours (Cover and Hart 1967) on standardised features. A class's score is the log of
// its votes, plus its part of one extra vote that is split by prevalence and keeps scores finite.
import { z } from 'zod'
import { UserError } from '../../../base/messages'
import { DISTANCE_METRICS, fitSpace, embedRows } from '../../../neighbours/space'
import { defineModel } from '../../../contracts/method'
import { normaliseWeights } from '../../../contracts/unit-weights'
import type { TrainingData } from '../../../table/frame'
import { knnPredictor, shareSearch, type KnnState } from '../../../predictors/knn'

const NEIGHBOUR_COUNT_GRID = [101, 51, 25, 15, 9, 5, 3]
/** Limit on rows² · (terms + 10): each pair of rows has an overhead of about ten terms. */
const MAX_COST = 1.5e11

const parameters = z.strictObject({
  neighbours: z.int().min(1).max(1000).optional(),
  metric: z.enum(DISTANCE_METRICS).default('euclidean'),
  voting: z.enum(['equal', 'distance']).default('equal'),
})
type Settings = z.infer<typeof parameters>

export const knn = defineModel({
  id: 'knn',
  parameters,
  ...knnPredictor,
  source:
    'Cover T, Hart P. Nearest neighbor pattern classification. IEEE Transactions on Information' +
    ' Theory 1967;13:21–27.',

  checkSize({ rows, terms }) {
    const limit = Math.floor(Math.sqrt(MAX_COST / (terms + 10)))
    if (rows > limit) throw new UserError('methods.knn.errors.tooManyRows', { rows, limit })
  },

  settings({ frame }, inputParameters) {
    if (inputParameters.neighbours) return [inputParameters]
    const counts = NEIGHBOUR_COUNT_GRID.filter((count) => count <= frame.rowCount / 3)
    return (counts.length > 0 ? counts : [1]).map((neighbours) => ({
      ...inputParameters,
      neighbours,
    }))
  },

  fit: (training, settings) => withSettings(storeRows(training, settings), settings),

  *fitAllSettings(training, settings) {
    const count = Math.max(...settings.map(getNeighbourCount))
    const byMetric = new Map<Settings['metric'], StoredRows>()
    for (const setting of settings) {
      const storedRows = byMetric.get(setting.metric) ?? storeRows(training, setting)
      if (!byMetric.has(setting.metric)) shareSearch(storedRows.points, count)
      byMetric.set(setting.metric, storedRows)
      yield withSettings(storedRows, setting)
    }
  },
})

type StoredRows = Omit<KnnState, 'neighbours' | 'votesByDistance'>

function storeRows(training: TrainingData, { metric }: Settings): StoredRows {
  const { frame, outcome, classCount } = training
  const space = fitSpace(frame, metric, 'standard')
  const weights = normaliseWeights(training)
  // Half a row each, so that a class without rows keeps a finite score.
  const totals = new Float64Array(classCount).fill(0.5)
  outcome.forEach((k, row) => (totals[k] += weights[row]))
  const prevalence = totals.map((total) => total / (frame.rowCount + classCount / 2))
  return { space, points: embedRows(space, frame), outcome, weights, prevalence }
}

function withSettings(storedRows: StoredRows, settings: Settings): KnnState {
  const votesByDistance = settings.voting === 'distance'
  return { ...storedRows, neighbours: getNeighbourCount(settings), votesByDistance }
}

/** The pipeline always sets it; a direct fit defaults to 5. */
function getNeighbourCount({ neighbours = 5 }: Settings): number {
  return neighbours
}
