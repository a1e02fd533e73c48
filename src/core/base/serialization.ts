// Fitted state is plain data: JSON values and two kinds of typed array, every number finite.
import { z } from 'zod'

export const float64s = z.custom<Float64Array>((value) => value instanceof Float64Array)
export const int32s = z.custom<Int32Array>((value) => value instanceof Int32Array)

export function stringifyPlain(state: unknown): string {
  return JSON.stringify(state, (_key, value: unknown) => {
    if (value instanceof Float64Array) return { $float64: Array.from(value) }
    if (value instanceof Int32Array) return { $int32: Array.from(value) }
    return value
  })
}

export function parsePlain(text: string): unknown {
  return reviveArrays(JSON.parse(text))
}

/** Not a reviver for JSON.parse, which would be called once for every number of every array. */
export function reviveArrays(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map(reviveArrays)
  // JSON writes NaN as null; it must not come back as 0.
  if ('$float64' in value && Array.isArray(value.$float64))
    return Float64Array.from(value.$float64, (cell: unknown) => Number(cell ?? NaN))
  if ('$int32' in value && Array.isArray(value.$int32)) return Int32Array.from(value.$int32)
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, reviveArrays(item)]))
}
