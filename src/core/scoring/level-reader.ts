// Which of a categorical predictor's levels a new patient's text stands for.
import { findSynonymIndex } from '../checks/synonyms'
import { clearMissingMarkers, isUnknownMarker } from '../import/missing-codes'
import type { ColumnOptions } from '../import/options'
import { createLevelMatcher, normalizeCellText } from '../import/text-normalization'
import { BLANK, toRawColumn } from '../import/raw-cells'
import type { ModelInput } from '../model/model'
import type { Mapping } from '../model/requests'

interface LevelCells {
  predictor: ModelInput
  texts: readonly string[]
  options: ColumnOptions
  mapped: Mapping['levels']
}

/** Returns a level index, NaN for a missing value, or undefined for an unknown text. */
export function createLevelReader(cells: LevelCells): (text: string) => number | undefined {
  const { predictor, texts, options, mapped } = cells
  const levels = predictor.levels ?? []
  const match = createLevelMatcher(levels)
  // Among several spellings of one level, only the merged ones can have a synonym.
  const { choices = [] } = predictor
  const matchChoice = (text: string): number | undefined => {
    const choice = findSynonymIndex(choices, normalizeCellText(text))
    return choice === undefined ? undefined : match(choices[choice])
  }
  const levelByText = new Map(mapped.map(({ text, level }) => [text, level]))
  const distinct = [...new Set(texts)]
  const rawColumn = toRawColumn(distinct)
  clearMissingMarkers(rawColumn, { missingCodes: options.missingCodes, usualMissingCodes: false })

  function readLevel(text: string, index: number): number | undefined {
    const level = levelByText.get(normalizeCellText(text))
    if (level === null || rawColumn.shapes[index] === BLANK) return NaN
    return match(level ?? text) ?? matchChoice(text) ?? (isUnknownMarker(text) ? NaN : undefined)
  }
  const indexByText = new Map(distinct.map((text, index) => [text, readLevel(text, index)]))
  return (text) => indexByText.get(text)
}
