// How many rows each class should end with, and whether it has enough to start from.
import { z } from 'zod'
import { UserError } from '../../base/messages'
import { gather, groupIndicesByCode, sumByCode } from '../../numerics/vectors'
import type { TrainingData } from '../../table/frame'

/** The size of the smallest class afterwards, as a fraction of the largest. */
export const ratioParameter = z.number().min(0.01).max(1).default(1)

export interface MinorityClass {
  classIndex: number
  rows: Int32Array
  /** How many rows it lacks. */
  shortfall: number
}

interface ClassSize {
  classIndex: number
  rows: Int32Array
  totalWeight: number
  meanWeight: number
}

/** The classes that have rows. Classes are balanced by total weight (1 per row by default). */
export function measureClasses({ outcome, classCount, weights }: TrainingData): ClassSize[] {
  const totals = sumByCode(outcome, classCount, weights)
  return groupIndicesByCode(outcome, classCount).flatMap((rows, classIndex) => {
    const totalWeight = totals[classIndex]
    const meanWeight = totalWeight / rows.length
    return totalWeight > 0 ? [{ classIndex, rows, totalWeight, meanWeight }] : []
  })
}

/** A class with no row has no seed rows and is omitted. */
export function listMinorityClasses(training: TrainingData, ratio: number): MinorityClass[] {
  const classes = measureClasses(training)
  const targetWeight = ratio * Math.max(...classes.map(({ totalWeight }) => totalWeight))
  return classes.flatMap(({ classIndex, rows, meanWeight }) => {
    const shortfall = Math.round(targetWeight / meanWeight) - rows.length
    return shortfall > 0 ? [{ classIndex, rows, shortfall }] : []
  })
}

export function requirePatients(
  { patients }: TrainingData,
  { classIndex, rows }: Omit<MinorityClass, 'shortfall'>,
  minPatients: number,
): void {
  const count = new Set(gather(patients, rows)).size
  if (count < minPatients)
    throw new UserError('methods.smote.errors.classTooSmall', {
      classIndex,
      count,
      needed: minPatients,
    })
}
