// A fitted step turns one value into another, and can write itself as a formula.
import { z } from 'zod'
import { bin, binSchema } from './bins'
import { indicator, indicatorSchema } from './indicator'
import { log, logSchema } from './log'
import { recode, recodeSchema } from './recode'
import { scale, scaleSchema } from './scale'
import { spline, splineSchema } from './spline'
import { winsorise, winsoriseSchema } from './winsorise'

export const stepSchema = z.discriminatedUnion('kind', [
  binSchema,
  indicatorSchema,
  logSchema,
  recodeSchema,
  scaleSchema,
  splineSchema,
  winsoriseSchema,
])
export type Step = z.infer<typeof stepSchema>

interface StepKind {
  apply(step: Step, value: number): number
  formatFormula(step: Step, operand: string): string
}

const KINDS: Record<Step['kind'], StepKind> = {
  bin,
  indicator,
  log,
  recode,
  scale,
  spline,
  winsorise,
}

export function applyStep(values: Float64Array, step: Step): Float64Array {
  const { apply } = KINDS[step.kind]
  const results = new Float64Array(values.length)
  for (let row = 0; row < values.length; row++) results[row] = apply(step, values[row])
  return results
}

export function formatStepFormula(operand: string, step: Step): string {
  return KINDS[step.kind].formatFormula(step, operand)
}
