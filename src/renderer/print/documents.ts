// The pages that are built from blocks, and their conversion to other formats than PDF.
import type { DocumentPage, PrintJob, PrintOutput } from '#ipc/print'
import { renderFigure } from '../charts/images'
import { flattenBlocks, type PagedDocument } from '../document/blocks'
import { listCharts, listFigures } from '../document/figures'
import { formatLabel } from '../document/numbering'
import { toTextTable } from '../document/text-table'
import { useModelDocument } from '../models/report/model-document'
import { useReportDocument } from '../report/report-document'

/** Each activates its labels, and builds the document from the job's `data`. */
export const DOCUMENTS: Record<DocumentPage, (data: never) => PagedDocument> = {
  report: useReportDocument,
  'model-report': useModelDocument,
}

export async function convertDocument(
  document: PagedDocument,
  { paper, conversion }: Required<Pick<PrintJob, 'paper' | 'conversion'>>,
): Promise<PrintOutput> {
  if (conversion.kind === 'figures') {
    const { settings, indexes, isCombined } = conversion
    const figures = listFigures(document.blocks).filter((_, index) => indexes.includes(index))
    const images = isCombined
      ? [renderFigure(document.title, figures.flatMap(listCharts), settings)]
      : figures.map((figure) => renderFigure(formatLabel(figure), listCharts(figure), settings))
    return { figures: await Promise.all(images) }
  }
  if (conversion.kind === 'tables') {
    const tables = flattenBlocks(document.blocks).filter((block) => block.kind === 'table')
    return { tables: tables.map(toTextTable) }
  }
  const { writeWordFile } = await import('../document/word/write-word')
  return { docx: await writeWordFile(document, paper) }
}
