// Partial least squares discriminant analysis (Barker and Rayens 2003): PLS regression of the
// classes, coded ±1, on standardised terms. The components are those of NIPALS, found by deflating
// only XᵀY (Dayal and MacGregor 1997), so that each costs two passes over the table.
import { EigenvalueDecomposition, Matrix } from 'ml-matrix'
import { z } from 'zod'
import { addScaled, argMax, dot } from '../../../numerics/vectors'
import { defineModel } from '../../../contracts/method'
import { normaliseWeights } from '../../../contracts/unit-weights'
import type { TrainingData } from '../../../table/frame'
import { fitScaling, standardiseColumns } from '../../../table/standardise'
import { addCombination, computeGramMatrix, computeDotProducts } from '../../../numerics/products'
import { machinePredictor, type MachineState } from '../../../predictors/kernel-machine'
import { fitOneAgainstRest, mapBinaryProblems } from '../../../predictors/one-against-rest'
import { createSettingsGrid, createMemoizedFit } from './fitting'
import { createLinearState } from './linear'

const parameters = z.strictObject({ components: z.int().min(1).max(100).optional() })
type Parameters = z.infer<typeof parameters>

/** A covariance with the classes that is below this is rounding error. */
const MIN_COVARIANCE = 1e-9
/** Near even odds, the log-odds are twice the expected sign. */
const LOG_ODDS_PER_SIGN = 2

interface Component {
  /** Its value for a row is rotation · x − centre. */
  rotation: Float64Array
  centre: number
  loadings: Float64Array
  /** Its regression coefficient for each column of Y. */
  effects: number[]
}

/** `rowWeights` must sum to 1. */
function* generateComponents(
  columns: Float64Array[],
  responses: Float64Array[],
  rowWeights: Float64Array,
): Generator<Component, undefined> {
  const centred = new Float64Array(rowWeights.length)
  const computeCovariances = (values: Float64Array): Float64Array => {
    const centre = dot(values, rowWeights)
    for (let row = 0; row < values.length; row++)
      centred[row] = (values[row] - centre) * rowWeights[row]
    return computeDotProducts(columns, centred)
  }
  const unexplained = responses.map(computeCovariances)
  const previousComponents: Component[] = []
  for (let direction; (direction = findLeadingDirection(unexplained));) {
    const rotation = direction.slice()
    for (const component of previousComponents)
      addScaled(rotation, -dot(component.loadings, direction), component.rotation)
    const values = addCombination(new Float64Array(rowWeights.length), rotation, columns)
    const covariances = computeCovariances(values)
    const variance = dot(covariances, rotation)
    if (!(variance > MIN_COVARIANCE ** 2)) return
    const effects = unexplained.map((response) => dot(response, rotation) / variance)
    unexplained.forEach((response, k) => addScaled(response, -effects[k], covariances))
    const loadings = covariances.map((value) => value / variance)
    previousComponents.push({ rotation, centre: dot(values, rowWeights), loadings, effects })
    yield previousComponents[previousComponents.length - 1]
  }
}

/** The first left singular vector of XᵀY, or null if its singular value is negligible. */
function findLeadingDirection(covariances: Float64Array[]): Float64Array | null {
  if (covariances.length === 0) return null
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(
    new Matrix(computeGramMatrix(covariances)),
    { assumeSymmetric: true },
  )
  const largest = argMax(realEigenvalues)
  const length = Math.sqrt(realEigenvalues[largest])
  if (!(length > MIN_COVARIANCE)) return null
  const factors = eigenvectorMatrix.getColumn(largest).map((value) => value / length)
  return addCombination(new Float64Array(covariances[0].length), factors, covariances)
}

function prepareFit(training: TrainingData): (setting: Parameters) => MachineState {
  const scaling = fitScaling(training.frame)
  const columns = standardiseColumns(training.frame, scaling)
  const rowWeights = normaliseWeights(training).map((weight) => weight / training.frame.rowCount)
  const coded = fitOneAgainstRest(training, (signs) => signs)
  const responses = coded.problems.map(({ fit }) => fit)
  const componentIterator = generateComponents(columns, responses, rowWeights)
  const cachedComponents: Component[] = []

  return ({ components = training.classCount }) => {
    for (let next; cachedComponents.length < components && (next = componentIterator.next().value);)
      cachedComponents.push(next)
    const buildHyperplane = (signs: Float64Array): Float64Array => {
      const k = responses.indexOf(signs)
      const plane = new Float64Array(columns.length + 1)
      plane[columns.length] = LOG_ODDS_PER_SIGN * dot(signs, rowWeights)
      for (const { rotation, centre, effects } of cachedComponents.slice(0, components)) {
        addScaled(plane.subarray(0, -1), LOG_ODDS_PER_SIGN * effects[k], rotation)
        plane[columns.length] -= LOG_ODDS_PER_SIGN * effects[k] * centre
      }
      return plane
    }
    return createLinearState(scaling, mapBinaryProblems(coded, buildHyperplane))
  }
}

export const plsDa = defineModel({
  id: 'pls-da',
  source:
    'Barker M, Rayens W. Partial least squares for discrimination. ' +
    'Journal of Chemometrics 2003;17:166–173.',
  parameters,
  settings(training, inputParameters) {
    // Separating K classes requires K − 1 components.
    const counts = [-1, 0, 1, 2, 4, 7].map((offset) => training.classCount + offset)
    return createSettingsGrid<Parameters>('components', counts)(training, inputParameters)
  },
  ...machinePredictor,
  ...createMemoizedFit(prepareFit),
})
