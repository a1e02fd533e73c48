import { readFileSync } from 'node:fs'
import { CFB, utils, write } from '@e965/xlsx'
import { describe, expect, test } from 'vitest'
import type { ImportOptions } from '#core/import/options'
import { UserError } from '#core/base/messages'
import { Random } from '#core/numerics/random'
import { previewTable, readTable } from '#main/files/read/read-table'
import { openSheet } from '#main/files/read/workbook'
import { createXlsx } from '../../support/xlsx'
import {
  captureRefusal,
  getFixturePath,
  listNoteCodes,
  readContent,
  writeTempFile,
} from './support'

const readFixtureBytes = (name: string) => readFileSync(getFixturePath(name).path)
const readBytes = (bytes: Buffer | string, options: ImportOptions = {}) =>
  readTable(writeTempFile('book.xls', bytes), options)

async function readSheetCells(bytes: Buffer) {
  const { grid } = await openSheet({ bytes }, {})
  return Array.from(grid.rows(), ({ cells }) => cells)
}

/** The table that every fixture in workbooks/ but the hidden rows and formulas holds. */
const EXPECTED_CONTENT = {
  编号: ['001', '002', '003', '004'],
  年龄: [41, 42, 43, 44],
  入院日期: ['2024-03-01', '2024-03-02', '2024-03-03', '2024-03-04'],
  比例: [12.5, 25, 37.5, 50],
  备注: ['正常', 'a & <b>', '两行\n文字', 'µg/L'],
}

test.each([
  'openpyxl.xlsx',
  'libreoffice.xlsx',
  'libreoffice.xls',
  'libreoffice.ods',
  'libreoffice.html',
])('%s has the values that were written', async (name) =>
  expect(readContent(await readTable(getFixturePath(`workbooks/${name}`), {}))).toEqual(
    EXPECTED_CONTENT,
  ),
)

describe('hidden rows', () => {
  test.each(['hidden-rows.xlsx', 'workbooks/hidden-rows.xls'])(
    '%s asks about 20 rows',
    async (name) => {
      const source = getFixturePath(name)
      const { questions } = await readTable(source, {})
      expect(questions).toMatchObject([
        { code: 'files.questions.hiddenRows', values: { count: 20, line: 2 } },
      ])
      const [included, excluded] = await Promise.all(
        questions[0].answers.map(({ patch }) => readTable(source, patch)),
      )
      expect([included.table.rowCount, excluded.table.rowCount]).toEqual([80, 60])
      expect([...included.questions, ...excluded.questions]).toEqual([])
      expect(readContent(excluded).age.slice(0, 4)).toEqual([85, 65, 84, 79])
    },
  )

  test('a preview is incomplete even if every later row that it sees is hidden', async () => {
    const rows = Array.from(
      { length: 1200 },
      (_, row) => `<row hidden="${row > 900 && row < 1100}"><c><v>${row}</v></c></row>`,
    )
    const source = writeTempFile(
      'long.xlsx',
      createXlsx({ sheet: `<sheetData>${rows.join('')}</sheetData>` }),
    )
    const options = { hiddenRows: 'exclude', headerRows: 0 } as const
    expect((await previewTable(source, options)).isComplete).toBe(false)
    expect((await readTable(source, options)).table.rowCount).toBe(1001)
  })
})

test.each(['hidden-rows.xlsx', 'formula-no-value.xlsx'])(
  'a version 1 study reads all of %s without a question',
  async (name) => {
    const { table, questions } = await readTable(getFixturePath(name), { dataChecks: false })
    expect([table.rowCount, questions]).toEqual([80, []])
  },
)

