// The six codings that the dummy-coding study of dermatology compares, for any table.
import type { z } from 'zod'
import { preprocessSchema, type Preprocess } from './spec'

/** `code` is a numeric column of category codes, as `findCodeColumns` finds them. */
export interface PresetPredictor {
  name: string
  kind: 'measurement' | 'code' | 'category'
}

/** Parts of a study, and of its candidate. */
export interface CodingPreset {
  types: Record<string, 'numeric' | 'categorical'>
  exclude: string[]
  preprocess: Preprocess
}

interface Coding {
  codesAs: 'numeric' | 'categorical'
  omitsMeasurements?: boolean
  preprocess: z.input<typeof preprocessSchema>
}

const CODINGS = {
  A: { codesAs: 'numeric', preprocess: { coding: 'ordinal' } },
  B: { codesAs: 'numeric', preprocess: { coding: 'ordinal', scale: 'range' } },
  C: { codesAs: 'categorical', preprocess: { scale: 'range' } },
  D: { codesAs: 'categorical', omitsMeasurements: true, preprocess: {} },
  E: { codesAs: 'categorical', preprocess: { bins: { by: 'width', count: 4, as: 'ordered' } } },
  F: { codesAs: 'categorical', preprocess: { bins: { by: 'width', count: 4, as: 'categories' } } },
} satisfies Record<string, Coding>

export type CodingId = keyof typeof CODINGS
export const CODING_IDS = Object.keys(CODINGS) as CodingId[]

export function getCodingPreset(
  id: CodingId,
  predictors: readonly PresetPredictor[],
): CodingPreset {
  const { codesAs, omitsMeasurements, preprocess }: Coding = CODINGS[id]
  const listNamesOfKind = (requestedKind: PresetPredictor['kind']): string[] =>
    predictors.filter(({ kind }) => kind === requestedKind).map(({ name }) => name)
  return {
    types: Object.fromEntries(listNamesOfKind('code').map((name) => [name, codesAs])),
    exclude: omitsMeasurements ? listNamesOfKind('measurement') : [],
    preprocess: preprocessSchema.parse(preprocess),
  }
}
