import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { NO_SEPARATOR_COUNTS } from '#core/import/decimal-separator'
import {
  BLANK,
  countSeparators,
  formatRawNumber,
  WORD,
  type RawColumn,
} from '#core/import/raw-cells'
import { RawTable } from '#core/import/raw-table'

const TEXTS = ['', '', '', '0', '-1.50', '2,5', '1.234', '007', '男', ...'abcdefghijk']

function decodeTexts({ values, shapes, words }: RawColumn): string[] {
  return Array.from(shapes, (shape, row) => {
    if (shape === BLANK) return ''
    return shape === WORD ? words[values[row]] : formatRawNumber(values[row], shape)
  })
}

test('ragged rows are transposed to columns, with strings and separators counted', async () => {
  const patterns = fc.array(fc.array(fc.constantFrom(...TEXTS), { maxLength: 13 }), {
    minLength: 1,
    maxLength: 40,
    size: 'max',
  })
  const property = fc.property(
    patterns,
    fc.integer({ min: 1, max: 2200 }),
    (cellPatterns, rowCount) => {
      const rows = Array.from(
        { length: rowCount },
        (_, row) => cellPatterns[Math.floor((row * cellPatterns.length) / rowCount)],
      )
      const columnCount = Math.max(1, ...cellPatterns.map((cells) => cells.length))
      const separatorCounts = { ...NO_SEPARATOR_COUNTS }
      const table = new RawTable(columnCount, { ...NO_SEPARATOR_COUNTS })
      for (const cells of rows) {
        table.add(cells)
        countSeparators(separatorCounts, cells)
      }
      const countOccurrences = (text: string) => rows.flat().filter((cell) => cell === text).length
      expect(separatorCounts).toMatchObject({
        pointCount: countOccurrences('-1.50'),
        commaCount: countOccurrences('2,5'),
      })
      expect(table.separatorCounts).toEqual(separatorCounts)

      let rawColumn: RawColumn | undefined
      for (let column = 0; column < columnCount; column++) {
        const texts = rows.map((cells) => cells[column] ?? '')
        rawColumn = table.take(column, rawColumn)
        expect(decodeTexts(rawColumn)).toEqual(texts)
        expect(rawColumn.counts).toEqual(
          rawColumn.words.map((word) => texts.filter((text) => text === word).length),
        )
      }
    },
  )
  await fc.assert(property, { seed: 1, numRuns: 30 })
})