describe('formulas without a saved result', () => {
  test.each([
    ['formula-no-value.xlsx', 'marker', 40],
    ['workbooks/xlsxwriter-formulas.xlsx', 'double', 4],
  ])('%s asks, naming the column and the count', async (name, column, count) => {
    const { questions } = await readTable(getFixturePath(name), {})
    expect(questions).toMatchObject([
      { code: 'files.questions.uncalculatedFormulas', values: { count, columns: `“${column}”` } },
    ])
    const answered = await readTable(getFixturePath(name), questions[0].answers[0].patch)
    expect(answered.questions).toEqual([])
    expect(readContent(answered)[column].filter((value) => value === null)).toHaveLength(count)
  })

  test('a saved empty string or zero is a result', async () => {
    const cells = '<c t="str"><f>""</f><v></v></c><c><f>1-1</f><v>0</v></c>'
    const bytes = createXlsx({ sheet: `<sheetData><row>${cells}</row></sheetData>` })
    expect((await openSheet({ bytes }, {})).questions).toEqual([])
    expect(await readSheetCells(bytes)).toEqual([['', 0]])
  })

  test('an .xls has the saved results of its formulas', async () => {
    const bytes = readFixtureBytes('workbooks/libreoffice-formulas.xls')
    expect(await readSheetCells(bytes)).toEqual([[2, 3, 'a中', 'TRUE', '#DIV/0!']])
  })

  test('an XML spreadsheet asks too', async () => {
    const createRow = (value: number) =>
      `<Row><Cell><Data ss:Type="Number">${value}</Data></Cell><Cell ss:Formula="=RC[-1]*2"></Cell></Row>`
    const xml = `<?xml version="1.0"?><Workbook xmlns:ss="urn:schemas-microsoft-com:office:spreadsheet"><Worksheet ss:Name="a"><Table>${[1, 2].map(createRow).join('')}</Table></Worksheet></Workbook>`
    expect((await readBytes(xml)).questions).toMatchObject([
      { values: { count: 2, columns: '“B”' } },
    ])
  })
})

describe('a column that is partly formatted as percentages', () => {
  test('percent-partial.xlsx is one numeric column', async () => {
    const imported = await readTable(getFixturePath('percent-partial.xlsx'), {})
    const values = readContent(imported).ejection_fraction
    expect([values[0], ...values.slice(-2)]).toEqual([48.9, 79.9, 57.4])
    expect(values.filter((value) => Number(value) > 10)).toHaveLength(80)
    expect(listNoteCodes(imported.notes)).toContain('partialPercent')
  })

  test.each([
    ['fractions and percentages', [0.5, 0.6, 0.4], [0.39, 45], [50, 60, 40, 39, 45]],
    ['small percentages', [0.002, 0.02, 0.08, 0.01], [0.5, 3, 4], [0.2, 2, 8, 1, 0.5, 3, 4]],
    ['small fractions', [0.002, 0.02, 0.08, 0.01], [0.005, 0.3, 0.01], [0.2, 2, 8, 1, 0.5, 30, 1]],
    ['numbers stored as text', [0.5, 0.6, 0.4], ['0.39', '０．４５'], [50, 60, 40, 39, 45]],
    ['mostly fractions', [0.5], [0.39, 0.45, 0.6], [0.5, 0.39, 0.45, 0.6]],
  ])('%s', async (_, formatted, plain, expected) => {
    const cells = [...formatted.map((v) => ({ t: 'n', v, z: '0%' })), ...plain]
    const sheet = utils.aoa_to_sheet([['x', 'n'], ...cells.map((cell, row) => [cell, row])])
    const bytes = write(utils.book_new(sheet), { type: 'buffer' })
    expect(readContent(await readBytes(bytes)).x).toEqual(expected)
  })

  test('a percentage under a 0/1 column does not rescale it', async () => {
    const sheet = utils.aoa_to_sheet([[0], [1], [1], [0], [{ t: 'n', v: 0.5, z: '0%' }]])
    const cells = await readSheetCells(write(utils.book_new(sheet), { type: 'buffer' }))
    expect(cells.flat()).toEqual([0, 1, 1, 0, '50%'])
  })
})

function createRecord(type: number, ...fields: (number | Buffer)[]) {
  const toBytes = (field: number | Buffer) =>
    typeof field === 'number' ? Buffer.from(Uint16Array.of(field).buffer) : field
  const body = Buffer.concat(fields.map(toBytes))
  return Buffer.concat([toBytes(type), toBytes(body.length), body])
}

