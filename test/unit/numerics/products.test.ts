import { describe, expect, it } from 'vitest'
import { computeCrossProducts, computeGramMatrix } from '#core/numerics/products'
import { Random } from '#core/numerics/random'

const random = new Random('products')
const drawVectors = (count: number, length: number) =>
  Array.from({ length: count }, () => Float64Array.from({ length }, () => random.normal()))
const computeReferenceProducts = (left: Float64Array[], right: Float64Array[]) =>
  left.map((a) => Float64Array.from(right, (b) => a.reduce((sum, x, k) => sum + x * b[k], 0)))

describe.each([
  [0, 3, 4],
  [1, 1, 0],
  [2, 5, 7],
  [34, 33, 3],
  [67, 2, 5],
  [4, 7, 2049],
])('%i by %i vectors of length %i', (leftCount, rightCount, length) => {
  const left = drawVectors(leftCount, length)
  const right = drawVectors(rightCount, length)

  it('have the cross products of a plain loop, to the bit', () => {
    expect(computeCrossProducts(left, right)).toEqual(computeReferenceProducts(left, right))
    const outputBuffer = drawVectors(leftCount, rightCount)
    expect(computeCrossProducts(left, right, outputBuffer)).toEqual(
      computeReferenceProducts(left, right),
    )
  })

  it('have the Gram matrix of a plain loop', () => {
    expect(computeGramMatrix(left)).toEqual(computeReferenceProducts(left, left))
  })
})
