// The reports that a command's flags ask for.
import { join } from 'node:path'
import { DOCUMENT_FORMATS, type DocumentFormat, type Paper } from '#core/report/paper'
import type { DocumentPage } from '#ipc/print'
import type { Language } from '#locales/codes'
import type { FileSet } from '../files/write/atomic'
import { getReportFileName } from './output'

export interface ReportFlags extends Partial<Record<DocumentFormat, boolean>> {
  out: string
  paper: Paper
  lang: Language
}

export function listReportFileNames(flags: ReportFlags): string[] {
  return listFormats(flags).map(getReportFileName)
}

function listFormats(flags: ReportFlags): DocumentFormat[] {
  return DOCUMENT_FORMATS.filter((format) => flags[format])
}

/** Returns the names of the files. `loadData` is called only if there are any. */
export async function stageReports(
  files: FileSet,
  page: DocumentPage,
  loadData: () => Promise<unknown>,
  flags: ReportFlags,
): Promise<string[]> {
  const formats = listFormats(flags)
  if (formats.length === 0) return []
  const { renderDocument } = await import('../report/render-document')
  const job = { page, data: await loadData(), language: flags.lang, paper: flags.paper }
  for (const format of formats)
    await files.write(join(flags.out, getReportFileName(format)), await renderDocument(format, job))
  return listReportFileNames(flags)
}
