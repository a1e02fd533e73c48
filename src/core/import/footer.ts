// Rows under or inside a table that are not patients: totals, remarks and repeated headers.
import type { Cell } from './raw-cells'
import { listNonEmptyTexts, isFilled, classifyCell, getCellText, type Row } from './rows'

const CHINESE_TOTAL = /^(?:合\s*计|总\s*计|小\s*计|合\s*計|總\s*計|小\s*計)[:：]?$/
const SUMMARY =
  /^(?:(?:grand |sub)?totals?|sum(?:me)?|gesamt|mean|average|median|sd|count|平均值?|均值|中位数|标准差|汇总|总数)(?: ?\(.*\))?[:：]?$/i
const REMARK =
  /^(?:[#*※]|```|(?:注|备注|说明|制表|填表|审核|打印|导出|数据来源)\S{0,3}\s*[:：]|共\s*\d+|第\s*\d+\s*页|\(?\d+ (?:rows?|records?|行)|(?:notes?|source|abbreviations?|printed|exported|generated|page|total|end of)\b)/i

/** Fewer rows cannot show whether words repeat. */
const MIN_ROWS_FOR_REPEATS = 10

/** Whether `cells` are levels, among which Total or SD is one more, and not names or identifiers. */
function areLevels(cells: Cell[]): boolean {
  const words = cells.filter((cell) => classifyCell(cell) === 'word').map(getCellText)
  if (2 * words.length < cells.filter(isFilled).length) return false
  if (cells.length < MIN_ROWS_FOR_REPEATS) return !words.some(hasDigit)
  return words.length > 0 && 2 * new Set(words).size <= words.length && !words.every(hasDigit)
}

const hasDigit = (text: string): boolean => /\d/.test(text)

function isFooter(row: Row, body: Row[], width: number, keepsLevels: boolean): boolean {
  const texts = listNonEmptyTexts(row)
  const [first] = texts
  const columnIndex = row.cells.findIndex(isFilled)
  const above = body.filter(({ line }) => line < row.line)
  // "Total" is also a kind of gastrectomy: a patient's row has other text cells, or the level recurs.
  const isLevel = above.some(({ cells }) => getCellText(cells[columnIndex]) === first)
  const hasOtherWords = texts.slice(1).some((text) => classifyCell(text) === 'word')
  if (CHINESE_TOTAL.test(first)) return true
  // Among levels, only its numbers can show that a full row is a summary: see `removeSummaryRows`.
  const isPossibleLevel =
    keepsLevels &&
    (SUMMARY.test(first) || /^total\b\D*$/i.test(first)) &&
    row.cells.length >= width &&
    areLevels(above.map(({ cells }) => cells[columnIndex]))
  if (isPossibleLevel) return false
  if (SUMMARY.test(first)) return !isLevel && !hasOtherWords
  if (width < 2 || isLevel || classifyCell(first) !== 'word') return false
  const isShort = row.cells.length < width
  const hasSameInitial = above.some(({ cells }) => getCellText(cells[columnIndex])[0] === first[0])
  if (REMARK.test(first))
    return isShort || (texts.length <= Math.ceil(width / 2) && !hasSameInitial)
  // A lone sentence on a short line, or where the column has numbers.
  if (texts.length > 1 || above.length === 0) return false
  const isSentence = /\S\s+\S|\p{Script=Han}{4}/u.test(first)
  return (
    isSentence &&
    (isShort || above.every(({ cells }) => classifyCell(cells[columnIndex]) !== 'word'))
  )
}

/** How many of the `last` rows are a footer, given the `body`'s first rows. */
export function countFooterRows(
  last: Row[],
  body: Row[],
  width: number,
  keepsLevels: boolean,
): number {
  const sampledRows = [...body, ...last]
  let start = last.findLastIndex((row) => !isFooter(row, sampledRows, width, keepsLevels)) + 1
  // With no mean above it, SD is a patient's initials.
  while (start < last.length && /^sd$/i.test(listNonEmptyTexts(last[start])[0])) start++
  return last.length - start
}

/** Recognises a subtotal, or the header printed again on a new page. Runs for every row. */
export function createInnerRowPredicate(header: Row[]): (row: Row) => boolean {
  const repeats = header.map((row) => {
    const columnIndex = row.cells.findIndex(isFilled)
    return {
      position: columnIndex,
      first: row.cells[columnIndex],
      text: listNonEmptyTexts(row).join('\t'),
    }
  })
  return (row) =>
    (typeof row.cells[0] === 'string' && CHINESE_TOTAL.test(row.cells[0])) ||
    repeats.some(
      ({ position: columnIndex, first, text }) =>
        row.cells[columnIndex] === first && listNonEmptyTexts(row).join('\t') === text,
    )
}
