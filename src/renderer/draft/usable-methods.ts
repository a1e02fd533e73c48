import { computed, type ComputedRef } from 'vue'
import type { Method } from '#core/contracts/method'
import { isMethodUsable } from '#core/pipeline/outcome-support'
import { SAMPLERS } from '#core/registry/methods'
import { WIZARD_STEPS, type WizardStep } from '#core/study/steps'
import { useDraft, type Draft } from './draft'

/** Those of `methods` that the draft's outcome type can use. */
export function useUsableMethods<M extends Pick<Method<unknown>, 'outcomeTypes'>>(
  methods: readonly M[],
): ComputedRef<M[]> {
  const { shape } = useDraft()
  return computed(() =>
    methods.filter((method) => isMethodUsable(method, shape.value?.outcomeType)),
  )
}

export function listWizardSteps({ outcomeType }: Draft): WizardStep[] {
  const canRebalance = SAMPLERS.some((sampler) => isMethodUsable(sampler, outcomeType.value))
  return WIZARD_STEPS.filter((step) => step !== 'imbalance' || canRebalance)
}
