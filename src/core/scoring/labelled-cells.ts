// An SPSS or Stata variable can be read as codes or as labels. In scoring, the model decides.
import type { DeclaredColumn } from '../import/declared-columns'
import { createLevelMatcher } from '../import/text-normalization'
import { isPossibleMeasurement } from '../import/value-labels'

/** Rewrites `texts` as codes for a numeric predictor, or in the form that matches more `levels`. */
export function toPredictorTexts(
  texts: string[],
  levels: string[] | undefined | null,
  declared?: DeclaredColumn,
): string[] {
  if (!declared?.labelledCodes.length) return texts
  const { labelledCodes, isCategorical } = declared
  const matchLevel = createLevelMatcher(levels ?? [])
  const countMatches = (form: 'code' | 'label'): number =>
    labelledCodes.filter((entry) => matchLevel(entry[form]) !== undefined).length
  const usesLabels = !!levels && countMatches('label') >= countMatches('code')
  if (usesLabels === isCategorical) return texts
  const replacements = new Map(
    labelledCodes
      // 99 “refused” keeps its label, so that it is never scored as a measurement.
      .filter((entry) => levels || isPossibleMeasurement(entry))
      .map(({ code, label }) => (usesLabels ? [code, label] : [label, code])),
  )
  return texts.map((text) => replacements.get(text) ?? text)
}
