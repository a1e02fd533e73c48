// Writes .xlsx packages from raw XML, in forms that SheetJS's writer does not produce.
import { crc32, deflateRawSync } from 'node:zlib'

const SCHEMAS = 'http://schemas.openxmlformats.org'
const RELATIONSHIPS = `${SCHEMAS}/officeDocument/2006/relationships`

export interface XlsxParts {
  /** The content of `<worksheet>`. */
  sheet: string
  /** The content of each `<si>`. */
  strings?: string[]
  /** The format of each cell style after the first: a built-in id or a pattern. */
  formats?: (number | string)[]
  is1904?: boolean
  /** The namespace prefix of the workbook's elements. */
  prefix?: string
}

export const escapeXml = (text: string) =>
  text
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replaceAll('"', '&quot;')

export function createXlsx({
  sheet,
  strings = [],
  formats = [],
  is1904,
  prefix,
}: XlsxParts): Buffer {
  const createPart = (root: string, content: string) => {
    const namespaces = `xmlns${prefix ? `:${prefix}` : ''}="${SCHEMAS}/spreadsheetml/2006/main" xmlns:r="${RELATIONSHIPS}"`
    const xml = `<${root} ${namespaces}>${content}</${root}>`
    return prefix ? xml.replace(/<(\/?)(?=\w)/g, `<$1${prefix}:`) : xml
  }
  const createRelationships = (targets: Record<string, string>) =>
    `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${Object.entries(targets)
      .map(
        ([type, target]) =>
          `<Relationship Id="${type}" Type="${RELATIONSHIPS}/${type}" Target="${target}"/>`,
      )
      .join('')}</Relationships>`
  const overrides = Object.entries({
    workbook: 'sheet.main',
    'worksheets/sheet1': 'worksheet',
    styles: 'styles',
    sharedStrings: 'sharedStrings',
  }).map(
    ([name, type]) =>
      `<Override PartName="/xl/${name}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`,
  )
  const patterns = formats.map((format, index) =>
    typeof format === 'string'
      ? `<numFmt numFmtId="${164 + index}" formatCode="${escapeXml(format)}"/>`
      : '',
  )
  const styles = formats.map(
    (format, index) => `<xf numFmtId="${typeof format === 'string' ? 164 + index : format}"/>`,
  )
  const parts = {
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types">${overrides.join('')}</Types>`,
    '_rels/.rels': createRelationships({ officeDocument: 'xl/workbook.xml' }),
    'xl/_rels/workbook.xml.rels': createRelationships({
      worksheet: 'worksheets/sheet1.xml',
      styles: 'styles.xml',
      sharedStrings: '/xl/sharedStrings.xml',
    }),
    'xl/workbook.xml': createPart(
      'workbook',
      `<workbookPr date1904="${Boolean(is1904)}"/><sheets><sheet name="data" sheetId="1" r:id="worksheet"/></sheets>`,
    ),
    'xl/worksheets/sheet1.xml': createPart('worksheet', sheet),
    'xl/sharedStrings.xml': createPart('sst', strings.map((item) => `<si>${item}</si>`).join('')),
    'xl/styles.xml': createPart(
      'styleSheet',
      `<numFmts>${patterns.join('')}</numFmts><cellXfs><xf numFmtId="0"/>${styles.join('')}</cellXfs>`,
    ),
  }
  return createZip(parts)
}

function packUint32(...values: number[]): Buffer {
  return Buffer.from(Uint32Array.from(values).buffer)
}

/** SheetJS's own deflate is too slow for the benchmark. */
function createZip(parts: Record<string, string>): Buffer {
  const entries: Buffer[] = []
  const directory: Buffer[] = []
  let offset = 0
  for (const [path, xml] of Object.entries(parts)) {
    const content = Buffer.from(`<?xml version="1.0" encoding="UTF-8"?>\r\n${xml}`)
    const [name, compressed] = [Buffer.from(path), deflateRawSync(content)]
    // Version 2.0, no flags, deflate and a zero date, then the checksum, sizes and name length.
    const header = Buffer.concat([
      Buffer.from([20, 0, 0, 0, 8, 0, 0, 0, 0, 0]),
      packUint32(crc32(content), compressed.length, content.length, name.length),
    ])
    const entry = Buffer.concat([Buffer.from('PK\x03\x04'), header, name, compressed])
    const signature = Buffer.from('PK\x01\x02\x14\0')
    directory.push(Buffer.concat([signature, header, Buffer.alloc(10), packUint32(offset), name]))
    entries.push(entry)
    offset += entry.length
  }
  const directoryBytes = Buffer.concat(directory)
  const end = packUint32(0x06054b50, 0, entries.length * 0x10001, directoryBytes.length, offset)
  return Buffer.concat([...entries, directoryBytes, end, Buffer.alloc(2)])
}
