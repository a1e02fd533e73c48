// Caches the last report, since one manuscript is exported in several formats.
import { hash } from 'node:crypto'
import type { Report } from '#core/report/report'
import { loadReportInput } from './saved-runs'
import { pool, store } from './services'

let cache: { key: string; report: Promise<Report> } | undefined

/** `candidate` defaults to the recommended one. */
export async function loadRunReport(runId: number, candidate?: string): Promise<Report> {
  const input = await loadReportInput(await store.getRun(runId), candidate)
  // The results identify the run's table by its hash, and `otherTables` is keyed by hash.
  const { table: _table, otherTables, ...contents } = input
  const key = hash('sha256', JSON.stringify([contents, [...(otherTables?.keys() ?? [])]]))
  if (cache?.key !== key) {
    cache = { key, report: pool.getTasks().buildReport(input) }
    cache.report.catch(() => (cache = undefined))
  }
  return cache.report
}
