// What the SVM and the least-squares SVM have in common: their parameters, the grid that they are
// tuned over, and the sharing of work between its settings. They differ only in their solvers.
import { z } from 'zod'
import { UserError } from '../../../base/messages'
import { addCombination } from '../../../numerics/products'
import { gather, findIndices } from '../../../numerics/vectors'
import type { FitContext } from '../../../numerics/fit-context'
import type { ModelMethod, DataShape } from '../../../contracts/method'
import { listDesignTerms } from '../../../table/design'
import type { TrainingData } from '../../../table/frame'
import {
  toRowVectors,
  fitScaling,
  standardiseColumns,
  type Scaling,
} from '../../../table/standardise'
import {
  fitOneAgainstRest,
  mapBinaryProblems,
  type OneAgainstRest,
} from '../../../predictors/one-against-rest'
import { computeLinearKernel, createRadialKernelFactory, type KernelMatrix } from './kernel-matrix'
import type { Design } from './primal'
import type { DualFit } from './smo'
import { machinePredictor, type MachineState } from '../../../predictors/kernel-machine'

const parameters = z.strictObject({
  kernel: z.enum(['rbf', 'linear']).default('rbf'),
  cost: z.number().min(1e-6).max(1e6).optional(),
  gamma: z.number().min(1e-9).max(1e4).optional(),
})
export type MachineParameters = z.infer<typeof parameters>

// Squared lengths of standardised rows grow with the number of terms, so these are divided by it.
const GAMMAS_TIMES_TERMS = [0.1, 0.3, 1, 3]
const LINEAR_COSTS_TIMES_TERMS = [0.1, 1, 10, 100]
const RADIAL_COSTS = [1, 4, 16]

/** Beyond this a matrix of terms × terms is too slow to factorise. */
const MAX_PRIMAL_TERMS = 1000

/** Solves the binary problems of one design or kernel, at one cost after another. */
export type Solver<Fit> = (cost: number) => (signs: Float64Array, target: number) => Fit

export interface DualRows {
  rowWeights: Float64Array
  classCount: number
}

export interface Solvers {
  /** Maximum row count for `dual`. */
  maxDualRows: number
  /** From this many rows per term, `primal` is the faster for the linear kernel. */
  primalRowsPerTerm: number
  /** The weight of each term, then the bias. */
  primal(design: Design, context: FitContext): Solver<Float64Array>
  dual(kernel: KernelMatrix, rows: DualRows, context: FitContext): Solver<DualFit>
}

type Machine = ModelMethod<MachineParameters, MachineState>

export function defineKernelMachine(solvers: Solvers): Omit<Machine, 'id' | 'source'> {
  return {
    parameters,
    ...machinePredictor,
    checkSize: (shape, { kernel }) => checkSize(solvers, shape, kernel),
    settings: buildSettingsGrid,
    fit: (training, setting, context) =>
      [...fitAllSettings(solvers, training, [setting], context)][0],
    fitAllSettings: (training, settings, context) =>
      fitAllSettings(solvers, training, settings, context),
  }
}

function shouldUsePrimal(solvers: Solvers, rowCount: number, termCount: number): boolean {
  const isTall = rowCount >= Math.min(solvers.primalRowsPerTerm * termCount, solvers.maxDualRows)
  return isTall && termCount <= MAX_PRIMAL_TERMS
}

function checkSize(solvers: Solvers, { rows, terms: termCount }: DataShape, kernel: string): void {
  const limit = solvers.maxDualRows
  if (rows <= limit) return
  if (!shouldUsePrimal(solvers, rows, termCount))
    throw new UserError('methods.svm.errors.tooLarge', {
      rows,
      terms: termCount,
      limit,
      mostTerms: MAX_PRIMAL_TERMS,
    })
  if (kernel === 'rbf') throw new UserError('methods.svm.errors.tooManyRows', { rows, limit })
}

