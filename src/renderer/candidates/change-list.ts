// All candidate list changes go through this module, which enforces the list's invariants.
import { getCandidateName } from '#core/study/candidate'
import { checkCandidateCount, withCounterparts } from '#core/study/candidate-list'
import type { CandidateSpec } from '#core/spec/study'
import { withNames, withoutAutomaticName } from '../draft/candidate-names'

export interface CandidateListState {
  candidates: CandidateSpec[]
  baseline: string | undefined
}

export type Change = (list: CandidateSpec[]) => CandidateSpec[]

/** Adds uncorrected comparators and names. `baseline` is cleared if its candidate is removed. */
export function applyListChange(
  { candidates, baseline }: CandidateListState,
  change: Change,
): CandidateListState {
  const unnamedSpecs = candidates.map((spec) =>
    getCandidateName(spec) === baseline ? { ...spec, name: baseline } : withoutAutomaticName(spec),
  )
  const changed = withCounterparts(change(unnamedSpecs))
  checkCandidateCount(changed)
  return {
    candidates: withNames(changed),
    baseline: changed.some(({ name }) => name === baseline) ? baseline : undefined,
  }
}
