// Selects the parser for a workbook by its content.
import { LIMITS, MEGABYTE } from '#core/import/limits'
import { UserError } from '#core/base/messages'
import { openCompoundFile, readBiffHeader, sanitizeBiffStream } from './biff'
import { isZip } from './file-kind'
import { openHtmlTables } from './html-tables'
import type { Workbook } from './sheet'
import { openWithSheetJs } from './sheetjs-workbook'
import { decryptWorkbook } from './workbook-decryption'
import { openXlsx } from './xlsx-package'
import { openZipArchive } from './zip-archive'

export interface WorkbookFile {
  bytes: Buffer
  password?: string
  /** Given for an HTML or XML file. */
  decodeText?: () => string
}

interface ParseOptions {
  maxRowCount?: number
  requestedEncoding?: string
}

const XML_SPREADSHEET_ROOT = /<(?:(?:\w+:)?Workbook|office:document)[\s>]/
const COMPOUND_FILE_SIGNATURE = 0xd0cf11e0

function checkByteCount(byteCount: number): void {
  if (byteCount > LIMITS.workbookMegabytes * MEGABYTE)
    throw new UserError('files.errors.workbookTooLarge', { limit: LIMITS.workbookMegabytes })
}

async function parseZipWorkbook(bytes: Buffer, options: ParseOptions): Promise<Workbook> {
  const archive = await openZipArchive(bytes)
  checkByteCount(archive.uncompressedSize)
  const xlsx = await openXlsx(archive)
  if (xlsx) return xlsx
  // SheetJS inflates entries without a limit.
  await archive.verifyEntries()
  return openWithSheetJs(bytes, options)
}

/** `decrypt` is absent for bytes that have already been decrypted. */
async function parseBinaryWorkbook(
  bytes: Buffer,
  options: ParseOptions,
  decrypt?: (encryptionInfo?: Buffer) => Promise<Buffer>,
): Promise<Workbook> {
  if (isZip(bytes)) return parseZipWorkbook(bytes, options)
  const getStream =
    bytes.readUInt32BE(0) === COMPOUND_FILE_SIGNATURE ? openCompoundFile(bytes) : undefined
  const stream = getStream ? (getStream('Workbook') ?? getStream('Book')) : bytes
  const biff = stream && readBiffHeader(stream)
  if (stream && !biff?.isEncrypted)
    return openWithSheetJs(sanitizeBiffStream(stream), { ...options, biff })
  const encryptionInfo = getStream?.('EncryptionInfo')
  if (!decrypt || !(stream ?? encryptionInfo)) throw new UserError('files.errors.damagedWorkbook')
  return parseBinaryWorkbook(await decrypt(encryptionInfo), options)
}

export async function parseWorkbook(
  { bytes, password, decodeText }: WorkbookFile,
  options: ParseOptions,
): Promise<Workbook> {
  checkByteCount(bytes.length)
  if (!decodeText)
    return parseBinaryWorkbook(bytes, options, (info) => decryptWorkbook(bytes, info, password))
  const text = decodeText().trimStart()
  return XML_SPREADSHEET_ROOT.test(text) ? openWithSheetJs(text, options) : openHtmlTables(text)
}
