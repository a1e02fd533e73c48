// Preparation steps as they leave the workspace: without patients' identifiers, values or rare levels.
import type { Model } from '../model/model'
import { toLevelKey } from '../import/text-normalization'
import type { Step } from '../prepare/spec'
import { getExclusionReason } from '../prepare/steps/filter'
import type { RunResults } from '../run/results'
import type { CohortStep } from '../study/step-inputs'
import type { Exclusion } from '../prepare/steps/step'

export const WITHHELD_FORMULA = '(withheld)'

/** `steps` are those of `results`, from its cohort. */
export function withholdRecordSteps(results: RunResults, steps: CohortStep[]): RunResults {
  if (!steps.some(({ isRecordSpecific }) => isRecordSpecific)) return results
  const prepare = steps.map(({ step, isRecordSpecific }) =>
    isRecordSpecific ? withholdStep(step) : step,
  )
  const recordSteps = steps.flatMap(({ step, isRecordSpecific }) => (isRecordSpecific ? step : []))
  const exclusions = withholdExclusions(results.flow.exclusions, recordSteps)
  return { ...results, study: { ...results.study, prepare }, flow: { ...results.flow, exclusions } }
}

export function withholdStep<Kind extends Step>(step: Kind): Kind {
  if (step.step === 'set') return { ...step, where: WITHHELD_FORMULA, value: WITHHELD_FORMULA }
  if (step.step === 'convert' && step.where) return { ...step, where: WITHHELD_FORMULA }
  return step.step === 'filter' ? { ...step, keep: WITHHELD_FORMULA } : step
}

/** A filter without a reason is described by its formula. */
export function withholdExclusions(
  exclusions: Exclusion[] | undefined,
  recordSteps: Step[],
): Exclusion[] | undefined {
  const reasons = new Map(
    recordSteps
      .filter((step) => step.step === 'filter')
      .map((step) => [getExclusionReason(step), getExclusionReason(withholdStep(step))]),
  )
  return exclusions?.map((exclusion) => ({
    ...exclusion,
    reason: reasons.get(exclusion.reason) ?? exclusion.reason,
  }))
}

/** Removes the inputs' rare levels. Returns `model` itself where there are none. */
export function withholdRareInputLevels(model: Model): Model {
  const { preparation } = model
  if (!preparation?.inputs.some(({ rareLevels }) => rareLevels?.length)) return model
  const rareKeys = new Map<string, Set<string>>()
  const inputs = preparation.inputs.map((input) => {
    const { name, levels, rareLevels = [], choices } = input
    if (!levels || rareLevels.length === 0) return input
    const keys = new Set(rareLevels.map((code) => toLevelKey(levels[code])))
    const isKept = (level: string): boolean => !keys.has(toLevelKey(level))
    rareKeys.set(name, keys)
    const kept = { levels: levels.filter(isKept), choices: choices?.filter(isKept) }
    return { ...input, ...kept, shares: null, rareLevels: [], withheldLevelCount: keys.size }
  })
  const redactStep = (step: Step): Step => {
    if (step.step !== 'recode') return step
    const keys = rareKeys.get(step.column)
    const entries = Object.entries(step.map).filter(([level]) => !keys?.has(toLevelKey(level)))
    return { ...step, map: Object.fromEntries(entries) }
  }
  const [steps, scoringSteps] = [preparation.steps, preparation.scoringSteps].map((list) =>
    list.map(redactStep),
  )
  return { ...model, preparation: { steps, scoringSteps, inputs } }
}
