import { countMissingByColumn, buildMissingnessMap } from '#core/table/missingness'
import { profileColumn } from '#core/table/profile'
import type { Table } from '#core/table/table'
import type { Missingness } from '#ipc/datasets'
import { computeDataHash } from '../../files/data-hash'
import { previewTable, readTable } from '../../files/read/read-table'

/** Maximum row and column band counts that the missingness map can label. */
const MAX_BAND_COUNTS = [20, 80] as const

function computeMissingness(table: Table): Missingness {
  return {
    map: buildMissingnessMap(table, ...MAX_BAND_COUNTS),
    counts: countMissingByColumn(table),
  }
}

export const datasetTasks = {
  readTable,
  previewTable,
  computeDataHash,
  profileColumn,
  computeMissingness,
}
