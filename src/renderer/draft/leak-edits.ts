// Predictors flagged for outcome leakage, and their confirmation status.
import type { Flag } from '#core/audit/audit'
import type { Study } from '#core/spec/study'
import type { Draft } from './draft'

export type FlagStatus = 'inDoubt' | 'confirmed' | 'minor'

/** Groups column flags by status. Only a `gives-away` (leakage) flag can be `inDoubt`. */
export function groupFlagsByStatus(
  flags: readonly Flag[] = [],
  design: Study['design'],
): Record<FlagStatus, Flag[]> {
  const known = new Set(design?.knownInTime)
  const getFlagStatus = ({ kind, column }: Flag): FlagStatus => {
    if (kind !== 'gives-away') return 'minor'
    return column !== null && known.has(column) ? 'confirmed' : 'inDoubt'
  }
  const columnFlags = flags.filter(({ column }) => column !== null)
  return { inDoubt: [], confirmed: [], minor: [], ...Object.groupBy(columnFlags, getFlagStatus) }
}

export const listFlaggedColumns = (flags: readonly Pick<Flag, 'column'>[]): string[] =>
  flags.flatMap(({ column }) => column ?? [])

export function setKnownInTime(
  draft: Draft,
  flags: readonly Pick<Flag, 'column'>[],
  isKnown: boolean,
): void {
  const { design } = draft.study.value
  const known = new Set(design?.knownInTime)
  for (const name of listFlaggedColumns(flags)) known[isKnown ? 'add' : 'delete'](name)
  draft.patch({ design: { ...design, knownInTime: known.size > 0 ? [...known] : undefined } })
}
