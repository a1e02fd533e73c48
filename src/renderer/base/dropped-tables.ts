import { onScopeDispose, shallowRef } from 'vue'
import type { ChosenFile } from '#ipc/app'

/** The active page's handler for dropped tables. If unset, dropped tables are imported. */
export const tableScorer = shallowRef<(file: ChosenFile) => void>()

export function scoreDroppedTables(score: (file: ChosenFile) => void): void {
  tableScorer.value = score
  onScopeDispose(() => (tableScorer.value = undefined))
}
