import { expect, test } from 'vitest'
import { Random } from '#core/numerics/random'
import { addScaled, dot, mean, sum } from '#core/numerics/vectors'
import { solveBasisPursuit } from '#core/methods/selectors/sparse/basis-pursuit'
import { buildDictionary } from '#core/methods/selectors/sparse/dictionary'
import expected from '../../oracle/expected/sparse.json'

function normalize(values: number[]) {
  const centred = Float64Array.from(values, (value) => value - mean(values))
  const length = Math.sqrt(dot(centred, centred))
  return centred.map((value) => (length > 1e-9 ? value / length : 0))
}

/** Represents one atom by the others. A least-squares fit leaves no `correlation`. */
function representAtom(atoms: Float64Array[], target: number) {
  const solution = solveBasisPursuit(buildDictionary(atoms), atoms[target], { excluded: [target] })
  const residual = atoms[target].slice()
  for (const [atom, coefficient] of solution) addScaled(residual, -coefficient, atoms[atom])
  const correlations = atoms.toSpliced(target, 1).map((atom) => Math.abs(dot(atom, residual)))
  return { norm: sum([...solution.values()].map(Math.abs)), correlation: Math.max(...correlations) }
}

test.each(expected.problems)('reaches the linear program’s optimum: $name', (problem) => {
  problem.optima.forEach((optimum, target) => {
    const { norm, correlation } = representAtom(problem.columns.map(normalize), target)
    expect(norm).toBeCloseTo(optimum, 8)
    expect(correlation).toBeLessThan(1e-10)
  })
})

test('a limit on atoms ends the path where LARS would take one more', () => {
  const atoms = expected.problems[0].columns.map(normalize)
  const { most: maxAtomCount, coefficients } = expected.stopped
  const solution = solveBasisPursuit(buildDictionary(atoms), atoms[0], {
    excluded: [0],
    maxAtoms: maxAtomCount,
  })
  expect(solution.size).toBe(maxAtomCount)
  coefficients.forEach((value, atom) => expect(solution.get(atom) ?? 0).toBeCloseTo(value, 9))
})

test('on tables full of ties, the fit is exact and its norm does not depend on column order', () => {
  const random = new Random('ties')
  for (let trial = 0; trial < 300; trial++) {
    const [rowCount, density] = [3 + random.below(25), 0.05 + random.uniform() / 2]
    const [target, ...others] = Array.from({ length: 2 + random.below(250) }, () =>
      normalize(Array.from({ length: rowCount }, () => Number(random.uniform() < density))),
    )
    const original = representAtom([target, ...others], 0)
    const shuffled = representAtom([target, ...random.shuffle(others)], 0)
    expect(Math.max(original.correlation, shuffled.correlation)).toBeLessThan(1e-8)
    expect(shuffled.norm).toBeCloseTo(original.norm, 6)
  }
})
