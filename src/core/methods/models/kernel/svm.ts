// The soft-margin support vector machine (Cortes and Vapnik 1995) on standardised columns:
//   minimise ½‖w‖² + cost · Σ weightᵢ · max(0, 1 − yᵢ(w·φ(xᵢ) + bias)).
import { createMessage } from '../../../base/messages'
import { defineModel } from '../../../contracts/method'
import type { FitContext } from '../../../numerics/fit-context'
import { defineKernelMachine, type Solver } from './machine'
import { PrimalSvm } from './primal'
import { Smo } from './smo'

interface Resumable<Fit> {
  solve(cost: number, onUnconverged: () => void): Fit
}

/** Keeps each class's solver, so that the next cost starts from the last solution. */
function createWarmStartSolver<Fit>(
  createSolver: (signs: Float64Array) => Resumable<Fit>,
  context: FitContext,
): Solver<Fit> {
  const solvers: Resumable<Fit>[] = []
  return (cost) => (signs, target) =>
    (solvers[target] ??= createSolver(signs)).solve(cost, () =>
      context.note(createMessage('methods.svm.notes.unconverged', { cost })),
    )
}

export const svm = defineModel({
  id: 'svm',
  source: 'Cortes C, Vapnik V. Support-vector networks. Machine Learning 1995;20:273–297.',
  ...defineKernelMachine({
    maxDualRows: 10_000,
    primalRowsPerTerm: 4,
    primal: (design, context) =>
      createWarmStartSolver((signs) => new PrimalSvm(design, signs), context),
    dual: (kernel, { rowWeights }, context) =>
      createWarmStartSolver((signs) => new Smo(kernel, signs, rowWeights), context),
  }),
})
