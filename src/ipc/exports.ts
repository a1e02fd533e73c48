import { z } from 'zod'
import { figureImageSchema } from '#core/report/figures'
import { textTableSchema } from '#core/report/text-table'
import { defineChannel } from './channel'

const cell = z.union([z.string(), z.number(), z.literal([Infinity, -Infinity]), z.nan()]).nullish()
export type Cell = z.infer<typeof cell>

/** The name of the file that was saved, or null if the user cancelled. */
export type SaveResult = string | null

const name = z.string()

export const fileExports = {
  csv: defineChannel(z.strictObject({ name, rows: z.array(z.array(cell)) })).returns<SaveResult>(),
  figure: defineChannel(figureImageSchema).returns<SaveResult>(),
  xlsx: defineChannel(
    z.strictObject({ name, tables: z.array(textTableSchema) }),
  ).returns<SaveResult>(),
  docx: defineChannel(
    z.strictObject({ name, content: z.instanceof(Uint8Array) }),
  ).returns<SaveResult>(),
}
