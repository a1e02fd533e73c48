// Which steps a column depends on, and which steps apply beyond the dataset that they were written for.
import { isRecordName } from '../import/identifier-names'
import { findRowCall, listFormulaColumns } from './formula/parse'
import type { Step } from './spec'
import { getStepDefinition } from './steps/registry'

/** The columns whose values a row-wise step computes. Other steps compute none. */
export function listComputedColumns(step: Step): string[] {
  if (step.step === 'derive') return [step.name]
  if (step.step === 'split') return step.into
  return step.step === 'set' || step.step === 'recode' || step.step === 'convert'
    ? [step.column]
    : []
}

/** The steps that compute `names`, with those that `isRequired` selects and all that they need. */
export function sliceSteps(
  steps: readonly Step[],
  names: Iterable<string>,
  isRequired: (step: Step) => boolean = () => false,
): Step[] {
  const needed = new Set(names)
  const isNeeded = (step: Step): boolean => {
    const outputs = listComputedColumns(step)
    if (!isRequired(step) && !outputs.some((name) => needed.has(name))) return false
    for (const name of outputs) needed.delete(name)
    for (const name of getStepDefinition(step).listInputs(step)) needed.add(name)
    return true
  }
  return steps.toReversed().filter(isNeeded).reverse()
}

/** Each column that `steps` read before any of them computes it, with the first step to read it. */
export function findRawInputs(steps: readonly Step[]): Map<string, Step> {
  const computed = new Set<string>()
  const inputs = new Map<string, Step>()
  for (const step of steps) {
    for (const name of getStepDefinition(step).listInputs(step))
      if (!computed.has(name) && !inputs.has(name)) inputs.set(name, step)
    for (const name of listComputedColumns(step)) computed.add(name)
  }
  return inputs
}

/** The other columns whose values were computed from any of `sources`, each with that source. */
export function findDependentColumns(
  steps: readonly Step[],
  sources: string[],
): Map<string, string> {
  const sourceByColumn = new Map(sources.map((name) => [name, name]))
  for (const step of steps) {
    const inputs = getStepDefinition(step).listInputs(step)
    const source = inputs.map((name) => sourceByColumn.get(name)).find((name) => name !== undefined)
    for (const name of listComputedColumns(step))
      if (source !== undefined) sourceByColumn.set(name, source)
      else if (!sources.includes(name)) sourceByColumn.delete(name)
  }
  for (const name of sources) sourceByColumn.delete(name)
  return sourceByColumn
}

/** Whether the step selects rows by their number or by an identifier. */
export function isRecordSpecific(
  step: Step,
  identifiers: ReadonlySet<string> = new Set(),
): boolean {
  const condition = getCondition(step)
  if (condition === undefined) return false
  const isIdentifier = (name: string): boolean => isRecordName(name) || identifiers.has(name)
  return findRowCall(condition) !== undefined || listFormulaColumns(condition).some(isIdentifier)
}

export function getCondition(step: Step): string | undefined {
  return step.step === 'filter' ? step.keep : 'where' in step ? step.where : undefined
}
