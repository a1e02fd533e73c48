// The design matrix: a frame with each categorical feature expanded into indicator columns.
import type { Feature, Frame } from './frame'

/** Joins the two factors in the name of a product term. */
export const INTERACTION_SEPARATOR = ' × '

/** One column of the design matrix. */
export interface Term {
  feature: number
  /** The level that this column indicates, or null for a numeric feature. */
  level: number | null
}

export function listDesignTerms(features: readonly Feature[]): Term[] {
  const terms: Term[] = []
  features.forEach(({ levels, omitsFirstLevel }, feature) => {
    if (!levels) terms.push({ feature, level: null })
    else
      for (let level = omitsFirstLevel ? 1 : 0; level < levels.length; level++)
        terms.push({ feature, level })
  })
  return terms
}

export function getTermName(features: readonly Feature[], { feature, level }: Term): string {
  const { name, levels } = features[feature]
  return levels && level !== null ? `${name} = ${levels[level]}` : name
}

/** A numeric term's column is the frame's own, so it must not be written to. */
export function getTermColumn(frame: Frame, { feature, level }: Term): Float64Array {
  const values = frame.columns[feature]
  if (level === null) return values
  const indicator = new Float64Array(values.length)
  for (let row = 0; row < values.length; row++) indicator[row] = Number(values[row] === level)
  return indicator
}
