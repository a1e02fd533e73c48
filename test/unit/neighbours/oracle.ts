// The table and expected values that test/oracle/neighbours.py wrote.
import { expect } from 'vitest'
import expected from '../../oracle/expected/neighbours.json'
import { createTrainingData } from '../../support/synthetic'

export { expected }

export const createNamedData = <Cells>(prefix: string, columns: Cells[]) =>
  Object.fromEntries(columns.map((cells, j) => [`${prefix}${j}`, cells]))

const numbers = createNamedData('x', expected.x)
const levels = createNamedData(
  'c',
  expected.levels.map((codes) => codes.map(String)),
)

export const numeric = createTrainingData(numbers, expected.y)
export const binary = createTrainingData(numbers, expected.y.map(Math.sign))
export const mixed = createTrainingData({ ...numbers, ...levels }, expected.y)

export function expectClose(
  actual: ArrayLike<number>,
  expectedValues: ArrayLike<number>,
  digits = 9,
) {
  expect(Array.from(actual)).toEqual(
    Array.from(expectedValues, (value) => expect.closeTo(value, digits)),
  )
}
