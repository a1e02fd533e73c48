// The columns ("atoms") that basis pursuit combines. The homotopy needs only their inner products.
import { addCombination, computeGramMatrix, computeDotProducts } from '../../../numerics/products'

export interface Dictionary {
  /** Each of length 1, or all zeros. */
  atoms: readonly Float64Array[]
  /** products[k] = atom atomIndices[k] · Σ factors[m] · atom combined[m]. */
  products(
    combined: readonly number[],
    factors: ArrayLike<number>,
    atomIndices: readonly number[],
    products: Float64Array,
  ): void
}

/** A Gram matrix of 72 MB. */
const MAX_GRAM_ATOMS = 3000
/** On wider tables, most entries of the Gram matrix would never be read. */
const MAX_GRAM_ATOMS_PER_ROW = 8

export function buildDictionary(atoms: readonly Float64Array[]): Dictionary {
  const rowCount = atoms[0]?.length ?? 0
  const shouldUseGram = atoms.length <= Math.min(MAX_GRAM_ATOMS, MAX_GRAM_ATOMS_PER_ROW * rowCount)
  return {
    atoms,
    products: shouldUseGram
      ? createGramProducts(computeGramMatrix(atoms))
      : createRowProducts(atoms, rowCount),
  }
}

function createRowProducts(
  atoms: readonly Float64Array[],
  rowCount: number,
): Dictionary['products'] {
  const combination = new Float64Array(rowCount)
  const selectAtoms = (positions: readonly number[]): Float64Array[] =>
    positions.map((index) => atoms[index])
  return (combined, factors, atomIndices, products) => {
    addCombination(combination.fill(0), factors, selectAtoms(combined))
    computeDotProducts(selectAtoms(atomIndices), combination, products)
  }
}

/** One Gram matrix serves every target, and a step's cost no longer depends on the rows. */
function createGramProducts(gram: readonly Float64Array[]): Dictionary['products'] {
  return (combined, factors, atomIndices, products) => {
    for (let k = 0; k < atomIndices.length; k += 2) {
      // An odd last row is paired with itself.
      const next = Math.min(k + 1, atomIndices.length - 1)
      const row = gram[atomIndices[k]]
      const nextRow = gram[atomIndices[next]]
      let total = 0
      let nextTotal = 0
      for (let m = 0; m < combined.length; m++) {
        const atom = combined[m]
        const factor = factors[m]
        total += factor * row[atom]
        nextTotal += factor * nextRow[atom]
      }
      products[k] = total
      products[next] = nextTotal
    }
  }
}
