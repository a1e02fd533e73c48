// Opens the requested sheet of a workbook, or else the one that holds a table.
import type { ImportNote, ImportQuestion } from '#core/import/imported'
import { sampleRows } from '#core/import/layout'
import type { ImportOptions } from '#core/import/options'
import { listNonEmptyTexts } from '#core/import/rows'
import { toNameKey } from '#core/import/text-normalization'
import { formatQuotedList, createMessage, UserError } from '#core/base/messages'
import { checkSheetRowCount, type Sheet, type Workbook } from './sheet'
import { toSheetGrid, type SheetGrid } from './sheet-grid'
import { parseWorkbook, type WorkbookFile } from './workbook-formats'

export interface OpenSheet extends SheetGrid {
  settings: { sheets: string[]; sheet: string; encoding?: string }
  isComplete: boolean
  /** Frees the rows. The grid is then unusable. */
  release: () => void
}

interface SheetChoice {
  index: number
  /** The sheet's first rows, or all of them. */
  sample: Sheet
  notes: ImportNote[]
  questions: ImportQuestion[]
}

const SHEET_SAMPLE_ROW_COUNT = 1000

function findSheetIndex({ sheets }: Workbook, requestedSheet: string): number {
  const names = sheets.map(({ name }) => name)
  const index = names.includes(requestedSheet)
    ? names.indexOf(requestedSheet)
    : names.map(toNameKey).indexOf(toNameKey(requestedSheet))
  if (index >= 0) return index
  throw new UserError('files.errors.unknownSheet', {
    sheet: requestedSheet,
    known: formatQuotedList(names),
  })
}

async function chooseSheet(
  workbook: Workbook,
  requestedSheet: string | undefined,
  sampleRowCount: number,
): Promise<SheetChoice> {
  const readChoice = async (index: number): Promise<SheetChoice> => {
    const sample = await workbook.readSheet(index, sampleRowCount)
    return { index, sample, notes: [], questions: [] }
  }
  if (requestedSheet !== undefined) return readChoice(findSheetIndex(workbook, requestedSheet))

  const candidates = []
  for (const [index, { name, isHidden }] of workbook.sheets.entries()) {
    if (isHidden) continue
    const choice = await readChoice(index)
    const rows = sampleRows({ rows: () => choice.sample.rows })
    // A sheet of remarks has no two rows of two cells.
    const hasTable = rows.filter((row) => listNonEmptyTexts(row).length > 1).length > 1
    if (rows.length > 0 || !choice.sample.isComplete)
      candidates.push({ choice, name, hasTable, size: rows.length * choice.sample.width })
  }
  if (candidates.length === 0) return readChoice(0)
  candidates.sort((a, b) => b.size - a.size)
  const tables = candidates.filter(({ hasTable }) => hasTable)
  const { choice, name: sheet } = tables[0] ?? candidates[0]
  if (tables.length > 1) {
    const sheets = formatQuotedList(tables.map(({ name }) => name))
    const answers = tables.map(({ name }) => ({
      label: createMessage('files.answers.sheet', { sheet: name }),
      patch: { sheet: name },
    }))
    choice.questions.push({ ...createMessage('files.questions.sheet', { sheet, sheets }), answers })
  } else if (candidates.length > 1) choice.notes.push(createMessage('files.notes.sheet', { sheet }))
  return choice
}

/** The parsers throw arbitrary errors on malformed input. */
function throwUnreadable(error: unknown): never {
  if (error instanceof UserError) throw error
  const isEncrypted = /password|encrypt/i.test(String(error))
  throw new UserError(isEncrypted ? 'files.errors.password' : 'files.errors.damagedWorkbook')
}

/** With `maxRowCount`, the rows after that line may be omitted. */
export async function openSheet(
  file: WorkbookFile,
  options: ImportOptions,
  maxRowCount?: number,
): Promise<OpenSheet> {
  const parseOptions = { maxRowCount, requestedEncoding: options.encoding }
  const workbook = await parseWorkbook(file, parseOptions).catch(throwUnreadable)
  const sheets = workbook.sheets.map(({ name }) => name)
  if (sheets.length === 0) throw new UserError('files.errors.damagedWorkbook')
  const { index, sample, ...choice } = await chooseSheet(
    workbook,
    options.sheet,
    maxRowCount ?? SHEET_SAMPLE_ROW_COUNT,
  ).catch(throwUnreadable)

  // Of several sheets, a shorter one may be meant, and a preview is where it is chosen.
  if (!maxRowCount || sheets.length === 1)
    checkSheetRowCount(sample.rows.length + sample.omittedRowCount)
  const sheet =
    maxRowCount || sample.isComplete
      ? sample
      : await Promise.resolve(workbook.readSheet(index)).catch(throwUnreadable)
  const { grid, notes, questions } = toSheetGrid(sheet, options)
  const { encoding } = workbook
  return {
    grid,
    notes: [...choice.notes, ...notes],
    // Questions about the content wait until the sheet is chosen.
    questions: choice.questions.length > 0 ? choice.questions : questions,
    settings: { sheets, sheet: sheets[index], ...(encoding && { encoding }) },
    isComplete: sheet.isComplete,
    release: () => void sheet.rows.splice(0),
  }
}
