import { utils, write } from '@e965/xlsx'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { LIMITS } from '#core/import/limits'
import { countNumberRows } from '#main/files/read/xlsx-sheet'
import { openSheet } from '#main/files/read/workbook'

const defaultRowLimit = LIMITS.rows
beforeEach(() => void (LIMITS.rows = 1500))
afterEach(() => void (LIMITS.rows = defaultRowLimit))

function createWorkbook(rowCounts: Record<string, number>): Buffer {
  const book = utils.book_new()
  for (const [name, length] of Object.entries(rowCounts)) {
    const rows = Array.from({ length }, (_, row) => [row, 'text', row / 2])
    utils.book_append_sheet(book, utils.aoa_to_sheet(rows), name)
  }
  return write(book, { type: 'buffer', compression: true })
}

test('a sheet with too many rows is rejected, only if it is selected', async () => {
  const getErrorCode = (bytes: Buffer, sheet: string | undefined, isPreview: boolean) =>
    openSheet({ bytes }, { sheet }, isPreview ? 1000 : undefined).then(
      () => undefined,
      (error) => error.detail.code,
    )
  const twoSheetWorkbook = createWorkbook({ long: 1600, short: 30 })
  expect(
    await Promise.all([
      getErrorCode(createWorkbook({ long: 2000 }), undefined, true),
      getErrorCode(twoSheetWorkbook, undefined, false),
      getErrorCode(twoSheetWorkbook, 'long', false),
    ]),
  ).toEqual(new Array(3).fill('files.errors.tooManyRows'))
  expect(await getErrorCode(twoSheetWorkbook, 'short', false)).toBeUndefined()
  expect(await getErrorCode(twoSheetWorkbook, undefined, true)).toBeUndefined()
  expect(await getErrorCode(createWorkbook({ full: 1501 }), undefined, false)).toBeUndefined()
})

test('rows that are only formatted, or hold empty text, are not counted', () => {
  const cells = [
    '<c r="A1" s="2"><v>1</v></c><c r="B1" s="1" t="n"><v>2</v></c>',
    '<c r="A2" s="2"/>',
    '<c r="A3" t="s"><v>0</v></c>',
    '<c r="A4" t="str"><f>""</f><v></v></c>',
  ]
  expect(countNumberRows(cells.map((row) => `<row>${row}</row>`).join(''))).toBe(1)
})
