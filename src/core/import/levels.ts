// A column as levels: its distinct texts, with spellings of the same one merged.
import type { ImportNote } from './imported'
import type { ColumnContext } from './numbers'
import { createColumnNote, formatExamples } from './notes'
import { toLevelKey, sortIndicesNaturally, normalizeCellText } from './text-normalization'
import { BLANK, formatRawNumber, WORD, type RawColumn } from './raw-cells'

/** Lists the texts that occur and how often, and writes each row's text index to `output`. */
function countSpellings(
  { values, shapes, words }: RawColumn,
  output: Float64Array,
): { texts: string[]; counts: number[] } {
  const texts = words.map(normalizeCellText)
  const counts = texts.map(() => 0)
  // Each distinct number is formatted once.
  const indexByShapeAndValue: Map<number, number>[] = []
  for (let row = 0; row < shapes.length; row++) {
    let textIndex = shapes[row] === BLANK ? NaN : values[row]
    if (shapes[row] !== BLANK && shapes[row] !== WORD) {
      const indexByValue = (indexByShapeAndValue[shapes[row]] ??= new Map())
      // A Map does not distinguish -0 from 0.
      const key = Object.is(values[row], -0) ? NaN : values[row]
      textIndex = indexByValue.get(key) ?? texts.length
      if (textIndex === texts.length) {
        indexByValue.set(key, textIndex)
        texts.push(formatRawNumber(values[row], shapes[row]))
        counts.push(0)
      }
    }
    output[row] = textIndex
    if (textIndex >= 0) counts[textIndex]++
  }
  return { texts, counts }
}

/** Breaks ties whatever the order of the rows: yes before Yes, YES, ｙｅｓ and "yes.". */
function compareSpellings(a: string, b: string): number {
  const isWide = (text: string): number => Number(text !== text.normalize('NFKC'))
  return a.length - b.length || isWide(a) - isWide(b) || (a < b ? 1 : -1)
}

export function fillLevels(
  rawColumn: RawColumn,
  { name, options: { mergeLevels = true } }: ColumnContext,
  output: Float64Array,
): { levels: string[]; notes: ImportNote[] } {
  const { texts, counts } = countSpellings(rawColumn, output)
  const groupByKey = new Map<string, number>()
  const names: string[] = []
  // Only the groups with several spellings, which in a column of identifiers is none.
  const spellingsByGroup = new Map<number, Map<string, number>>()
  const firstCounts: number[] = []
  const groupByText = texts.map((text, index) => {
    if (counts[index] === 0) return -1
    const key = mergeLevels ? toLevelKey(text) : text
    const group = groupByKey.get(key)
    if (group === undefined) {
      groupByKey.set(key, names.length)
      firstCounts.push(counts[index])
      return names.push(text) - 1
    }
    const spellings = spellingsByGroup.get(group) ?? new Map([[names[group], firstCounts[group]]])
    spellingsByGroup.set(group, spellings.set(text, (spellings.get(text) ?? 0) + counts[index]))
    return group
  })

  const merged: string[] = []
  for (const [group, spellings] of spellingsByGroup) {
    const sortedSpellings = [...spellings].sort(
      (a, b) => b[1] - a[1] || compareSpellings(a[0], b[0]),
    )
    names[group] = sortedSpellings[0][0]
    if (spellings.size > 1) merged.push(sortedSpellings.map(([text]) => text).join(' = '))
  }
  const order = sortIndicesNaturally(names)
  const levelByGroup = new Int32Array(names.length)
  order.forEach((group, level) => (levelByGroup[group] = level))
  for (let row = 0; row < output.length; row++)
    if (output[row] >= 0) output[row] = levelByGroup[groupByText[output[row]]]

  const levels = order.map((group) => names[group])
  if (merged.length === 0) return { levels, notes: [] }
  const examples = formatExamples(merged)
  return {
    levels,
    notes: [
      createColumnNote(name, 'files.notes.mergedLevels', { examples }, { mergeLevels: false }),
    ],
  }
}
