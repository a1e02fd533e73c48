import { readFileSync, truncateSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { utils, write, type BookType, type WorkSheet } from '@e965/xlsx'
import { describe, expect, test } from 'vitest'
import { checkTableSize } from '#core/import/limits'
import { readTable } from '#main/files/read/read-table'
import {
  listNoteCodes,
  readContent,
  getFixturePath,
  captureRefusal,
  writeTempFile,
} from './support'

const readFileContent = async (name: string, content: string | Uint8Array, options = {}) =>
  readContent(await readTable(writeTempFile(name, content), options))

describe('encodings', () => {
  const DIGITS = Array.from({ length: 5000 }, (_, row) => `${row},${row % 90}.5\n`).join('')
  const encodeUtf16 = (text: string) => Buffer.from(text, 'utf16le')
  const prependHexHeader = (hex: string) =>
    Buffer.concat([Buffer.from(hex, 'hex'), Buffer.from(`\n${DIGITS}`)])

  test.each([
    ['UTF-8 with a mark', Buffer.from(`\ufeff编号,年龄\n${DIGITS}`), '年龄'],
    ['UTF-16 LE', encodeUtf16(`\ufeff编号,年龄\n${DIGITS}`), '年龄'],
    ['UTF-16 BE', encodeUtf16(`\ufeff编号,年龄\n${DIGITS}`).swap16(), '年龄'],
    ['UTF-16 without a mark', encodeUtf16(`id,age\n${DIGITS.replaceAll('.5', ' years')}`), 'age'],
    ['GB18030', prependHexHeader('b1e0bac52cc4eac1e4'), '年龄'],
    ['Big5', prependHexHeader('bd73b8b92ca67ec4d6'), '年齡'],
    ['Windows-1252', Buffer.from(`id,temp °C\n${DIGITS}`, 'latin1'), 'temp °C'],
    ['gzip', gzipSync(`编号,年龄\n${DIGITS}`), '年龄'],
  ])('%s over many rows of digits', async (_, bytes, name) => {
    expect((await readFileContent('table.txt', bytes))[name]).toHaveLength(5000)
  })

  test.each([
    ['GBK', 'c4d0', 'c5ae'],
    ['Big5', 'a86b', 'a46b'],
  ])('%s with English names over nothing but 男 and 女', async (_, ...sexes) => {
    const rows = Array.from({ length: 200 }, (_, row) =>
      Buffer.concat([Buffer.from(`\n${row},`), Buffer.from(sexes[row % 2], 'hex')]),
    )
    const { sex } = await readFileContent(
      'sex.csv',
      Buffer.concat([Buffer.from('id,sex'), ...rows]),
    )
    expect(sex.slice(0, 2)).toEqual(['男', '女'])
  })

  test.each([
    ['latin1', 'Größe,durée'],
    ['latin1', 'BMI (kg/m²),âge'],
    ['utf8', 'BMI (kg/m²),年龄'],
    ['utf8', 'BMI,age'],
  ] as const)('%s with the names %s', async (encoding, names) => {
    const content = await readFileContent('names.csv', Buffer.from(`${names}\n${DIGITS}`, encoding))
    expect(Object.keys(content).join()).toBe(names)
  })

  test('a file is read past its preview, and rejected if cut mid-character', async () => {
    const remark = '妊娠期糖尿病'.repeat(50)
    const lines = Array.from({ length: 10_000 }, (_, row) => `${row},${remark}${row % 7}例`)
    const bytes = Buffer.from(['n,备注', ...lines].join('\r\n'))
    for (const content of [bytes, gzipSync(bytes)]) {
      const { n, 备注: remarks } = await readFileContent('long.csv', content)
      expect(n.map((value, row) => `${value},${remarks[row]}`)).toEqual(lines)
    }
    expect(await captureRefusal(writeTempFile('long.csv', bytes.subarray(0, -1)))).toMatchObject({
      code: 'wrongEncoding',
    })
  })

  test('Chinese text late in a file is read as UTF-8, or else needs `encoding`', async () => {
    const start = Buffer.from(`n,x\n${'1,well\n'.repeat(150_000)}2,`)
    expect((await readFileContent('late.csv', `${start}早产`)).x.at(-1)).toBe('早产')
    const gbk = Buffer.concat([start, Buffer.from('d4e7b2fa', 'hex')])
    expect(await captureRefusal(writeTempFile('late.csv', gbk))).toMatchObject({
      code: 'wrongEncoding',
    })
    expect((await readFileContent('late.csv', gbk, { encoding: 'GBK' })).x.at(-1)).toBe('早产')
    expect(await captureRefusal(writeTempFile('late.csv', gbk), { encoding: 'x' })).toMatchObject({
      code: 'unknownEncoding',
    })
  })
})

function createWorkbook(
  sheets: Record<string, WorkSheet>,
  bookType: BookType = 'xlsx',
  date1904 = false,
) {
  const book = {
    SheetNames: Object.keys(sheets),
    Sheets: sheets,
    Workbook: { WBProps: { date1904 } },
  }
  return write(book, { type: 'buffer', bookType, compression: true }) as Buffer
}
const createSheet = (...rows: unknown[][]) => utils.aoa_to_sheet(rows)
const createFormattedCell = (v: number, z: string) => ({ t: 'n', v, z })

describe('workbooks', () => {
  test.each(['xlsx', 'xls'] as const)(
    'cells of an .%s file are read as they are shown',
    async (type) => {
      const sheet = createSheet(
        ['day', 'share', 'id', 'card', 'dose', 'flag', 'clock'],
        [
          createFormattedCell(45_355, 'm/d/yy'),
          createFormattedCell(0.07, '0%'),
          createFormattedCell(7, '000'),
          '110101199003074518',
          1.234,
          true,
          createFormattedCell(0.5, 'h:mm'),
        ],
        [
          createFormattedCell(45_356.5, 'yyyy"年"m"月"d"日"'),
          createFormattedCell(0.01234, '0.0%'),
          createFormattedCell(12, '000'),
          '110101199003074519',
          '12,5',
          false,
          createFormattedCell(0.25, 'h:mm'),
        ],
        [
          { t: 'e', v: 0x2a },
          { t: 'e', v: 0x07 },
          createFormattedCell(13, '000'),
          '11010119900307452X',
          2,
          true,
        ],
      )
      expect(await readFileContent(`cells.${type}`, createWorkbook({ sheet }, type))).toEqual({
        day: ['2024-03-04', '2024-03-05 12:00:00', null],
        share: [7, 1.234, null],
        id: ['007', '012', '013'],
        card: ['110101199003074518', '110101199003074519', '11010119900307452X'],
        dose: [1.234, 12.5, 2],
        flag: ['TRUE', 'FALSE', 'TRUE'],
        clock: ['12:00:00', '06:00:00', null],
      })
    },
  )

  test('dates count from 1904 where the workbook says so', async () => {
    const sheet = createSheet(['day', 'n'], [createFormattedCell(43_893, 'yyyy-mm-dd'), 1])
    expect(
      (await readFileContent('mac.xlsx', createWorkbook({ sheet }, 'xlsx', true))).day,
    ).toEqual(['2024-03-04'])
  })

  test('identifiers that Excel has rounded are text, with a warning', async () => {
    const sheet = createSheet(['card', 'n'], [1.10101199003074e17, 1], [3.20102198001012e17, 2])
    const { table, notes } = await readTable(
      writeTempFile('cards.xlsx', createWorkbook({ sheet })),
      {},
    )
    expect(table.columns[0].type).toBe('text')
    expect(listNoteCodes(notes)).toEqual(['roundedIdentifiers'])
  })

  test('merged cells name each column under them and fill each row beside them', async () => {
    const sheet = createSheet(
      ['随访表'],
      ['编号', '血压', null, '结局'],
      [null, '收缩压', '舒张压'],
      ['A', 120, 80, '正常'],
      [null, 125, 82, '正常'],
      ['B', 150, 95, '早产'],
    )
    sheet['!merges'] = ['A1:D1', 'A2:A3', 'B2:C2', 'D2:D3', 'A4:A5'].map(utils.decode_range)
    expect(await readFileContent('merged.xlsx', createWorkbook({ sheet }))).toEqual({
      编号: ['A', 'A', 'B'],
      '血压 收缩压': [120, 125, 150],
      '血压 舒张压': [80, 82, 95],
      结局: ['正常', '正常', '早产'],
    })
  })

  test('several sheets with a table are asked about', async () => {
    const table = (value: number) => createSheet(['a', 'b'], [value, 1], [value, 2])
    const source = writeTempFile(
      'two.xlsx',
      createWorkbook({ first: table(5), empty: createSheet(), second: table(6) }),
    )
    const { questions, settings } = await readTable(source, {})
    expect(settings.sheets).toEqual(['first', 'empty', 'second'])
    expect(questions[0].answers.map(({ patch }) => patch.sheet)).toEqual(['first', 'second'])
    expect(readContent(await readTable(source, { sheet: 'second' })).a).toEqual([6, 6])
    expect(await captureRefusal(source, { sheet: 'third' })).toMatchObject({ code: 'unknownSheet' })
  })

  test('tab-separated text, HTML and XML named .xls are read by their content', async () => {
    const expected = { id: ['007', '008'], crp: [0.5, 2], day: ['03/04/2024', '05/06/2024'] }
    const rows = [
      ['id', 'crp', 'day'],
      ['007', '0.5', '03/04/2024'],
      ['008', '2', '05/06/2024'],
    ]
    const html = rows.map((row) => `<TR><TD class=x>${row.join('&nbsp;</TD><TD>')}</TD></TR>`)
    expect(await readFileContent('a.xls', rows.map((row) => row.join('\t')).join('\n'))).toEqual(
      expected,
    )
    expect(
      await readFileContent('b.xls', `\r\n<TABLE border=1>${html.join('\n')}</TABLE>`),
    ).toEqual(expected)
    expect(
      await readFileContent('c.xls', createWorkbook({ sheet: createSheet(...rows) }, 'xlml')),
    ).toEqual(expected)
  })

  test('a detection limit in an HTML table is not parsed as a tag', async () => {
    const cells = ['crp', '&lt;0.5', '<0.3', '2', '3', '>200']
    const html = cells.map((cell, row) => `<tr><td>${cell}</td><td>${row || 'n'}</td></tr>`)
    const { crp } = await readFileContent('d.xls', `<table>${html.join('')}</table>`)
    expect(crp).toEqual([0.5, 0.3, 2, 3, 200])
  })

  test('the unpacked size is measured, not read from the ZIP header', async () => {
    const zip = createWorkbook({
      sheet: createSheet(...Array.from({ length: 5000 }, () => [1, 2, 3])),
    })
    zip.writeUInt32LE(251_000_000, zip.indexOf('PK\x01\x02', 0, 'latin1') + 24)
    expect(await captureRefusal(writeTempFile('large.xlsx', zip))).toMatchObject({
      code: 'workbookTooLarge',
    })
    for (let index = 0; (index = zip.indexOf('PK\x01\x02', index + 1, 'latin1')) > 0;)
      zip.writeUInt32LE(1, index + 24)
    expect(await captureRefusal(writeTempFile('bomb.xlsx', zip))).toMatchObject({
      code: 'damagedWorkbook',
    })
  })
})

describe('refusals', () => {
  test.each([
    ['empty.csv', '', 'empty'],
    ['image.csv', readFileSync('resources/icons/icon.png'), 'notText'],
    ['renamed.csv', '$FL2@(#) IBM SPSS STATISTICS', 'damagedStatistics'],
    ['data.por', 'portable', 'spss'],
    ['data.dta', '\x69\x02\x01\x00', 'stata'],
    ['data.dat', 'HEADER RECORD*******LIBRARY HEADER RECORD', 'sas'],
    ['cut.csv.gz', gzipSync('a,b\n1,2\n'.repeat(99)).subarray(0, 25), 'damagedGzip'],
    [
      'cut.xlsx',
      createWorkbook({ sheet: createSheet(['a'], [1]) }).subarray(0, 900),
      'damagedWorkbook',
    ],
    ['wide.csv', `${'a,'.repeat(110_000)}a\n${'1,'.repeat(110_000)}1`, 'tooManyColumns'],
    ['tall.csv', `a\n${'1\n'.repeat(1_000_001)}`, 'tooManyRows'],
  ])('%s', async (name, content, code) => {
    expect(await captureRefusal(writeTempFile(name, content))).toMatchObject({ code })
  })

  test('a directory, a missing file and an oversized file', async () => {
    expect(await captureRefusal(getFixturePath(''))).toMatchObject({ code: 'notAFile' })
    expect(await captureRefusal(getFixturePath('none.csv'))).toMatchObject({ code: 'notFound' })
    const huge = writeTempFile('huge.csv', '')
    truncateSync(huge.path, 1_000_000_001)
    expect(await captureRefusal(huge)).toMatchObject({ code: 'textTooLarge' })
  })

  test('a table may reach the limits but not pass them', () => {
    expect(() => checkTableSize(1_000_000, 100)).not.toThrow()
    expect(() => checkTableSize(909, 110_000)).not.toThrow()
    expect(() => checkTableSize(910, 110_000)).toThrow('tooManyCells')
  })
})
