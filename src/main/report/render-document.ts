// A document's files, for both the window and the command line.
import { RASTER_DPI, type FigureImage } from '#core/report/figures'
import type { DocumentFormat } from '#core/report/paper'
import type { DocumentPage, FigureRequest, PrintJob } from '#ipc/print'
import { writeTablesWorkbook } from '../files/write/excel'
import { withDpi } from '../files/write/png-dpi'
import { printPdf, withRenderedPage } from './print-pdf'

type DocumentJob = Omit<PrintJob, 'conversion'> & { page: DocumentPage }

export function renderDocument(format: DocumentFormat, job: DocumentJob): Promise<Uint8Array> {
  if (format === 'pdf') return printPdf(job)
  if (format === 'docx')
    return withRenderedPage({ ...job, conversion: { kind: 'docx' } }, ({ docx }) => docx)
  return withRenderedPage({ ...job, conversion: { kind: 'tables' } }, ({ tables }) =>
    writeTablesWorkbook(tables),
  )
}

export function renderFigures(job: DocumentJob, request: FigureRequest): Promise<FigureImage[]> {
  const conversion = { kind: 'figures' as const, ...request }
  return withRenderedPage({ ...job, conversion }, ({ figures }) => figures)
}

/** Each image's file. All have one format. */
export async function encodeFigures(images: readonly FigureImage[]): Promise<Uint8Array[]> {
  const contents = images.map(({ content }) => content)
  const { format } = images[0]
  if (format === 'png') return contents.map((png) => withDpi(png, RASTER_DPI.png))
  if (format !== 'pdf') return contents
  const data = contents.map((svg) => new TextDecoder().decode(svg))
  const job = { page: 'figures', data, language: 'en', paper: 'A4' } as const
  return withRenderedPage(job, async (_output, page) => {
    const files: Uint8Array[] = []
    for (const index of contents.keys())
      files.push(await page.printToPDF({ preferCSSPageSize: true, pageRanges: `${index + 1}` }))
    return files
  })
}
