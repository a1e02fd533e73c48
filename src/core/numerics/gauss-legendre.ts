export interface Quadrature {
  points: Float64Array
  weights: Float64Array
}

const NEWTON_STEPS = 6

/** Integrates over [0, 1], exactly for polynomials of degree below 2 · count. */
export function computeGaussLegendre(count: number): Quadrature {
  const points = new Float64Array(count)
  const weights = new Float64Array(count)
  for (let i = 0; i < count; i++) {
    let root = Math.cos((Math.PI * (i + 0.75)) / (count + 0.5))
    for (let step = 0; step < NEWTON_STEPS; step++) {
      const { value, slope } = evaluateLegendre(count, root)
      root -= value / slope
    }
    points[i] = (1 + root) / 2
    weights[i] = 1 / ((1 - root ** 2) * evaluateLegendre(count, root).slope ** 2)
  }
  return { points, weights }
}

function evaluateLegendre(degree: number, x: number): { value: number; slope: number } {
  let value = 1
  let previous = 0
  for (let n = 1; n <= degree; n++) {
    const next = ((2 * n - 1) * x * value - (n - 1) * previous) / n
    previous = value
    value = next
  }
  return { value, slope: (degree * (x * value - previous)) / (x ** 2 - 1) }
}