describe('files older than Excel 97', () => {
  /** 性别, 结局; 男, 正常; 女, 早产 in GBK. */
  const GBK_ROWS = [
    ['d0d4b1f0', 'bde1bed6'],
    ['c4d0', 'd5fdb3a3'],
    ['c5ae', 'd4e7b2fa'],
  ]
  const BOF_RECORDS = {
    2: createRecord(0x0009, 2, 0x10),
    3: createRecord(0x0209, 0, 0x10, 0),
    4: createRecord(0x0409, 0, 0x10, 0),
    5: createRecord(0x0809, 0x0500, 0x10, 0, 0),
  }

  function createBiff(version: keyof typeof BOF_RECORDS, codePage?: number) {
    const labels = GBK_ROWS.flatMap((cells, row) =>
      cells.map((hex, column) => {
        const text = Buffer.from(hex, 'hex')
        return version === 2
          ? createRecord(0x0004, row, column, Buffer.from([0, 0, 0, text.length]), text)
          : createRecord(0x0204, row, column, 0, text.length, text)
      }),
    )
    const declaration = codePage ? [createRecord(0x0042, codePage)] : []
    return Buffer.concat([BOF_RECORDS[version], ...declaration, ...labels, createRecord(0x000a)])
  }

  test.each([
    [2, undefined],
    [3, 936],
    [4, 1252],
    [5, 936],
    [5, undefined],
  ] as const)('bare BIFF%s in GBK that declares code page %s', async (version, codePage) => {
    const imported = await readBytes(createBiff(version, codePage), { headerRows: 1 })
    expect(readContent(imported)).toEqual({ 性别: ['男', '女'], 结局: ['正常', '早产'] })
    expect(imported.settings.encoding).toBe('gb18030')
  })

  test('a truncated stream, or a record shorter than its type needs, is refused', async () => {
    const emptyLabel = Buffer.concat([BOF_RECORDS[2], createRecord(0x0004), createRecord(0x000a)])
    for (const bytes of [createBiff(3).subarray(0, -18), emptyLabel])
      expect(await captureRefusal(writeTempFile('cut.xls', bytes))).toEqual({
        code: 'damagedWorkbook',
      })
  })

  test('an Excel 95 workbook in GBK, with its sheet name', async () => {
    // SheetJS writes only ASCII, so each text starts as a placeholder of the same byte length.
    const toPlaceholder = (hex: string) => `${hex.slice(1, hex.length / 2)}~`
    const sheet = utils.aoa_to_sheet(GBK_ROWS.map((cells) => cells.map(toPlaceholder)))
    const book = utils.book_new(sheet, toPlaceholder('cafdbedd'))
    const bytes: Buffer = write(book, { type: 'buffer', bookType: 'biff5' })
    for (const hex of ['cafdbedd', ...GBK_ROWS.flat()])
      for (let index; (index = bytes.indexOf(toPlaceholder(hex))) >= 0;)
        bytes.write(hex, index, 'hex')
    const imported = await readBytes(bytes, { headerRows: 1 })
    expect(readContent(imported)).toEqual({ 性别: ['男', '女'], 结局: ['正常', '早产'] })
    expect(imported.settings.sheet).toBe('数据')
  })
})

describe('Chinese number formats', () => {
  const CASES = [
    ...[27, 28, 31, 36, 50, 57, 58].map((id) => [id, 45_355, '2024-03-04'] as const),
    ...[32, 33, 34, 35, 55, 56].map((id) => [id, 0.5, '12:00:00'] as const),
    [32, 45_355.5, '2024-03-04 12:00:00'],
  ] as const

  test.each([
    ...CASES,
    ['上午/下午h"时"mm"分"', 0.75, '18:00:00'],
    ['[DBNum1][$-804]yyyy"年"m"月"d"日"', 45_355, '2024-03-04'],
    ['G/通用格式', 1.5, 1.5],
  ])('format %s in an .xlsx', async (format, value, expected) => {
    const sheet = `<sheetData><row><c s="1"><v>${value}</v></c></row></sheetData>`
    expect(await readSheetCells(createXlsx({ sheet, formats: [format] }))).toEqual([[expected]])
  })

  test.each(CASES)('format %s in an .xls', async (formatId, value, expected) => {
    const bytes = Buffer.concat([
      createRecord(0x0809, 0x0600, 0x10, Buffer.alloc(12)),
      createRecord(0x00e0, 0, formatId, Buffer.alloc(16)),
      createRecord(0x0203, 0, 0, 0, Buffer.from(Float64Array.of(value).buffer)),
      createRecord(0x000a),
    ])
    expect(await readSheetCells(bytes)).toEqual([[expected]])
  })
})

