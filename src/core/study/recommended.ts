import type { DataShape } from '../contracts/method'
import { countAdditiveCoefficients } from '../methods/models/additive/additive'
import type { CandidateSpec, StageSpec } from '../spec/study'
import { DEFAULT_OUTCOME_TYPE } from '../table/frame'
import { isWide, PLAIN_REGRESSIONS } from './presets'

/** Beyond this, trees take many minutes, and a user who wants them can add them. */
const MAX_ROWS_FOR_TREES = 100_000
/** With fewer, boosting seldom beats the forest, and mostly adds selection bias. */
const MIN_ROWS_PER_CLASS_FOR_BOOSTING = 100
/** Peduzzi et al., Journal of Clinical Epidemiology, 1996. */
const MIN_EVENTS_PER_TERM = 10
/** Newton's method takes time in proportion to the square of the coefficients. */
const MAX_NEWTON_COEFFICIENTS = 100

/** What a study without candidates runs: regressions, and trees that can find what they cannot. */
export function recommendCandidates(shape: DataShape): CandidateSpec[] {
  const { rows, terms, classCount } = shape
  const isNarrow =
    countAdditiveCoefficients(terms, classCount) <= MAX_NEWTON_COEFFICIENTS && !isWide(shape)
  const allowsTrees = rows <= MAX_ROWS_FOR_TREES
  const allowsBoosting =
    allowsTrees && rows >= MIN_ROWS_PER_CLASS_FOR_BOOSTING * Math.max(2, classCount)
  const models: StageSpec[] = [
    ...(isNarrow ? listPlainRegressions(shape) : []),
    // The additive model is a ridge regression where it finds no curve; without it, a low α is one.
    { method: 'elastic-net', ...(!isNarrow && { alpha: [0.5, isWide(shape) ? 0.1 : 0.02] }) },
    ...(isNarrow ? [{ method: 'additive' }] : []),
    ...(allowsTrees ? [recommendForest(shape)] : []),
    ...(allowsBoosting ? [{ method: 'gradient-boosting' }] : []),
  ]
  return models.map((model) => ({ name: model.method, model }))
}

function listPlainRegressions(shape: DataShape): StageSpec[] {
  const { terms, limitingCount = 0, hasCompetingEvents, outcomeType = DEFAULT_OUTCOME_TYPE } = shape
  if (limitingCount < MIN_EVENTS_PER_TERM * terms) return []
  return [
    { method: PLAIN_REGRESSIONS[outcomeType] },
    ...(hasCompetingEvents ? [{ method: 'fine-gray' }] : []),
  ]
}

function recommendForest({ rows }: DataShape): StageSpec {
  return { method: 'random-forest', trees: rows <= 2000 ? 500 : rows <= 20_000 ? 200 : 100 }
}
