import { describe, expect, test } from 'vitest'
import {
  computeLinearKernel,
  createRadialKernelFactory,
} from '#core/methods/models/kernel/kernel-matrix'
import { lssvm } from '#core/methods/models/kernel/lssvm'
import { svm } from '#core/methods/models/kernel/svm'
import { Random } from '#core/numerics/random'
import { createIndices } from '#core/numerics/vectors'
import { takeTrainingRows } from '#core/table/frame'
import tables from '../../oracle/expected/kernel.json'
import { createTestFitContext } from '../../support/context'
import { createSyntheticData, createTrainingData } from '../../support/synthetic'

const nameColumns = (columns: number[][]) => Object.fromEntries(columns.map((x, j) => [`x${j}`, x]))
const computeMaxDifference = (a: ArrayLike<number>, b: ArrayLike<number>) =>
  Math.max(...Array.from(a, (value, i) => Math.abs(value - b[i])))

describe.each([
  { id: 'svm', method: svm, tolerance: 0.01 },
  { id: 'lssvm', method: lssvm, tolerance: 1e-5 },
] as const)('$id', ({ id, method, tolerance }) => {
  test.each(tables)('matches the oracle, fitted alone or along a grid: $name', (table) => {
    const weights = Float64Array.from(table.weights)
    const training = { ...createTrainingData(nameColumns(table.columns), table.outcome), weights }
    const { frame } = createTrainingData(
      nameColumns(table.newColumns),
      table.newColumns[0].map(() => 0),
    )
    const settings = table.settings.map((setting) => method.parameters.parse(setting))
    const context = createTestFitContext()
    const alongGrid = [...(method.fitAllSettings?.(training, settings, context) ?? [])]
    settings.forEach((setting, index) => {
      const margins = table[id][index]
      const expected = margins[0].flatMap((margin, row) =>
        margins.length === 1 ? [0, margin] : margins.map((classMargins) => classMargins[row]),
      )
      for (const state of [alongGrid[index], method.fit(training, setting, context)])
        expect(computeMaxDifference(expected, method.score(state, frame))).toBeLessThan(tolerance)
    })
    expect(context.notes).toEqual([])
  })

  test.each(['linear', 'rbf'] as const)('%s: a zero-weight row has no effect', (kernel) => {
    for (const numeric of [4, 80]) {
      const training = createSyntheticData({ rows: 60, numeric })
      const weights = Float64Array.from(training.outcome, (_, row) => (row < 10 ? 0 : 1))
      const flipped = training.outcome.map((k, row) => (row < 10 ? 1 - k : k))
      const [original, altered] = [training.outcome, flipped].map((outcome) =>
        method.score(
          method.fit(
            { ...training, outcome, weights },
            { kernel, cost: 1 },
            createTestFitContext(),
          ),
          training.frame,
        ),
      )
      expect(computeMaxDifference(original, altered)).toBeLessThan(tolerance)
    }
  })

  test('the linear kernel converges on repeated rows, constant columns and rare events', () => {
    for (let seed = 0; seed < 24; seed++) {
      const numeric = [0, 1, 5, 40][seed % 4]
      const drawn = createSyntheticData({ numeric, categorical: 2, imbalance: seed % 5, seed })
      const training = takeTrainingRows(
        drawn,
        createIndices(120).map((row) => row % (5 + 5 * seed)),
      )
      if (seed % 3 === 0) training.frame.columns[0].fill(1)
      const context = createTestFitContext()
      const settings = method.settings?.(training, { kernel: 'linear' }) ?? []
      for (const state of method.fitAllSettings?.(training, settings, context) ?? [])
        expect(method.score(state, training.frame).every(Number.isFinite)).toBe(true)
      expect(context.notes).toEqual([])
    }
  })

  test('only the radial kernel keeps rows', () => {
    const training = createSyntheticData({ rows: 30, numeric: 50 })
    const [linear, radial] = (['linear', 'rbf'] as const).map((kernel) =>
      method.fit(training, { kernel }, createTestFitContext()),
    )
    expect(Object.keys(linear)).toEqual(['kernel', 'scaling', 'model'])
    expect([linear, radial].map((state) => method.holdsPatientRows?.(state))).toEqual([false, true])
  })

  test('cached distances are not used for rows that have changed', () => {
    const training = createSyntheticData()
    const fit = () => method.fit(training, { kernel: 'rbf' }, createTestFitContext())
    const { frame } = createSyntheticData({ seed: 2 })
    const state = fit()
    method.score(state, frame)
    frame.columns[0][119] += 1
    expect(method.score(state, frame)).toEqual(method.score(fit(), frame))
  })

  test('a table too large is refused, unless the linear kernel suits it', () => {
    const check = (kernel: 'linear' | 'rbf', terms: number) => () =>
      method.checkSize?.({ rows: 1e6, terms, classCount: 2 }, { kernel })
    expect(check('rbf', 50)).toThrow('tooManyRows')
    expect(check('linear', 5000)).toThrow('tooLarge')
    expect(check('linear', 50)).not.toThrow()
  })

  test('a given parameter is not tuned', () => {
    const grid = method.settings?.(createSyntheticData(), { kernel: 'rbf', cost: 7 })
    expect(grid?.map(({ cost }) => cost)).toEqual([7, 7, 7, 7])
  })
})

test('kernel rows stay correct after cache eviction', () => {
  const random = new Random(1)
  const points = Array.from({ length: 200_000 }, () => Float64Array.of(random.normal()))
  const kernel = createRadialKernelFactory(computeLinearKernel(points))(0.5)
  for (const index of [...createIndices(260), 0, 259, 1, 200])
    for (const other of [0, 1, 400, 199_999]) {
      const distance = points[index][0] - points[other][0]
      expect(kernel.row(index)[other]).toBeCloseTo(Math.exp(-0.5 * distance ** 2), 6)
    }
})

test.each([
  { rows: 80, classCount: 2, solver: 'one factor' },
  { rows: 250, classCount: 2, solver: 'iteration' },
  { rows: 330, classCount: 3, solver: 'iteration' },
])('lssvm by $solver leaves each of $rows rows the error β / (cost · weight)', (shape) => {
  const random = new Random(shape.rows)
  const weights = new Float64Array(shape.rows).map(() => 0.2 + random.uniform())
  const training = { ...createSyntheticData(shape), weights }
  const grid = [0.5, 40].map((cost) => ({ kernel: 'rbf' as const, cost, gamma: 0.3 }))
  ;[...(lssvm.fitAllSettings?.(training, grid, createTestFitContext()) ?? [])].forEach(
    (state, index) => {
      if (state.kernel !== 'rbf') throw new Error('Expected `state.kernel` to be rbf.')
      const scores = lssvm.score(state, training.frame)
      for (const { target, fit } of state.model.problems) {
        expect(fit.coefficients.reduce((total, beta) => total + beta)).toBeCloseTo(0, 8)
        fit.coefficients.forEach((beta, row) => {
          const sign = training.outcome[row] === target ? 1 : -1
          const error = sign - scores[row * shape.classCount + target]
          expect(error).toBeCloseTo(beta / (grid[index].cost * weights[row]), 5)
        })
      }
    },
  )
})