describe('password-protected workbooks', () => {
  // Encrypted by msoffcrypto-tool and by LibreOffice.
  test.each(['locked-agile.xlsx', 'locked-libreoffice.xls'])(
    '%s opens with its password',
    async (name) => {
      const source = getFixturePath(`workbooks/${name}`)
      const imported = await readTable({ ...source, password: '密码Abc1' }, {})
      expect(readContent(imported)).toEqual(EXPECTED_CONTENT)
      expect(JSON.stringify(imported)).not.toContain('Abc1')
    },
  )

  test.each([
    ['locked-agile.xlsx', undefined, 'passwordRequired'],
    ['locked-libreoffice.xls', undefined, 'passwordRequired'],
    ['locked-libreoffice.xls', '密码abc1', 'wrongPassword'],
  ])('%s with password %s is refused', async (name, password, code) => {
    expect(await captureRefusal({ ...getFixturePath(`workbooks/${name}`), password })).toEqual({
      code,
    })
  })

  test('an excessive hash iteration count is refused', async () => {
    const container = CFB.read(readFixtureBytes('workbooks/locked-agile.xlsx'), { type: 'buffer' })
    const text = Buffer.from(CFB.find(container, 'EncryptionInfo').content).toString('latin1')
    const edited = Buffer.from(text.replace('"100000"', '"9000000000"'), 'latin1')
    CFB.utils.cfb_add(container, '/EncryptionInfo', edited)
    const source = writeTempFile('slow.xlsx', CFB.write(container, { type: 'buffer' }))
    expect(await captureRefusal(source)).toEqual({ code: 'password' })
  })
})

describe('damaged workbooks', () => {
  const MUTATION_COUNT = Number(process.env.AUSCULT_FUZZ_COUNT ?? 40)

  function* generateMutations(original: Buffer, seed: string) {
    const random = new Random(seed)
    const drawIndex = (length: number) => Math.floor(random.uniform() * length)
    for (let count = 0; count < MUTATION_COUNT; count++) {
      const bytes = Buffer.from(original)
      for (let changes = 1 + drawIndex(8); changes > 0; changes--)
        bytes[drawIndex(bytes.length)] = drawIndex(256)
      yield count % 4 === 0 ? original.subarray(0, drawIndex(bytes.length)) : bytes
    }
  }

  /** Returns null for a refusal, and rethrows any error that is not a `UserError`. */
  const readOrRefuse = (bytes: Buffer) =>
    readBytes(bytes).then(readContent, (error) => {
      if (error instanceof UserError) return null
      throw error
    })

  test.each(['libreoffice.xls', 'libreoffice.ods', 'libreoffice.html'])(
    'mutations of %s are read or refused',
    async (name) => {
      const results = []
      for (const bytes of generateMutations(readFixtureBytes(`workbooks/${name}`), name))
        results.push(await readOrRefuse(bytes))
      expect(results).toContain(null)
    },
  )

  test('a mutated .xlsx is refused unless its table is intact', async () => {
    for (const bytes of generateMutations(readFixtureBytes('workbooks/libreoffice.xlsx'), 'zip'))
      expect([null, EXPECTED_CONTENT]).toContainEqual(await readOrRefuse(bytes))
  })

  test('mutated XML inside an intact archive is read or refused', async () => {
    const row = '<row><c r="A1" s="1"><v>1</v></c><c t="s"><f>1</f><v>0</v></c></row>'
    const xml = `<sheetData>${row.repeat(4)}</sheetData><mergeCell ref="A1:A3"/>`
    const results = []
    for (const sheet of generateMutations(Buffer.from(xml), 'xml'))
      results.push(
        await readOrRefuse(
          createXlsx({ sheet: String(sheet), strings: ['<t>a</t>'], formats: [14] }),
        ),
      )
    expect(results).toContain(null)
  })
})
