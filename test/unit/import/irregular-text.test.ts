import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Random } from '#core/numerics/random'
import { readTable } from '#main/files/read/read-table'
import {
  captureRefusal,
  getFixturePath,
  listNoteCodes,
  readContent,
  readText,
  writeTempFile,
} from './support'

const BODY = Array.from({ length: 12 }, (_, row) => `${50 + row},${row}.5,${row % 2}\n`).join('')
const CLEAN_CSV = `age,marker,died\n${BODY}`

describe('rows above the header', () => {
  test.each([
    ['numbers-above-header.xlsx', 2],
    ['remarks-above-header.xlsx', 5],
  ])('%s', async (name, headerRow) => {
    const imported = await readTable(getFixturePath(name), {})
    expect(Object.keys(readContent(imported))).toEqual(['age', 'marker', 'died'])
    expect([imported.table.rowCount, imported.settings.headerRow]).toEqual([80, headerRow])
    expect(imported.notes).toMatchObject([
      { code: 'files.notes.titles', reverse: { headerRow: 1 } },
    ])
  })

  test.each([
    '12,12,12\n',
    'Renal audit,,\n1,2,3\n',
    '1,2,3\n12,11,12\n',
    'Fill in every cell.,Ask the ward,See the protocol\n',
    '一,二,三\n甲,乙,丙\n填表,须知,如下\n',
  ])('%j', async (preamble) => {
    expect(readContent(await readText(preamble + CLEAN_CSV))).toEqual(
      readContent(await readText(CLEAN_CSV)),
    )
  })

  test('a row of units under the names stays in the header', async () => {
    const imported = await readText(`a,b,c\nd,e,f\nage,marker,died\nyears,mg/L,\n${BODY}`)
    expect(Object.keys(readContent(imported))).toEqual(['age years', 'marker mg/L', 'died'])
  })
})

describe('a quotation at the start of a cell', () => {
  test('is kept as written', async () => {
    expect(readContent(await readTable(getFixturePath('leading-quote.tsv'), {}))).toEqual({
      group: ['"三高"人群', '对照', '对照'],
      age: [61, 58, 49],
    })
  })

  test('does not change the quoted cells around it', async () => {
    const texts = fc.stringMatching(/^x[ab",\n]{0,8}x$/)
    await fc.assert(
      fc.asyncProperty(texts, async (text) => {
        const quoted = `"${text.replaceAll('"', '""')}"`
        const csv = `a,b,n\n${quoted},"A" or "B",1\n"C"d,${quoted},2\n`
        expect(readContent(await readText(csv, { headerRows: 1 }))).toEqual({
          a: [text, '"C"d'],
          b: ['"A" or "B"', text],
          n: [1, 2],
        })
      }),
      { seed: 1 },
    )
  })
})

describe('control characters', () => {
  test.each(['\0', '\x01', '\x0b', '\x1a', '\x1b', '\x7f'])(
    '%j is ignored, with its line',
    async (control) => {
      const text = `age,sex\n58,"女\n性"\n61,男${control}\n${control}49,男\n70,男\n55,男\n`
      for (const content of [text, text.replace(/[女性男]/g, 'M')]) {
        const imported = await readTable(writeTempFile('a.csv', content), {})
        expect(readContent(imported)).toEqual(
          readContent(await readText(content.replaceAll(control, ''))),
        )
        expect(imported.notes).toEqual([
          { code: 'files.notes.controlCharacters', values: { lines: '“4”, “5”' } },
        ])
      }
    },
  )

  test('one between digits does not join them', async () => {
    const imported = await readText(`${CLEAN_CSV}6\x015,1.5,0\n`)
    expect(readContent(imported).age.at(-1)).toBeNull()
    expect(listNoteCodes(imported.notes)).toEqual(['controlCharacters', 'strayNumbers'])
  })

  test('random bytes are refused', async () => {
    const random = new Random('bytes', 1)
    const bytes = Uint8Array.from({ length: 5000 }, () => random.below(256))
    expect(await captureRefusal(writeTempFile('a.csv', bytes))).toEqual({ code: 'notText' })
  })
})
