import { computed, type ComputedRef } from 'vue'
import { findCounterparts, withCounterparts } from '#core/study/candidate-list'
import { MAX_CANDIDATES, type CandidateSpec } from '#core/spec/study'
import { useDraft } from '../draft/draft'
import { applyListChange, type Change } from './change-list'
import { isCandidateUsable } from '#core/pipeline/outcome-support'

interface Candidates {
  /** `study.candidates`, or the recommended set if undefined. */
  list: ComputedRef<CandidateSpec[]>
  isRecommended: ComputedRef<boolean>
  /** Uncorrected candidates retained as comparators for a corrected candidate. */
  uncorrectedCandidates: ComputedRef<Set<CandidateSpec>>
  /** `baseline` names the candidate that stands for current practice from now on. */
  change: (change: Change, baseline?: string) => void
  reset: () => void
}

export function useCandidates(): Candidates {
  const { study, candidates: list, shape, patch } = useDraft()

  function change(edit: Change, baseline?: string): void {
    const changed = applyListChange(
      { candidates: list.value, baseline: study.value.baseline },
      // A variant is crossed with every model, but a sampler does not suit a Cox model.
      (specs) =>
        edit(specs).filter(
          (spec) => specs.includes(spec) || isCandidateUsable(spec, shape.value?.outcomeType),
        ),
    )
    patch({ ...changed, baseline: baseline ?? changed.baseline })
  }

  // A hand-written study file may omit a corrected candidate's uncorrected comparator.
  const { length } = withCounterparts(list.value)
  if (length > list.value.length && length <= MAX_CANDIDATES) change((specs) => specs)

  return {
    list,
    isRecommended: computed(() => !study.value.candidates),
    uncorrectedCandidates: computed(() => findCounterparts(list.value)),
    change,
    reset: () => patch({ candidates: undefined, baseline: undefined }),
  }
}
