// The cell that a note or question has asked the grid to show.
import { shallowRef, watch, type Ref } from 'vue'
import type { TableMetadata } from '#ipc/datasets'

export interface CellAddress {
  rowIndex: number
  columnName: string
}

/** Resets when the table changes, whose rows may then be others. */
export function useShownCell(
  getTableMetadata: () => TableMetadata | undefined,
  revealGrid: () => void,
): { shownCell: Ref<CellAddress | undefined>; showCell: (address: CellAddress) => void } {
  const shownCell = shallowRef<CellAddress>()
  watch(getTableMetadata, () => (shownCell.value = undefined))
  function showCell(address: CellAddress): void {
    revealGrid()
    shownCell.value = address
  }
  return { shownCell, showCell }
}
