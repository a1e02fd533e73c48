import { z } from 'zod'
import type { PreprocessPreview } from '#core/previews/preprocess'
import type { DraftCheck } from '#core/previews/check-draft'
import type { LevelCount, TableSchema } from '#core/study/table-schema'
import { draftKeysSchema, studySchema } from '#core/spec/study'
import type { StoredStudy, StudyEntry } from '#core/workspace/records'
import { passwordSchema } from '#core/import/password'
import type { StudyDraft } from '#core/spec/draft'
import { fileToken } from './app'
import { defineChannel, type ChannelGroup } from './channel'
import { tableSourceSchema } from './prepare'

/** Accepts out-of-range values; `check` and every run validate the draft in full. */
export const draftSchema = z
  .partialRecord(draftKeysSchema.keyof(), z.unknown())
  .refine(({ title }) => studySchema.shape.title.safeParse(title).success)
  .transform((draft) => draft as StudyDraft)

const draftRequestSchema = z.strictObject({ datasetId: z.int(), study: draftSchema })

export interface ExportedStudy {
  name: string
  /** Name of the exported data file, or null if the study refers to the source file. */
  dataName: string | null
}

export const studies = {
  list: defineChannel(z.void()).returns<StudyEntry[]>(),
  get: defineChannel(z.int()).returns<StoredStudy>(),
  /** Returns its id. Without `study`, it starts from the defaults for that dataset. */
  create: defineChannel(draftRequestSchema.partial({ study: true })).returns<number>(),
  update: defineChannel(z.strictObject({ id: z.int(), study: draftSchema })).returns(),
  delete: defineChannel(z.int()).returns(),
  getTableSchema: defineChannel(tableSourceSchema).returns<TableSchema>(),
  check: defineChannel(draftRequestSchema).returns<DraftCheck>(),
  countLevels: defineChannel(tableSourceSchema.extend({ column: z.string() })).returns<
    LevelCount[] | null
  >(),
  preview: defineChannel(
    draftRequestSchema.extend({ column: z.string() }),
  ).returns<PreprocessPreview>(),
  /** Null if the user cancelled. */
  export: defineChannel(z.int()).returns<ExportedStudy | null>(),
  /** Imports a study file and its data, and returns the study's id. Null if the user cancelled. */
  open: defineChannel(z.strictObject({ token: fileToken, password: passwordSchema })).returns<
    number | null
  >(),
} satisfies ChannelGroup
