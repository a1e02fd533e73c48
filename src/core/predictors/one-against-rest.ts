// Lets a binary learner serve any number of classes: one problem for two classes, one per class for
// more. The learner is a callback, so whatever it prepared beforehand is shared by all problems.
import { z } from 'zod'
import { findIndices, countByCode } from '../numerics/vectors'
import type { TrainingData } from '../table/frame'

export interface OneAgainstRest<Binary> {
  classCount: number
  /** The classes that had no training row. */
  absent: number[]
  /** The log-odds by which an absent class trails the least likely of the others. */
  absentGap: number
  problems: { target: number; fit: Binary }[]
}

export function createOneAgainstRestSchema<Binary>(
  fit: z.ZodType<Binary>,
): z.ZodType<OneAgainstRest<Binary>> {
  const index = z.int().min(0)
  return z.object({
    classCount: index,
    absent: z.array(index),
    absentGap: z.number(),
    problems: z.array(z.object({ target: index, fit })),
  })
}

/** `fitBinary` gets +1 for the rows of class `target` and −1 for the rest; both always occur. */
export function fitOneAgainstRest<Binary>(
  { outcome, classCount }: Pick<TrainingData, 'outcome' | 'classCount'>,
  fitBinary: (signs: Float64Array, target: number) => Binary,
): OneAgainstRest<Binary> {
  const counts = countByCode(outcome, classCount)
  const present = [...findIndices(classCount, (k) => counts[k] > 0)]
  // Of two classes the first is the reference, and one class alone leaves nothing to learn.
  const targets = present.length > 2 ? present : present.slice(1)
  return {
    classCount,
    absent: [...findIndices(classCount, (k) => counts[k] === 0)],
    // The odds of an event never seen in N rows, by Laplace's rule, are 1 to N + 1.
    absentGap: Math.log(outcome.length + 1),
    problems: targets.map((target) => ({
      target,
      fit: fitBinary(computeSigns(outcome, target), target),
    })),
  }
}

function computeSigns(outcome: Int32Array, target: number): Float64Array {
  const signs = new Float64Array(outcome.length)
  for (let row = 0; row < signs.length; row++) signs[row] = 2 * Number(outcome[row] === target) - 1
  return signs
}

/** The scores of `ModelMethod.score`. `computeMargins` gives each row's log-odds of the target class. */
export function scoreOneAgainstRest<Binary>(
  { classCount, absent, absentGap, problems }: OneAgainstRest<Binary>,
  rowCount: number,
  computeMargins: (fit: Binary, problem: number) => Float64Array,
): Float64Array {
  const scores = new Float64Array(rowCount * classCount)
  problems.forEach(({ target, fit }, problem) => {
    const margins = computeMargins(fit, problem)
    for (let row = 0; row < rowCount; row++) scores[row * classCount + target] = margins[row]
  })
  if (absent.length > 0)
    for (let start = 0; start < scores.length; start += classCount) {
      const lowest = Math.min(...scores.subarray(start, start + classCount))
      for (const k of absent) scores[start + k] = lowest - absentGap
    }
  return scores
}

export function mapBinaryProblems<From, To>(
  model: OneAgainstRest<From>,
  convert: (fit: From) => To,
): OneAgainstRest<To> {
  const problems = model.problems.map(({ target, fit }) => ({ target, fit: convert(fit) }))
  return { ...model, problems }
}
