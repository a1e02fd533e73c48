// A method's parameters as the fields of a form, and how what is typed in them is read.
import { z } from 'zod'
import { UserError } from '#core/base/messages'
import { parseInput } from '#core/base/parse'
import type { ParameterValue } from '#core/contracts/method'
import { MODELS, SAMPLERS, SELECTORS } from '#core/registry/methods'
import { omitAxis } from '#core/study/candidate-list'
import type { StageSpec } from '#core/spec/study'

export interface Field {
  name: string
  schema: z.ZodType
  /** Its values name columns, as every text without `choices` does. */
  isColumn: boolean
  /** Null for a number or a column. */
  choices: ParameterValue[] | null
  /** What applies while it is unset: a fixed value, or else the method decides. */
  fallback: ParameterValue | undefined
}

export function listFields(id: string): Field[] {
  const method = [...MODELS, ...SELECTORS, ...SAMPLERS].find((definition) => definition.id === id)
  return Object.entries<z.ZodType>(method?.parameters.shape ?? {}).map(([name, schema]) => {
    const json = z.toJSONSchema(schema)
    return {
      name,
      schema,
      isColumn: json.type === 'string' && !json.enum,
      choices: json.type === 'boolean' ? [false, true] : ((json.enum as string[]) ?? null),
      fallback: json.default as ParameterValue | undefined,
    }
  })
}

export function listValues(stage: StageSpec, name: string): unknown[] {
  return [stage[name] ?? []].flat()
}

/** No value leaves the parameter unset; several are tuned over. */
export function withValues(stage: StageSpec, name: string, values: unknown[]): StageSpec {
  if (values.length === 0) return omitAxis(stage, name)
  return { ...stage, [name]: values.length === 1 ? values[0] : values }
}

/** Splits a list as people type it, with Chinese punctuation or full-width digits too. */
export function parseListItems(text: string): string[] {
  const normalizedText = text.normalize('NFKC').replaceAll('。', '.').replace(/\s+%/g, '%')
  // 1,000 may be one number or two.
  const grouped = /(?<![\d.])\d{1,3},0\d\d(?![\d.])/.exec(normalizedText)
  if (grouped) throw new UserError('candidates.errors.thousands', { text: grouped[0] })
  return normalizedText.split(/[\s,;、]+/).filter(Boolean)
}

export function readNumber(text: string): number {
  if (/^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(text)) return Number(text)
  throw new UserError('candidates.errors.notANumber', { text: text.slice(0, 30) })
}

export function readNumbers(text: string, schema: z.ZodType, label: string): unknown[] {
  return [
    ...new Set(parseListItems(text).map((item) => parseInput(schema, readNumber(item), [label]))),
  ]
}
