// Chooses one decimal mark for a column: from its own cells, and failing that from its file.
import type { NumberText } from './number-text'
import type { DecimalMark } from './options'
import {
  COMMA,
  LONG,
  isPossibleThousandsGroup,
  formatRawNumber,
  TYPED,
  WORD,
  type RawColumn,
} from './raw-cells'

/** How many of a file's cells can only be read with a decimal point, or with a decimal comma. */
export interface DecimalSeparatorCounts {
  pointCount: number
  commaCount: number
  /** Semicolon delimiters are conventional where the comma is the decimal mark. */
  hasSemicolons: boolean
}

export const NO_SEPARATOR_COUNTS: DecimalSeparatorCounts = {
  pointCount: 0,
  commaCount: 0,
  hasSemicolons: false,
}

/** The proportion of cells with the other separator that still counts as typing errors. */
const MAX_TYPO_PROPORTION = 0.1

export type DecimalSeparatorChoice =
  | { mark: DecimalMark }
  | { ambiguity: 'decimalOrThousands' | 'bothMarks' | 'decimalOrList'; example: string }

/** 1,3 may be two ticked options of a questionnaire; 3,1 and 12,5 are not. */
function isPossibleList(value: number, shape: number): boolean {
  return shape === COMMA + 1 && value > 1 && value < 9 && (value % 1) * 10 > Math.floor(value) + 0.5
}

export function chooseDecimalSeparator(
  { values, shapes, words }: RawColumn,
  parsed: (NumberText | undefined)[],
  file: DecimalSeparatorCounts,
): DecimalSeparatorChoice {
  let [pointCount, commaCount, listCount] = [0, 0, 0]
  // The index of one row of each kind, or -1.
  let [commaRow, eitherPointRow, eitherCommaRow] = [-1, -1, -1]
  for (let row = 0; row < shapes.length; row++) {
    const shape = shapes[row]
    if (shape === WORD) {
      const value = parsed[values[row]]?.value
      if (!value || value['.'] === value[',']) continue
      if (Number.isNaN(value[','])) pointCount++
      else if (Number.isNaN(value['.'])) [commaCount, commaRow] = [commaCount + 1, row]
      else if (Math.abs(value['.']) < Math.abs(value[','])) eitherPointRow = row
      else eitherCommaRow = row
    } else if (shape === 0 || shape >= TYPED) continue
    else if (isPossibleThousandsGroup(values[row], shape)) {
      if (shape < COMMA) eitherPointRow = row
      else eitherCommaRow = row
    } else if (shape < COMMA || shape === LONG) pointCount++
    else {
      commaCount++
      commaRow = row
      if (isPossibleList(values[row], shape)) listCount++
    }
  }
  const getRowText = (row: number): string =>
    shapes[row] === WORD ? words[values[row]].trim() : formatRawNumber(values[row], shapes[row])

  if (Math.min(pointCount, commaCount) > MAX_TYPO_PROPORTION * (pointCount + commaCount))
    return { ambiguity: 'bothMarks', example: getRowText(commaRow) }
  if (pointCount > commaCount) return { mark: '.' }
  if (commaCount > 0) {
    const isFileConvention =
      file.commaCount - commaCount > file.pointCount ||
      (file.hasSemicolons && file.pointCount === 0)
    return listCount === commaCount && !isFileConvention
      ? { ambiguity: 'decimalOrList', example: getRowText(commaRow) }
      : { mark: ',' }
  }
  if (eitherCommaRow >= 0) {
    const hasOneConvention = file.pointCount > 0 !== file.commaCount > 0
    return hasOneConvention && eitherPointRow < 0
      ? { mark: file.pointCount > 0 ? '.' : ',' }
      : { ambiguity: 'decimalOrThousands', example: getRowText(eitherCommaRow) }
  }
  const mayUseCommas =
    file.commaCount > file.pointCount || (file.hasSemicolons && file.pointCount === 0)
  return eitherPointRow >= 0 && mayUseCommas
    ? { ambiguity: 'decimalOrThousands', example: getRowText(eitherPointRow) }
    : { mark: '.' }
}
