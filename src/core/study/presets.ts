// Ready-made selections and candidates for a table's shape.
import type { DataShape } from '../contracts/method'
import type { CandidateSpec, StageSpec } from '../spec/study'
import { DEFAULT_OUTCOME_TYPE, type OutcomeTypeId } from '../table/frame'

/** From this many terms, a cheap filter first saves most of a selector's time. */
const MIN_TERMS_FOR_PREFILTER = 20_000
/** Sparse representation's time grows steeply with the rows. */
const MAX_SPARSE_ROWS = 500
/** Within either limit, a regression has enough rows for every term. */
const LOW_DIMENSION_LIMITS = { terms: 25, termsPerRow: 1 / 20 }

export const isWide = ({ rows, terms }: DataShape): boolean => terms > rows

export function createSelectorChain(method: string, { terms, classCount }: DataShape): StageSpec[] {
  const isFiltered = classCount > 1 && terms >= MIN_TERMS_FOR_PREFILTER && method !== 't-filter'
  return isFiltered ? [{ method: 't-filter' }, { method }] : [{ method }]
}

const SELECTOR_BY_DIMENSION = {
  wide: 'fs-src',
  many: 'sc-relieff',
  few: 'lasso',
  outcomeType: 'lasso',
}

export function recommendSelection(shape: DataShape): {
  chain: StageSpec[]
  reason: keyof typeof SELECTOR_BY_DIMENSION
} {
  const suitsSparse = isWide(shape) && shape.rows <= MAX_SPARSE_ROWS
  const isLowDimensional =
    shape.terms <=
    Math.max(LOW_DIMENSION_LIMITS.terms, LOW_DIMENSION_LIMITS.termsPerRow * shape.rows)
  const classReason = suitsSparse ? 'wide' : isLowDimensional ? 'few' : 'many'
  const { outcomeType = DEFAULT_OUTCOME_TYPE } = shape
  const reason = outcomeType === 'classification' ? classReason : 'outcomeType'
  return { chain: createSelectorChain(SELECTOR_BY_DIMENSION[reason], shape), reason }
}

/** The pipelines of the five papers that Auscult's methods come from. */
export const PRESETS = {
  dummyNet: () => [
    {
      preprocessOverrides: { coding: 'dummy' },
      model: { method: 'elastic-net', alpha: [1, 0.5, 0.1, 0.01] },
    },
  ],
  scRelieff: (shape) =>
    ['svm', 'mlp'].map((method) => ({
      select: createSelectorChain('sc-relieff', shape),
      model: { method },
    })),
  magPdssd: (shape) => [
    {
      select: createSelectorChain('mag', shape),
      rebalance: { method: 'pdssd-smote' },
      model: { method: 'random-forest' },
    },
  ],
  sparse: (shape) =>
    [
      { method: 'svm', kernel: 'linear' },
      { method: 'knn', neighbours: 1 },
      { method: 'naive-bayes' },
    ].map((model) => ({ select: createSelectorChain('fs-src', shape), model })),
  rlboost: () => [{ model: { method: 'rlboost' } }],
} satisfies Record<string, (shape: DataShape) => CandidateSpec[]>

/** The unpenalised regression of each outcome type. */
export const PLAIN_REGRESSIONS: Record<OutcomeTypeId, string> = {
  classification: 'logistic',
  survival: 'cox',
  regression: 'linear',
}

function createPlainModel({
  outcomeType = DEFAULT_OUTCOME_TYPE,
  hasCompetingEvents,
}: DataShape): StageSpec {
  return { method: hasCompetingEvents ? 'fine-gray' : PLAIN_REGRESSIONS[outcomeType] }
}

/** The ways in which clinical papers usually build a model. */
export const CLINICAL_ROUTES = {
  screening: (shape) => [{ select: [{ method: 'univariable' }], model: createPlainModel(shape) }],
  stepwise: (shape) => [{ select: [{ method: 'stepwise' }], model: createPlainModel(shape) }],
  lasso: (shape) => [{ select: [{ method: 'lasso' }], model: createPlainModel(shape) }],
  allPredictors: (shape) => [{ model: createPlainModel(shape) }],
  machineLearning: ({ outcomeType = DEFAULT_OUTCOME_TYPE }) =>
    [
      ...['decision-tree', 'random-forest', 'gradient-boosting'],
      ...(outcomeType === 'classification' ? ['svm', 'knn', 'naive-bayes', 'mlp'] : []),
    ].map((method) => ({ model: { method } })),
} satisfies Record<string, (shape: DataShape) => CandidateSpec[]>

export function createPredictorBaseline(
  predictors: string[],
  outcomeType = DEFAULT_OUTCOME_TYPE,
): CandidateSpec {
  return { predictors, model: { method: PLAIN_REGRESSIONS[outcomeType] } }
}

/** Maps an existing score to risks. Binning or transforming it first would evaluate a different score. */
export function createScoreBaseline(column: string, outcomeType?: OutcomeTypeId): CandidateSpec {
  const preprocessOverrides = { bins: null, splineKnots: 0, winsorise: 0 } as const
  return { ...createPredictorBaseline([column], outcomeType), preprocessOverrides }
}
