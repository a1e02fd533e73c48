// Basis pursuit, min ‖a‖₁ subject to Xa = t (Chen, Donoho and Saunders 1998), as the end of the
// lasso path. Where no combination reaches t, the path ends at a least-squares fit.
//
// Few atoms can join soon, so the path tracks a working set of the nearest, and all atoms are
// checked every few steps. A point that passes is the exact lasso solution however it was reached;
// a segment that fails is recomputed with the violating atoms added to the working set.
import { UserError } from '../../../base/messages'
import { computeDotProducts } from '../../../numerics/products'
import { createIndices } from '../../../numerics/vectors'
import type { Dictionary } from './dictionary'
import { LassoPath } from './lasso-path'

const STEPS_BETWEEN_CHECKS = 16
/** Working set size per √atoms. A larger set slows each step; a smaller one fails more checks. */
const WORKING_SET_FACTOR = 3.5
const BIN_COUNT = 256
/** Paths take two or three steps per atom. Far more means that rounding has made one cycle. */
const MAX_STEPS_PER_ATOM = 100
/** A coefficient this small is a zero with rounding error. */
const MIN_COEFFICIENT = 1e-9

/** The coefficient of each atom that has one. */
type Representation = Map<number, number>

interface Limits {
  /** Atoms that may not be used. */
  excluded?: readonly number[]
  /** Ends the path, at a lasso solution, when it needs more atoms than this. */
  maxAtoms?: number
}

/** `target` has length 1, or is all zeros. */
export function solveBasisPursuit(
  dictionary: Dictionary,
  target: Float64Array,
  { excluded = [], maxAtoms = Infinity }: Limits = {},
): Representation {
  const size = dictionary.atoms.length
  const everyAtom = [...createIndices(size)]
  const initial = computeDotProducts(dictionary.atoms, target)
  for (const atom of excluded) initial[atom] = 0
  const penalty = initial.reduce((largest, value) => Math.max(largest, Math.abs(value)), 0)
  if (penalty === 0) return new Map()

  const path = new LassoPath(dictionary, penalty, maxAtoms)
  const checkpoint = new LassoPath(dictionary, penalty, maxAtoms)
  const workingSetSize = WORKING_SET_FACTOR * Math.sqrt(size)
  const isWorking = new Uint8Array(size)
  // Correlations with the residual at the last checked point and at the current one. Those of
  // active and excluded atoms are held at 0, so that they never enter the working set.
  const before = initial.slice()
  const after = new Float64Array(size)

  function advancePath(): void {
    const atoms: number[] = []
    for (let atom = 0; atom < size; atom++) if (isWorking[atom]) atoms.push(atom)
    const workingSet = { atoms, correlations: atoms.map((atom) => before[atom]) }
    for (let step = 0; step < STEPS_BETWEEN_CHECKS && !path.isFinished; step++)
      path.step(workingSet)
    dictionary.products(path.active, path.coefficients, everyAtom, after)
    for (let atom = 0; atom < size; atom++) after[atom] = initial[atom] - after[atom]
    for (const atom of [...excluded, ...path.active]) after[atom] = 0
  }

  function addViolatingAtoms(): boolean {
    let hasViolation = false
    for (let atom = 0; atom < size; atom++) {
      if (Math.abs(after[atom]) <= path.penalty) continue
      // An atom that left since the checkpoint has been in the working set since then.
      if (isWorking[atom] || checkpoint.active.includes(atom)) continue
      isWorking[atom] = 1
      hasViolation = true
    }
    return hasViolation
  }

  const maxSteps = MAX_STEPS_PER_ATOM * Math.min(size, target.length)
  for (let steps = 0; !path.isFinished; steps += STEPS_BETWEEN_CHECKS) {
    if (steps > maxSteps) throw new UserError('methods.fs-src.errors.unsolved')
    checkpoint.copyFrom(path)
    markNearest(isWorking.fill(0), before, path.penalty, workingSetSize)
    advancePath()
    while (addViolatingAtoms()) {
      path.copyFrom(checkpoint)
      advancePath()
    }
    before.set(after)
  }

  const coefficients = path.getFinalCoefficients()
  const entries = path.active.map((atom, m) => [atom, coefficients[m]] as const)
  return new Map(entries.filter(([, coefficient]) => Math.abs(coefficient) > MIN_COEFFICIENT))
}

/** Marks about `count` atoms whose correlations are nearest ±λ. A histogram saves sorting. */
function markNearest(
  isWorking: Uint8Array,
  correlations: Float64Array,
  penalty: number,
  count: number,
): void {
  const scale = BIN_COUNT / penalty
  const counts = new Int32Array(BIN_COUNT + 1)
  for (let atom = 0; atom < correlations.length; atom++)
    counts[Math.min(BIN_COUNT, Math.abs(correlations[atom]) * scale) | 0]++
  let bin = BIN_COUNT
  for (let marked = counts[bin]; marked < count && bin > 0;) marked += counts[--bin]
  const threshold = bin / scale
  for (let atom = 0; atom < correlations.length; atom++)
    if (Math.abs(correlations[atom]) > threshold) isWorking[atom] = 1
}
