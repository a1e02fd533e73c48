// Stored datasets after their preparation steps, for studies, validations and the live preview.
import { parseInput } from '#core/base/parse'
import type { PreparedTable } from '#core/prepare/prepared-table'
import { isFileStep, stepsSchema } from '#core/prepare/spec'
import type { OtherTables } from '#core/prepare/steps/step'
import type { WorkingTable } from '#core/prepare/working-table'
import type { Table } from '#core/table/table'
import type { PreparationPreview, TableSource } from '#ipc/prepare'
import { collectLabels, toLabelsField } from '#core/table/labels'
import { loadTable, pool, store } from './services'
import type { FileReference } from '#core/spec/file-references'

/** The grid may still be showing an earlier preview while later ones arrive. */
const MAX_CACHED_PREVIEWS = 4

const workers = pool.getTasks()
const previews = new Map<number, WorkingTable>()
let previewCount = 0
let preparedCache: { key: string; table: Promise<PreparedTable> } | undefined
let otherTableCache = new Map<string, Table>()

/** `study` is a study, a draft or an external validation's plan. */
export function loadPreparedTable(
  datasetId: number,
  { prepare = [] }: { prepare?: unknown },
): Promise<PreparedTable> {
  const steps = parseInput(stepsSchema, prepare, ['prepare'])
  if (steps.length === 0) return loadTable(datasetId)
  const key = JSON.stringify([datasetId, steps])
  if (preparedCache?.key !== key) {
    const table = Promise.all([
      loadTable(datasetId),
      loadOtherTables(steps.filter(isFileStep)),
    ]).then(([dataset, otherTables]) => workers.prepareTable(dataset, steps, otherTables))
    preparedCache = { key, table }
    table.catch(() => (preparedCache = undefined))
  }
  return preparedCache.table
}

export async function previewPreparation({
  datasetId,
  prepare = [],
}: TableSource): Promise<PreparationPreview> {
  const [dataset, otherTables] = await Promise.all([
    loadTable(datasetId),
    loadOtherTables(prepare.filter(isFileStep)),
  ])
  const { table, ...preview } = await workers.previewSteps(dataset, prepare, otherTables)
  const preparationId = ++previewCount
  previews.set(preparationId, table)
  for (const id of [...previews.keys()].slice(0, -MAX_CACHED_PREVIEWS)) previews.delete(id)
  const columns = table.columns.map(({ column }) => column)
  const tableMetadata = {
    key: { preparationId },
    rowCount: table.rows.length,
    names: columns.map(({ name }) => name),
    types: columns.map(({ type }) => type),
    ...toLabelsField(collectLabels(columns, (index) => table.columns[index].cells)),
  }
  return { ...preview, tableMetadata }
}

/** Undefined once later previews have replaced it. */
export function getPreparationPreview(preparationId: number): WorkingTable | undefined {
  const table = previews.get(preparationId)
  // The most recently used is evicted last.
  if (table && previews.delete(preparationId)) previews.set(preparationId, table)
  return table
}

export function clearPreparationCache(): void {
  preparedCache = undefined
  otherTableCache = new Map()
  previews.clear()
}

/** A dataset that the workspace lacks is omitted, and its step then fails. */
export async function loadOtherTables(files: FileReference[]): Promise<OtherTables> {
  const hashes = new Set(files.map(({ hash }) => hash))
  const tables = new Map<string, Table>()
  if (hashes.size === 0) return tables
  for (const { id, hash } of await store.listDatasets())
    if (hashes.has(hash)) tables.set(hash, otherTableCache.get(hash) ?? (await store.loadTable(id)))
  return (otherTableCache = tables)
}
