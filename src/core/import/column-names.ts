import { formatQuotedList, createMessage } from '../base/messages'
import type { ImportNote } from './imported'
import type { NamedColumn } from './interpret-table'
import { getCellText, type Row } from './rows'

/** One name per column from the header's rows; empty where the header has no text. */
export function joinHeader(header: Row[], width: number): string[] {
  const texts = header.map(({ cells }) =>
    Array.from({ length: width }, (_, column) => getCellText(cells[column]).replace(/\s+/g, ' ')),
  )
  // A group's name is written once, over the first of its columns.
  for (let level = 0; level < texts.length - 1; level++) {
    const [groups, below] = [texts[level], texts[level + 1]]
    for (let column = 1; column < width; column++) {
      const isUnderGroup =
        below[column] && below[column - 1] && below[column - 1] !== groups[column - 1]
      if (groups[column] === '' && isUnderGroup) groups[column] = groups[column - 1]
    }
  }
  return Array.from({ length: width }, (_, column) => {
    const parts = texts
      .map((row) => row[column])
      .filter((text, level) => level === 0 || !/^-+$/.test(text))
    return parts.reduce(
      (name, part) => (isRepeatedPart(name, part) ? name : `${name} ${part}`.trim()),
      '',
    )
  })
}

/** A merged cell repeats the name, and a row of units may repeat its end. */
function isRepeatedPart(name: string, part: string): boolean {
  const endings = [`(${part})`, `（${part}）`, `[${part}]`, ...(/^\W+$/.test(part) ? [part] : [])]
  return name === part || endings.some((ending) => name.endsWith(ending))
}

/** Drops the columns with neither name nor cells, and makes the remaining names unique. */
export function nameColumns(
  headerTexts: string[],
  hasCells: (columnIndex: number) => boolean,
): { namedColumns: NamedColumn[]; notes: ImportNote[] } {
  const usedNames = new Set(headerTexts)
  const occurrenceCounts = new Map<string, number>()
  const namedColumns: NamedColumn[] = []
  const [unnamed, repeated]: string[][] = [[], []]
  headerTexts.forEach((rawName, columnIndex) => {
    if (rawName === '' && !hasCells(columnIndex)) return
    const stem = rawName || `column_${columnIndex + 1}`
    let name = stem
    let occurrence = (occurrenceCounts.get(stem) ?? 0) + 1
    if (occurrence > 1 || (rawName === '' && usedNames.has(stem))) {
      occurrence = Math.max(occurrence, 2)
      while (usedNames.has(`${stem}_${occurrence}`)) occurrence++
      name = `${stem}_${occurrence}`
    }
    occurrenceCounts.set(stem, occurrence)
    usedNames.add(name)
    if (name !== rawName) (rawName ? repeated : unnamed).push(name)
    namedColumns.push({ name, fileIndex: columnIndex })
  })
  const notes: ImportNote[] = []
  if (unnamed.length)
    notes.push(createMessage('files.notes.unnamed', { names: formatQuotedList(unnamed) }))
  if (repeated.length)
    notes.push(createMessage('files.notes.repeated', { names: formatQuotedList(repeated) }))
  return { namedColumns, notes }
}
