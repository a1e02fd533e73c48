// Reads a level's label, in a new patient's cell, as that level.
import { createLevelMatcher, normalizeCellText, toLevelKey } from '../import/text-normalization'
import { parseNumber } from '../import/number-text'
import type { LevelLabel } from '../table/labels'
import type { PredictorCells } from './read-predictor'

/**
 * A text is left as it is if it is a level itself, a number in a numeric column, the label of
 * several levels, or one that the user has mapped.
 */
export function replaceLevelLabels(
  cells: PredictorCells,
  labels: readonly LevelLabel[] = [],
): PredictorCells {
  if (labels.length === 0) return cells
  const { levels } = cells.predictor
  const matchLabel = createLevelMatcher(labels.map(({ label }) => label))
  // A label outranks a level's synonym: “yes” is 0 where 0 has that label.
  const levelKeys = new Set(levels?.map(toLevelKey))
  const mappedTexts = new Set(cells.mapped.map(({ text }) => text))
  function toLevel(text: string): string {
    const entry = labels[matchLabel(text) ?? -1] as LevelLabel | undefined
    if (!entry || entry.isAmbiguous || mappedTexts.has(normalizeCellText(text))) return text
    const isValue = levels ? levelKeys.has(toLevelKey(text)) : Boolean(parseNumber(text))
    return isValue ? text : entry.level
  }
  const levelByText = new Map(Array.from(new Set(cells.texts), (text) => [text, toLevel(text)]))
  return { ...cells, texts: cells.texts.map((text) => levelByText.get(text) ?? text) }
}
