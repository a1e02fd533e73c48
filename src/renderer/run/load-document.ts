import type { ReportRef } from '#ipc/reports'
import { invokeChannel } from '../base/bridge'
import { loadFonts } from '../charts/fonts'
import type { PagedDocument } from '../document/blocks'
import { buildReportDocument, createReportContext } from '../report/report-document'

/** In the window's language, and with the labels of the run's page. */
export async function loadReportDocument(reportRef: ReportRef): Promise<PagedDocument> {
  const report = await invokeChannel('reports.get', reportRef)
  await loadFonts(JSON.stringify(report))
  return buildReportDocument(createReportContext(report))
}