function buildSettingsGrid(
  { frame }: TrainingData,
  { kernel, cost, gamma }: MachineParameters,
): MachineParameters[] {
  const divideByTermCount = (values: number[]): number[] => {
    const termCount = Math.max(1, listDesignTerms(frame.features).length)
    return values.map((value) => Number((value / termCount).toPrecision(2)))
  }
  if (kernel === 'linear')
    return (cost ? [cost] : divideByTermCount(LINEAR_COSTS_TIMES_TERMS)).map((cost) => ({
      kernel,
      cost,
    }))
  return (gamma ? [gamma] : divideByTermCount(GAMMAS_TIMES_TERMS)).flatMap((gamma) =>
    (cost ? [cost] : RADIAL_COSTS).map((cost) => ({ kernel, cost, gamma })),
  )
}

function* fitAllSettings(
  solvers: Solvers,
  training: TrainingData,
  settings: MachineParameters[],
  context: FitContext,
): Generator<MachineState> {
  const { frame } = training
  const scaling = fitScaling(frame)
  const termCount = scaling.centres.length
  const ones = new Float64Array(frame.rowCount).fill(1)
  const rowWeights = training.weights ?? ones
  const dualRows = { rowWeights, classCount: training.classCount }
  let dual: { rows: Float64Array[]; linear: KernelMatrix } | undefined
  let radial: ((gamma: number) => KernelMatrix) | undefined

  function prepareSolver(kernel: string, gamma: number): (cost: number) => MachineState {
    if (kernel === 'linear' && shouldUsePrimal(solvers, frame.rowCount, termCount)) {
      const columns = [...standardiseColumns(frame, scaling), ones]
      const solve = solvers.primal({ columns, rowWeights }, context)
      return (cost) => ({ kernel, scaling, model: fitOneAgainstRest(training, solve(cost)) })
    }
    const rows = dual?.rows ?? toRowVectors(frame, scaling)
    const { linear } = (dual ??= { rows, linear: computeLinearKernel(rows) })
    if (kernel === 'linear') {
      const solve = solvers.dual(linear, dualRows, context)
      return (cost) => buildLinearState(scaling, rows, fitOneAgainstRest(training, solve(cost)))
    }
    radial ??= createRadialKernelFactory(linear)
    const solve = solvers.dual(radial(gamma), dualRows, context)
    return (cost) =>
      buildRadialState(scaling, rows, gamma, fitOneAgainstRest(training, solve(cost)))
  }

  let current: { name: string; fitAt: (cost: number) => MachineState } | undefined
  for (const { kernel, cost = 1, gamma = 1 / Math.max(1, termCount) } of settings) {
    const name = kernel === 'linear' ? kernel : `${kernel} ${gamma}`
    if (current?.name !== name) current = { name, fitAt: prepareSolver(kernel, gamma) }
    yield current.fitAt(cost)
  }
}

/** w = Σ βᵢxᵢ, after which no row is needed. */
function buildLinearState(
  scaling: Scaling,
  rows: Float64Array[],
  dual: OneAgainstRest<DualFit>,
): MachineState {
  const termCount = scaling.centres.length
  const model = mapBinaryProblems(dual, ({ coefficients, bias }) => {
    const weights = new Float64Array(termCount + 1)
    addCombination(weights.subarray(0, termCount), coefficients, rows)
    weights[termCount] = bias
    return weights
  })
  return { kernel: 'linear', scaling, model }
}

/** Keeps only the rows that some class's margin depends on. */
function buildRadialState(
  scaling: Scaling,
  rows: Float64Array[],
  gamma: number,
  dual: OneAgainstRest<DualFit>,
): MachineState {
  const used = findIndices(rows.length, (row) =>
    dual.problems.some(({ fit }) => fit.coefficients[row] !== 0),
  )
  const model = mapBinaryProblems(dual, ({ coefficients, bias }) => ({
    coefficients: gather(coefficients, used),
    bias,
  }))
  return { kernel: 'rbf', scaling, gamma, supports: Array.from(used, (row) => rows[row]), model }
}
