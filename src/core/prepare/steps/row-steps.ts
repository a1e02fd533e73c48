// The steps that need no other row or table. Scoring a new patient applies only these.
import type { Step, StepKind } from '../spec'
import { convertStep } from './convert'
import { deriveStep } from './derive'
import { filterStep } from './filter'
import { labelStep } from './label'
import { orderStep } from './order'
import { recodeStep } from './recode'
import { setStep } from './set'
import { splitStep } from './split'
import type { StepDefinition } from './step'

export const ROW_STEPS = {
  filter: filterStep,
  derive: deriveStep,
  set: setStep,
  recode: recodeStep,
  order: orderStep,
  convert: convertStep,
  split: splitStep,
  label: labelStep,
}

export function getRowStepDefinition({ step }: Step): StepDefinition<StepKind> {
  if (!(step in ROW_STEPS)) throw new Error(`getRowStepDefinition: ${step} is not a row step.`)
  return ROW_STEPS[step as keyof typeof ROW_STEPS] as StepDefinition<StepKind>
}
