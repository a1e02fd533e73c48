// Any source as rows of cells, whatever kind of file it is.
import type {
  ImportNote,
  ImportQuestion,
  ImportSettings,
  ImportSource,
} from '#core/import/imported'
import { sampleRows, type Grid } from '#core/import/layout'
import { checkTableSize, LIMITS, MEGABYTE, MAX_NON_DATA_ROWS } from '#core/import/limits'
import type { ImportOptions } from '#core/import/options'
import { createMessage } from '#core/base/messages'
import { decodeChunks, detectEncoding } from './decode'
import { parseDelimitedGrid, type TextSource } from './delimited'
import { readBytes, type FileBytes } from './file-bytes'
import { openFileChunks, openChunks, type FileChunks } from './file-chunks'
import {
  isBinaryWorkbook,
  isMarkup,
  refuseStatisticsFile,
  detectStatisticsFormat,
} from './file-kind'
import { openStatisticsFile } from './statistics/open-statistics'
import type { WorkbookFile } from './workbook-formats'

export interface OpenSource {
  grid: Grid
  settings: Omit<ImportSettings, 'headerRow' | 'headerRows'>
  notes: ImportNote[]
  questions: ImportQuestion[]
  isComplete: boolean
  /** Frees an unpacked file's bytes before the table is built. The grid is then unusable. */
  release?: () => void
}

const PREVIEW_BYTES = 8 * MEGABYTE

/** With `maxRowCount`, only as much is read as a preview of that many rows needs. */
export async function openSource(
  source: ImportSource,
  options: ImportOptions,
  maxRowCount?: number,
): Promise<OpenSource> {
  if ('text' in source)
    return openText(
      { readChunks: () => [source.text.replace(/^\ufeff/, '')], isComplete: true },
      options,
    )

  const start = await readBytes(source.path, PREVIEW_BYTES)
  const readAllBytes = async (): Promise<FileBytes> =>
    start.isComplete ? start : readBytes(source.path)
  const format = detectStatisticsFormat(start.bytes)
  if (format)
    return openStatisticsFile(
      format,
      (await readAllBytes()).bytes,
      options,
      maxRowCount && maxRowCount + 1,
    )
  refuseStatisticsFile(source.path, start.bytes)
  if (isBinaryWorkbook(start.bytes)) {
    const { bytes } = await readAllBytes()
    return openWorkbook({ bytes, password: source.password }, options, maxRowCount)
  }

  const encoding = detectEncoding(start.bytes, options.encoding)
  const decodeFile = (file: FileChunks): TextSource => ({
    readChunks: () => decodeChunks(file, encoding),
    isComplete: file.isComplete,
  })
  const [firstChunk = ''] = decodeChunks(openFileChunks(start), encoding)
  let opened: OpenSource
  if (isMarkup(firstChunk)) {
    const file = await readAllBytes()
    const decodeText = (): string => [...decodeChunks(openFileChunks(file), encoding)].join('')
    opened = await openWorkbook({ bytes: file.bytes, decodeText }, options, maxRowCount)
  } else {
    const file =
      maxRowCount || start.isComplete ? openFileChunks(start) : await openChunks(source.path)
    opened = { ...openText(decodeFile(file), options), release: file.release }
    checkCellCount(file, opened.grid)
  }
  if (!options.encoding && !encoding.startsWith('utf'))
    opened.notes.unshift(createMessage('files.notes.encoding', { encoding }))
  return { ...opened, settings: { ...opened.settings, encoding } }
}

function openText(text: TextSource, options: ImportOptions): OpenSource {
  const { grid, separator, notes } = parseDelimitedGrid(text, options.separator)
  const settings = { sheets: [], separator }
  return { grid, settings, notes, questions: [], isComplete: text.isComplete }
}

async function openWorkbook(
  file: WorkbookFile,
  options: ImportOptions,
  maxRowCount?: number,
): Promise<OpenSource> {
  // The workbook libraries are slow to load, and most files do not need them.
  const { openSheet } = await import('./workbook')
  return openSheet(file, options, maxRowCount && maxRowCount + 1)
}

/** Refuses too many cells by counting lines, long before reading would reach the limit. */
function checkCellCount(file: FileChunks, grid: Grid): void {
  if (file.size <= LIMITS.cells) return
  const sample = sampleRows(grid)
  const width = sample.at(-1)?.cells.length ?? 0
  // Where cells hold line breaks, lines are not rows.
  if (sample.some(({ cells }) => cells.join('').includes('\n'))) return
  // A line that can hold only separators is not data.
  let rowCount = -MAX_NON_DATA_ROWS
  let lineStart = 0
  for (const chunk of file.readChunks()) {
    for (let end = -1; (end = chunk.indexOf(0x0a, end + 1)) >= 0; lineStart = end + 1)
      if (end - lineStart > width) checkTableSize(++rowCount, width)
    lineStart -= chunk.length
  }
}
