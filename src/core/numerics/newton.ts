// Newton's method with step halving, for a convex loss with few parameters.
import { Matrix, solve } from 'ml-matrix'
import { dot } from './vectors'

const MAX_STEPS = 100
const MIN_STEP_LENGTH = 1e-6

/** For a negative log-likelihood, these are the score and the information. */
export interface Derivatives {
  negativeGradient: Float64Array
  hessian: Float64Array[]
}

export interface NewtonProblem<Point> {
  evaluate(parameters: Float64Array): Point
  /** Called only for accepted points. */
  differentiate(point: Point): Derivatives
  /** The iteration has converged when `expectedDecrease` is below this. */
  tolerance: number
  /** The rounding error in `loss`: a step may raise it by less than this. */
  lossPrecision?: number
}

export interface NewtonResult<Point> {
  /** `stalled`: the line search rejected every step length. */
  status: 'converged' | 'stalled' | 'step-limit'
  /** If converged, one full step beyond `point`, which squares the remaining error. */
  parameters: Float64Array
  /** The last accepted point, at which `hessian` and `expectedDecrease` were computed. */
  point: Point
  hessian: Matrix
  /** The decrease in the loss that the quadratic model predicts for a full step. */
  expectedDecrease: number
}

export function minimizeByNewton<Point extends { loss: number }>(
  { evaluate, differentiate, tolerance, lossPrecision = 0 }: NewtonProblem<Point>,
  start: Float64Array,
): NewtonResult<Point> {
  let parameters = start
  let point = evaluate(parameters)
  for (let step = 1; ; step++) {
    const derivatives = differentiate(point)
    const hessian = new Matrix(derivatives.hessian)
    const direction = new Float64Array(
      solve(hessian, Matrix.columnVector(derivatives.negativeGradient)).getColumn(0),
    )
    const expectedDecrease = dot(direction, derivatives.negativeGradient) / 2
    const current = { parameters, point, hessian, expectedDecrease }
    const takeStep = (length: number): Float64Array =>
      current.parameters.map((value, index) => value + length * direction[index])
    if (Math.abs(expectedDecrease) < tolerance)
      return { ...current, status: 'converged', parameters: takeStep(1) }

    for (let length = 1; ; length /= 2) {
      parameters = takeStep(length)
      point = evaluate(parameters)
      if (point.loss < current.point.loss + lossPrecision) break
      // A nearly singular Hessian gives a very long step, so halving continues while it can help.
      if (length < MIN_STEP_LENGTH && !(length * expectedDecrease > tolerance))
        return { ...current, status: 'stalled' }
    }
    if (step === MAX_STEPS) return { ...current, status: 'step-limit' }
  }
}
