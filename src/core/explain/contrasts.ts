// The changes in a predictor, in its own units, for which its effect is reported.
import { chooseReference } from '../methods/models/regression/reference-design'
import { computeSortedQuantile, findIndices, gather } from '../numerics/vectors'
import { dropMissingValues } from '../preprocess/missing-codes'
import { getTermName } from '../table/design'
import { evaluateTerm, findStep, type Condition, type Effect, type Group } from './effects'
import type { TermChanges } from './inference/term-fits'

export type PredictorChange =
  /** `limits` are those of winsorising, beyond which nothing changes. */
  | { kind: 'unit'; size: number; limits: [number, number] | null }
  /** Of the value plus `shift`. */
  | { kind: 'doubling'; shift: number; limits: [number, number] | null }
  /** Pooled levels are compared as one. */
  | { kind: 'groups'; to: Condition[]; from: Condition[] }
  /** Two points on a spline. */
  | { kind: 'values'; to: number; from: number }

export interface Contrast {
  change: PredictorChange
  termChanges: TermChanges
}

/** The predictor's recorded cells, each row's patient, and any step that the study sets for it. */
export interface ContrastContext {
  cells: Float64Array
  patients: Int32Array
  step: number | undefined
}

export function hasSpline({ terms }: Effect): boolean {
  return terms.some(({ steps }) => findStep(steps, 'spline'))
}

export function listContrasts(effect: Effect, context: ContrastContext | null): Contrast[] {
  if (effect.groups) return listGroupContrasts(effect, effect.groups, context)
  if (hasSpline(effect)) return listSplineContrasts(effect, context?.cells)
  return [createSlopeContrast(effect, context?.step ?? chooseReadableStep(effect))]
}

export function computeTermChanges({ terms }: Effect, from: number, to: number): TermChanges {
  return new Map(
    terms.map((term) => {
      const [start, end] = evaluateTerm(term, [from, to])
      return [term.name, end - start]
    }),
  )
}

/** 1 if the range spans 1 to 1,000 units; otherwise a power of ten, 1% to 10% of the span. */
function chooseReadableStep({ predictor: { range } }: Effect): number {
  const span = range ? range.max - range.min : 0
  if (span === 0 || (span >= 1 && span <= 1000)) return 1
  return Number(`1e${Math.floor(Math.log10(span)) - 1}`)
}

function createSlopeContrast(effect: Effect, size: number): Contrast {
  const [{ name, steps }] = effect.terms
  const [log, winsorise] = [findStep(steps, 'log'), findStep(steps, 'winsorise')]
  const limits: [number, number] | null = winsorise ? [winsorise.low, winsorise.high] : null
  const factor = (log ? Math.LN2 : size) / (findStep(steps, 'scale')?.unit ?? 1)
  return {
    change: log ? { kind: 'doubling', shift: log.shift, limits } : { kind: 'unit', size, limits },
    termChanges: new Map([[name, factor]]),
  }
}

/** Each level or bin against the first that is no small cell; for an ordinal coding, against the lowest. */
function listGroupContrasts(
  effect: Effect,
  groups: Group[],
  context: ContrastContext | null,
): Contrast[] {
  const [term] = effect.terms
  const { feature } = term
  const evaluate = (cells: ArrayLike<number>): Float64Array =>
    evaluateTerm({ ...term, level: null }, cells)
  const values = evaluate(groups.map(({ example }) => example))
  const byValue = [...Map.groupBy(groups, (_, index) => values[index])].sort(([a], [b]) => a - b)
  const findReference = ({ cells, patients }: ContrastContext, levelCount: number): number => {
    const rows = findIndices(
      cells.length,
      (row) => effect.isMissingIndicator || !Number.isNaN(cells[row]),
    )
    return chooseReference(evaluate(gather(cells, rows)), levelCount, gather(patients, rows))
  }
  const reference = context && feature.levels && findReference(context, feature.levels.length)
  const [base, from] = byValue.find(([value]) => value === reference) ?? byValue[0]
  const getLevelTerm = (level: number): string => getTermName([feature], { feature: 0, level })
  return byValue
    .filter(([value]) => value !== base)
    .map(([value, to]) => ({
      change: {
        kind: 'groups',
        to: to.map(({ condition }) => condition),
        from: from.map(({ condition }) => condition),
      },
      termChanges: new Map(
        feature.levels
          ? [
              [getLevelTerm(value), 1],
              [getLevelTerm(base), -1],
            ]
          : [[term.name, value - base]],
      ),
    }))
}

/** Each quartile against the median or, without the rows, each end of the range. */
function listSplineContrasts(effect: Effect, cells: Float64Array | undefined): Contrast[] {
  const { min = 0, median = 0, max = 0 } = effect.predictor.range ?? {}
  const sorted = cells && dropMissingValues(cells).sort()
  const endpoints = sorted
    ? [0.25, 0.75].map((proportion) => computeSortedQuantile(sorted, proportion))
    : [min, max]
  const [from, ...others] = [median, ...endpoints].map((value) => Number(value.toPrecision(4)))
  return others.map((to) => ({
    change: { kind: 'values', to, from },
    termChanges: computeTermChanges(effect, from, to),
  }))
}
