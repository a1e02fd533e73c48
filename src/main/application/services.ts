// Process-wide services: the store, the worker pool and the cache of the last loaded table.
import { join } from 'node:path'
import { app } from 'electron'
import { serializeError, type Message } from '#core/base/messages'
import type { Table } from '#core/table/table'
import { createPool } from '../jobs/pool'
import { WorkerPool } from '../jobs/worker-pool'
import { DATABASE_FILE } from '../store/paths'
import type { StoreTasks } from '../store/worker'
import storeFile from '../store/worker?modulePath'
import { DraftCache } from './draft-cache'

const storeThread = new WorkerPool<StoreTasks>({
  filename: storeFile,
  minThreads: 1,
  maxThreads: 1,
  workerData: join(app.getPath('userData'), DATABASE_FILE),
})

let corruptionListener: ((cause: Message) => unknown) | undefined

/** `listener` is called once, on the first corruption error. The request still rejects. */
export function onCorruption(listener: (cause: Message) => unknown): void {
  corruptionListener = listener
}

function reportCorruption(error: unknown): never {
  const cause = serializeError(error)
  if (cause.code === 'run.workspace.damaged') {
    corruptionListener?.(cause)
    corruptionListener = undefined
  }
  throw error
}

export const store = new Proxy(storeThread.getTasks(), {
  get:
    (tasks, name) =>
    (...args: unknown[]): Promise<unknown> =>
      Reflect.get(tasks, name)(...args).catch(reportCorruption),
})
export const drafts = new DraftCache(store)
export const pool = createPool()

let tableCache: { datasetId: number; table: Promise<Table> } | undefined

/** Datasets are immutable and ids are never reused, so the cached table cannot be stale. */
export function loadTable(datasetId: number): Promise<Table> {
  if (tableCache?.datasetId !== datasetId) {
    tableCache = { datasetId, table: store.loadTable(datasetId) }
    tableCache.table.catch(clearTableCache)
  }
  return tableCache.table
}

export function cacheTable(datasetId: number, table: Table): void {
  tableCache = { datasetId, table: Promise.resolve(table) }
}

export function clearTableCache(): void {
  tableCache = undefined
}

/** Terminates the worker pool, then waits for pending store requests. */
export async function closeServices(): Promise<void> {
  await pool.close()
  await drafts.flush()
  await store.close()
  await storeThread.close()
}
