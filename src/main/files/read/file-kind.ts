import { extname } from 'node:path'
import { UserError } from '#core/base/messages'
import type { ImportSettings } from '#core/import/imported'

const STATISTICS_FILES = [
  { code: 'files.errors.spss', start: /^.{8}ENCRYPTEDSAV/s, extensions: ['.sav', '.zsav', '.por'] },
  { code: 'files.errors.stata', start: /^<stata_dta>/, extensions: ['.dta'] },
  {
    code: 'files.errors.sas',
    start: /^HEADER RECORD\*{7}|^\0{12}\xc2\xea\x81\x60/,
    extensions: ['.sas7bdat', '.xpt'],
  },
] as const

const decodeHeader = (bytes: Buffer): string => bytes.toString('latin1', 0, 32)

/** By content. Before release 117, a Stata file starts with its release, byte order and type. */
export function detectStatisticsFormat(bytes: Buffer): ImportSettings['format'] {
  const header = decodeHeader(bytes)
  if (/^\$FL[23]/.test(header)) return 'spss'
  const isOldStata = /^[f-s]/.test(header) && [1, 2].includes(bytes[1]) && bytes[2] === 1
  return isOldStata || header.startsWith('<stata_dta>') ? 'stata' : undefined
}

/** Refuses the statistics files that `detectStatisticsFormat` does not recognise. */
export function refuseStatisticsFile(path: string, bytes: Buffer): void {
  const extension = extname(path).toLowerCase()
  for (const { code, start, extensions } of STATISTICS_FILES)
    if (start.test(decodeHeader(bytes)) || extensions.some((known) => known === extension))
      throw new UserError(code)
}

export const isZip = (bytes: Buffer): boolean => decodeHeader(bytes).startsWith('PK\x03\x04')

/** By content, since hospital systems name all kinds of file .xls. */
export function isBinaryWorkbook(bytes: Buffer): boolean {
  // A compound file, or the first record of a bare BIFF stream of version 2, 3, 4, 5 or 8.
  const oldExcel = [
    '\xd0\xcf\x11\xe0',
    '\x09\x00\x04\x00',
    '\x09\x02\x06\x00',
    '\x09\x04\x06\x00',
    ...[4, 6, 8, 16].map((length) => String.fromCharCode(9, 8, length, 0)),
  ]
  return isZip(bytes) || oldExcel.some((start) => decodeHeader(bytes).startsWith(start))
}

/** An HTML table or an XML spreadsheet. */
export function isMarkup(text: string): boolean {
  return /^\s*<(?:\?xml|!doctype|!--|(?:html|head|body|meta|style|table|div)\b)/i.test(text)
}
