import type { Step, StepKind } from '../spec'
import { appendStep } from './append'
import { collapseStep } from './collapse'
import { joinStep } from './join'
import { ROW_STEPS } from './row-steps'
import type { StepDefinition } from './step'

const STEPS: { [Kind in StepKind]: StepDefinition<Kind> } = {
  ...ROW_STEPS,
  join: joinStep,
  append: appendStep,
  collapse: collapseStep,
}

export const STEP_KINDS = Object.keys(STEPS) as StepKind[]

export function getStepDefinition({ step }: Step): StepDefinition<StepKind> {
  return STEPS[step] as StepDefinition<StepKind>
}
