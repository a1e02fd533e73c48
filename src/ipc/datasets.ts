import { z } from 'zod'
import type { Preview } from '#core/import/imported'
import { importOptionsSchema } from '#core/import/options'
import { passwordSchema } from '#core/import/password'
import type { PendingQuestion } from '#core/import/questions'
import type { MissingnessMap } from '#core/table/missingness'
import type { ColumnProfile } from '#core/table/profile'
import type { ColumnType } from '#core/table/table'
import type { DatasetDependants, DatasetEntry, DatasetOrigin } from '#core/workspace/records'
import type { StudyDraft } from '#core/spec/draft'
import { fileToken } from './app'
import { defineChannel, type ChannelGroup } from './channel'
import type { ColumnLabels } from '#core/table/labels'

export const EXAMPLES = ['breast-cancer', 'obstetric-synthetic', 'colorectal-synthetic'] as const
export type Example = (typeof EXAMPLES)[number]

/** Maximum row count, and column count, of one `getCells` request. */
export const MAX_BLOCK_SIZE = 250

const id = z.int().positive()
const indexSchema = z.int().min(0)
const rangeSchema = z.strictObject({ start: indexSchema, count: indexSchema.max(MAX_BLOCK_SIZE) })

const source = z.union([
  z.strictObject({ token: fileToken }),
  z.strictObject({ text: z.string() }),
  z.strictObject({ example: z.enum(EXAMPLES) }),
  /** The file that a stored dataset came from. */
  z.strictObject({ datasetId: id }),
])
export type DataSource = z.infer<typeof source>

const importRequestSchema = z.strictObject({
  source,
  options: importOptionsSchema.prefault({}),
  password: passwordSchema,
})
export type ImportRequest = z.infer<typeof importRequestSchema>

/** A stored dataset's table, or that of a recent import or preparation preview. */
const tableKey = z.union([
  z.strictObject({ datasetId: id }),
  z.strictObject({ previewId: id }),
  z.strictObject({ preparationId: id }),
])
export type TableKey = z.infer<typeof tableKey>

/** Parallel arrays, since 100,000 small objects are slow to serialize over IPC. */
export interface TableMetadata {
  key: TableKey
  rowCount: number
  names: string[]
  types: ColumnType[]
  labels?: ColumnLabels[]
}

export interface DatasetDetails extends DatasetEntry {
  origin: Omit<DatasetOrigin, 'path'> & { fileName: string | null }
}

export interface FilePreview extends Omit<Preview, 'table'> {
  tableMetadata: TableMetadata
  questions: PendingQuestion[]
}

export interface GridRow {
  /** In the dataset, from 1. */
  rowNumber: number
  /** Null is a missing value. */
  cells: (string | null)[]
}

export interface Missingness {
  map: MissingnessMap
  /** Missing cell count of each column. */
  counts: Int32Array
}

export const datasets = {
  list: defineChannel(z.void()).returns<DatasetEntry[]>(),
  open: defineChannel(id).returns<DatasetDetails & { tableMetadata: TableMetadata }>(),
  getCells: defineChannel(
    z.strictObject({ key: tableKey, rows: rangeSchema, columns: rangeSchema }),
  ).returns<GridRow[]>(),
  profileColumn: defineChannel(
    z.strictObject({ id, column: indexSchema }),
  ).returns<ColumnProfile>(),
  getMissingness: defineChannel(id).returns<Missingness>(),
  rename: defineChannel(z.strictObject({ id, name: z.string().trim().min(1).max(200) })).returns(),
  getDependants: defineChannel(id).returns<DatasetDependants>(),
  delete: defineChannel(id).returns(),

  /** Reads the first rows, or with `readsAllRows` all of them, and stores nothing. */
  preview: defineChannel(
    importRequestSchema.extend({ readsAllRows: z.boolean() }),
  ).returns<FilePreview>(),
  /** Aborts the active preview or import, and discards the cached table. */
  cancel: defineChannel(z.void()).returns(),
  /** Returns the dataset's id. Rejects while a required import question is unanswered. */
  import: defineChannel(importRequestSchema).returns<number>(),
  getExampleStudy: defineChannel(z.enum(EXAMPLES)).returns<StudyDraft>(),
} satisfies ChannelGroup
