// Reads the parts of an .xlsx that its sheets share: the sheet list, strings and number formats.
import { posix } from 'node:path'
import { StringDecoder } from 'node:string_decoder'
import { BUILT_IN_FORMATS, createNumberReaderLookup } from './number-formats'
import { Sheet, type Workbook } from './sheet'
import { readXlsxSheet, StringItemReader, unescapeString, type SheetContext } from './xlsx-sheet'
import { generateXmlFragments, XmlScanner } from './xml-scanner'
import type { ZipArchive } from './zip-archive'

interface Relationship {
  id?: string
  /** The last segment of the type's URI. */
  type: string
  path: string
}

async function* decodePart(archive: ZipArchive, path: string): AsyncGenerator<string> {
  const decoder = new StringDecoder('utf8')
  for await (const chunk of archive.readEntry(path)) yield decoder.write(chunk)
}

/** Calls `visitTag` for each tag of the part at `path`. A part that does not exist has none. */
async function scanPart(
  archive: ZipArchive,
  path: string | undefined,
  visitTag: (tag: XmlScanner) => void,
): Promise<void> {
  if (path === undefined || !archive.hasEntry(path)) return
  for await (const fragment of generateXmlFragments(decodePart(archive, path)))
    for (const tag = new XmlScanner(fragment); tag.readTag();) visitTag(tag)
}

async function readRelationships(archive: ZipArchive, partPath: string): Promise<Relationship[]> {
  const { dir: directory, base } = posix.parse(partPath)
  const relationships: Relationship[] = []
  await scanPart(archive, posix.join(directory, '_rels', `${base}.rels`), (tag) => {
    if (tag.name !== 'Relationship' || !tag.isStart) return
    relationships.push({
      id: tag.getAttribute('Id'),
      type: posix.basename(tag.getAttribute('Type') ?? ''),
      path: posix.resolve('/', directory, tag.getAttribute('Target') ?? ''),
    })
  })
  return relationships
}

const findPartPath = (relationships: Relationship[], type: string): string | undefined =>
  relationships.find((relationship) => relationship.type === type)?.path

async function readSharedStrings(archive: ZipArchive, path: string): Promise<string[]> {
  const strings: string[] = []
  const item = new StringItemReader()
  await scanPart(archive, path, (tag) => {
    if (tag.name !== 'si') item.visitTag(tag)
    else if (tag.isEnd) strings.push(item.takeText())
  })
  return strings
}

/** The number format pattern of each cell style. */
async function readStyleFormats(archive: ZipArchive, path: string): Promise<string[]> {
  const patterns = { ...BUILT_IN_FORMATS }
  const formatIds: number[] = []
  let section = ''
  await scanPart(archive, path, (tag) => {
    if (tag.name === 'numFmts' || tag.name === 'cellXfs') section = tag.isEnd ? '' : tag.name
    if (!tag.isStart) return
    const formatId = Number(tag.getAttribute('numFmtId'))
    if (section === 'cellXfs' && tag.name === 'xf') formatIds.push(formatId)
    if (section === 'numFmts' && tag.name === 'numFmt')
      patterns[formatId] = tag.getAttribute('formatCode') ?? ''
  })
  return formatIds.map((formatId) => patterns[formatId] ?? '')
}

/** Returns null if `archive` is of another format, such as .xlsb or .ods. */
export async function openXlsx(archive: ZipArchive): Promise<Workbook | null> {
  const workbookPath = findPartPath(await readRelationships(archive, ''), 'officeDocument')
  if (!workbookPath?.endsWith('.xml')) return null
  const relationships = await readRelationships(archive, workbookPath)
  const pathsById = new Map(relationships.map(({ id, path }) => [id, path]))
  const getSharedPartPath = (type: string): string =>
    findPartPath(relationships, type) ?? `xl/${type}.xml`

  const sheets: (Workbook['sheets'][number] & { path: string })[] = []
  let is1904 = false
  let isCalculatedOnLoad = false
  await scanPart(archive, workbookPath, (tag) => {
    if (!tag.isStart) return
    if (tag.name === 'workbookPr') is1904 ||= tag.getBooleanAttribute('date1904')
    if (tag.name === 'calcPr') isCalculatedOnLoad = tag.getBooleanAttribute('fullCalcOnLoad')
    if (tag.name !== 'sheet') return
    sheets.push({
      name: unescapeString(tag.getAttribute('name') ?? ''),
      isHidden: /hidden/i.test(tag.getAttribute('state') ?? ''),
      path: pathsById.get(tag.getAttribute('id')) ?? '',
    })
  })
  // Sheets that share a part would multiply the work beyond what the size limit bounds.
  const paths = sheets.map(({ path }) => path.toLowerCase()).filter(Boolean)
  if (new Set(paths).size < paths.length) throw new Error('Two sheets share one part.')

  const getNumberReader = createNumberReaderLookup(is1904)
  const formats = await readStyleFormats(archive, getSharedPartPath('styles'))
  const context: SheetContext = {
    sharedStrings: await readSharedStrings(archive, getSharedPartPath('sharedStrings')),
    numberReaders: formats.map(getNumberReader),
    readGeneralNumber: getNumberReader(''),
    isCalculatedOnLoad,
  }
  return {
    sheets,
    readSheet(index, maxRowCount) {
      const { path } = sheets[index]
      // A macro module is listed as a sheet without a part.
      if (path === '') return new Sheet()
      return readXlsxSheet(generateXmlFragments(decodePart(archive, path)), context, maxRowCount)
    },
  }
}
