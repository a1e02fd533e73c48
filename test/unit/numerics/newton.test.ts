import { expect, test } from 'vitest'
import { minimizeByNewton } from '#core/numerics/newton'

/** ln cosh x, whose undamped Newton iteration diverges from |x| > 1.09. */
function minimizeLogCosh(start: number, getGradient = Math.tanh) {
  return minimizeByNewton(
    {
      evaluate: ([x]) => ({ x, loss: Math.log(Math.cosh(x)) }),
      differentiate: ({ x }) => ({
        negativeGradient: Float64Array.of(-getGradient(x)),
        hessian: [Float64Array.of(1 / Math.cosh(x) ** 2)],
      }),
      tolerance: 1e-12,
    },
    Float64Array.of(start),
  )
}

test.each([0.5, 3, 15])('converges from %d, however long the first full step is', (start) => {
  const { status, parameters } = minimizeLogCosh(start)
  expect(status).toBe('converged')
  expect(parameters[0]).toBeCloseTo(0, 10)
})

test('reports a stall after the first step, with the decrease that was expected', () => {
  const result = minimizeLogCosh(1, (x) => (x === 1 ? Math.tanh(x) : -Math.tanh(x)))
  expect(result.status).toBe('stalled')
  expect(result.point.x).not.toBe(1)
  expect(result.expectedDecrease).toBeGreaterThan(0.1)
})
