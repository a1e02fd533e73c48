// Parses delimited text chunk by chunk, so that a large file is never one string.
import Papa from 'papaparse'
import type { ImportNote } from '#core/import/imported'
import type { Grid } from '#core/import/layout'
import type { Row } from '#core/import/rows'
import { createMessage, formatQuotedList, UserError } from '#core/base/messages'
import { removeControls } from './control-characters'

export interface TextSource {
  readChunks(): Iterable<string>
  /** False for the start of a longer text, whose last line may be cut short. */
  isComplete: boolean
}

/** In order of preference when two fit equally: a comma may also be a decimal mark. */
const SEPARATORS = ['\t', ';', '|', ',', '，']
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t]*(?=\r|\n)/i
const SAMPLE_LINES = 60
const SAMPLE_CHARACTERS = 3_000_000
/** Far beyond a line of the widest table. */
const MAX_LINE_LENGTH = 20_000_000

function countLineEnds(text: string): number {
  let count = 0
  for (let index = text.indexOf('\n'); index >= 0; index = text.indexOf('\n', index + 1)) count++
  return count
}

/** Zero if no line ends in `chunk`. */
function findLastLineEnd(chunk: string): number {
  // Searching backwards is slow, so check first that there is a match.
  const findEndAfter = (lineEnding: string, text: string): number =>
    text.includes(lineEnding) ? text.lastIndexOf(lineEnding) + 1 : 0
  // A \r at the very end may be the first half of \r\n.
  return Math.max(findEndAfter('\n', chunk), findEndAfter('\r', chunk.slice(0, -1)))
}

/** The text in batches of complete lines, with line endings normalized to \n. */
function* generateCompleteLines({ readChunks, isComplete }: TextSource): Generator<string> {
  const normalizeLineEndings = (text: string): string =>
    text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text
  let remainder = ''
  for (const chunk of readChunks()) {
    const end = findLastLineEnd(chunk)
    if (end > 0) yield normalizeLineEndings(remainder + chunk.slice(0, end))
    remainder = end > 0 ? chunk.slice(end) : remainder + chunk
    if (remainder.length > MAX_LINE_LENGTH) throw new UserError('files.errors.endlessLine')
  }
  // Some old systems close a file with Ctrl-Z.
  if (isComplete && remainder !== '' && remainder !== '\x1a')
    yield normalizeLineEndings(`${remainder}\n`)
}

/** Quotes each cell that only starts with a quotation, as "三高"人群 does, so that it is kept whole. */
function escapeLeadingQuotations(text: string, delimiter: string): string {
  const separator = delimiter.replace(/\W/g, '\\$&')
  const cellEnd = `(?:${separator}|\\n|$)`
  const leadingQuotation = `(?:(?!${cellEnd})[^"])*"(?!"| *${cellEnd})(?:(?!${cellEnd})[^])*`
  // Quoted cells are matched too, so that the search does not resume inside one.
  const cells = new RegExp(
    `(?<=^|\\n|${separator})"(?:(${leadingQuotation})|[^"]*(?:""[^"]*)*"?)`,
    'g',
  )
  return text.replace(cells, (cell, quotation?: string) =>
    quotation ? `"${cell.replaceAll('"', '""')}"` : cell,
  )
}

function* parseRows(
  text: TextSource,
  delimiter: string,
  onControlCharacter: (line: number) => void,
): Generator<Row> {
  const parser = new Papa.Parser({ delimiter, newline: '\n' })
  let line = 1
  // The lines of a row whose quoted cell is still open.
  let pendingText = ''
  for (const lines of generateCompleteLines(text)) {
    if (pendingText.length > MAX_LINE_LENGTH)
      throw new UserError('files.errors.unclosedQuote', { line })
    const mayClose = pendingText === '' || lines.includes('"')
    let [controlLine, controlOffset] = [0, 0]
    pendingText += removeControls(lines, delimiter, (offset) => {
      controlLine ||= line + countLineEnds(pendingText)
      controlLine += countLineEnds(lines.slice(controlOffset, offset))
      controlOffset = offset
      onControlCharacter(controlLine)
    })
    if (!mayClose) continue
    let result: Papa.ParseResult<string[]> = parser.parse(pendingText, 0, true)
    if (result.errors.length > 0) {
      pendingText = escapeLeadingQuotations(pendingText, delimiter)
      result = parser.parse(pendingText, 0, true)
    }
    const { data, errors, meta } = result
    const hasBreaksInCells = countLineEnds(pendingText) !== data.length
    const brokenRow = errors[0]?.row ?? Infinity
    for (const cells of data.slice(0, brokenRow)) {
      const isSeparatorDeclaration = line === 1 && SEPARATOR_LINE.test(`${cells.join(delimiter)}\n`)
      if (!isSeparatorDeclaration) yield { line, cells }
      line += 1 + (hasBreaksInCells ? countLineEnds(cells.join('')) : 0)
    }
    if (errors.length > 0) throw new UserError('files.errors.strayQuote', { line })
    pendingText = pendingText.slice(meta.cursor)
  }
  if (pendingText !== '' && text.isComplete)
    throw new UserError('files.errors.unclosedQuote', { line })
}

/** The proportion of lines that the separator splits into the same number of cells, two or more. */
function scoreDelimiter(sample: string, delimiter: string): number {
  if (!sample.includes(delimiter)) return 0
  const { data } = Papa.parse<string[]>(escapeLeadingQuotations(sample, delimiter), {
    delimiter,
    newline: '\n',
    skipEmptyLines: true,
  })
  const split = data.filter((cells) => cells.length > 1)
  const groupsByWidth = [...Map.groupBy(split, (cells) => cells.length).values()]
  return Math.max(0, ...groupsByWidth.map((rows) => rows.length)) / data.length
}

/** Papa Parse's own guess fails on title lines and decimal commas. */
function chooseSeparator(text: TextSource): string {
  let start = ''
  for (const lines of generateCompleteLines(text)) {
    start += lines
    if (start.length > SAMPLE_CHARACTERS || countLineEnds(start) > SAMPLE_LINES) break
  }
  const declared = SEPARATOR_LINE.exec(start)
  if (declared) return declared[1]
  const sample = start.split('\n', SAMPLE_LINES).join('\n')
  const scores = SEPARATORS.map((separator) => scoreDelimiter(sample, separator))
  const best = Math.max(...scores)
  if (best === 0) return scoreDelimiter(sample, ' ') === 1 ? ' ' : ','
  const separator = SEPARATORS[scores.indexOf(best)]
  // A quote opens a cell only straight after the separator, so the space must be part of it.
  const spaced = `${separator} `
  return sample.includes(`${spaced}"`) && scoreDelimiter(sample, spaced) >= best
    ? spaced
    : separator
}

/** `notes` is filled in as the grid's rows are read. */
export function parseDelimitedGrid(
  text: TextSource,
  requestedSeparator?: string,
): { grid: Grid; separator: string; notes: ImportNote[] } {
  const separator = requestedSeparator ?? chooseSeparator(text)
  const notes: ImportNote[] = []
  const controlLines: string[] = []
  const reportControlCharacter = (line: number): void => {
    // The rows are read more than once.
    if (line <= Number(controlLines.at(-1))) return
    controlLines.push(String(line))
    const lines = formatQuotedList(controlLines)
    const note = createMessage('files.notes.controlCharacters', { lines })
    const index = notes.findIndex(({ code }) => code === note.code)
    notes[index < 0 ? notes.length : index] = note
  }
  const rows = (): Iterable<Row> => parseRows(text, separator, reportControlCharacter)
  return { grid: { rows }, separator, notes }
}
