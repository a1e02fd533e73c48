// The types that a study, or a draft of one, gives its columns.
import type { ColumnType } from '../table/table'

/** The key in `types` for every predictor that has no entry of its own. */
export const ALL_PREDICTORS = '*'

interface HasColumnTypes {
  types?: Record<string, ColumnType>
}

export function getExplicitType({ types }: HasColumnTypes, name: string): ColumnType | undefined {
  return types && Object.hasOwn(types, name) ? types[name] : undefined
}

/** Undefined leaves the predictor its default type. */
export function getDeclaredPredictorType(
  study: HasColumnTypes,
  name: string,
): ColumnType | undefined {
  return getExplicitType(study, name) ?? getExplicitType(study, ALL_PREDICTORS)
}

/** The type of a predictor that `types` does not cover. */
export function getDefaultType(
  { detectCodes = true }: { detectCodes?: boolean },
  { type, isCode }: { type: ColumnType; isCode: boolean },
): ColumnType {
  return isCode && detectCodes ? 'categorical' : type
}

/** A column of such a type is no predictor by default. */
export function isNonPredictorType(type: string | undefined): boolean {
  return type === 'text' || type === 'date'
}
