import { computed, type ComputedRef } from 'vue'
import { resamplingSchema, resolvePlan, type ResamplingSpec } from '#core/resampling/plan'
import { useDraft } from '../draft/draft'

/** The draft's validation plan with its defaults filled in. */
export function usePlan(): ComputedRef<ResamplingSpec> {
  const { study, defaultRepeats } = useDraft()
  return computed(() =>
    resolvePlan(resamplingSchema.parse(study.value.validation ?? {}), defaultRepeats.value),
  )
}
