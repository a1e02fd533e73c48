import { ADDITIVE_MODELS } from '../methods/models/additive/family'
import { CLASSIC_MODELS } from '../methods/models/classic/family'
import { KERNEL_MODELS } from '../methods/models/kernel/family'
import { NEIGHBOUR_MODELS } from '../methods/models/neighbours/family'
import { REGRESSION_MODELS } from '../methods/models/regression/family'
import { TREE_MODELS } from '../methods/models/trees/family'
import { ALL_SAMPLERS } from '../methods/samplers/family'
import { FOREST_SELECTORS } from '../methods/selectors/forest/family'
import { LASSO_SELECTORS } from '../methods/selectors/lasso/family'
import { LIKELIHOOD_RATIO_SELECTORS } from '../methods/selectors/likelihood-ratio/family'
import { RELIEF_SELECTORS } from '../methods/selectors/relief/family'
import { SPARSE_SELECTORS } from '../methods/selectors/sparse/family'
import { UserError, formatQuotedList } from '../base/messages'
import type { ModelMethod, SamplerMethod, SelectorMethod } from '../contracts/method'

export const MODELS: ModelMethod[] = [
  ...REGRESSION_MODELS,
  ...ADDITIVE_MODELS,
  ...TREE_MODELS,
  ...KERNEL_MODELS,
  ...NEIGHBOUR_MODELS,
  ...CLASSIC_MODELS,
]

export const SELECTORS: SelectorMethod[] = [
  ...RELIEF_SELECTORS,
  ...FOREST_SELECTORS,
  ...SPARSE_SELECTORS,
  ...LASSO_SELECTORS,
  ...LIKELIHOOD_RATIO_SELECTORS,
]

export const SAMPLERS: SamplerMethod[] = ALL_SAMPLERS

export function findMethod<M extends { id: string }>(methods: readonly M[], id: string): M {
  const method = methods.find((candidate) => candidate.id === id)
  if (method) return method
  const known = methods.map((candidate) => candidate.id)
  throw new UserError('common.errors.unknownMethod', {
    method: id,
    known: formatQuotedList(known, Infinity),
  })
}
