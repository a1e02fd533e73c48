// The current import: previews, which store nothing, and then the import itself.
import { basename, join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { app } from 'electron'
import type { ImportedTable, ImportSource, Preview } from '#core/import/imported'
import { needsAnswer, listPendingQuestions } from '#core/import/questions'
import { createMessage, UserError } from '#core/base/messages'
import type { Translator } from '#core/base/translator'
import type { StudyDraft } from '#core/spec/draft'
import type { Table } from '#core/table/table'
import type {
  DataSource,
  Example,
  FilePreview,
  ImportRequest,
  TableKey,
  TableMetadata,
} from '#ipc/datasets'
import { LatestTask } from './latest-task'
import { cacheTable, pool, store } from './services'
import { readStudyFile } from '../files/study-file'
import { resolveFileToken } from './file-tokens'
import { listColumnLabels, toLabelsField } from '#core/table/labels'

/** Cached so that the stored table equals the previewed one, and the file is parsed once. */
let cachedPreview: { id: number; request: ImportRequest; preview: Preview } | undefined
let previewCount = 0
const currentTask = new LatestTask()

export async function loadExampleStudy(example: Example): Promise<StudyDraft> {
  return (await readStudyFile(getExamplePath(example, 'study.json'))).study
}

function getExamplePath(example: Example, extension: string): string {
  return join(app.getAppPath(), 'resources', 'examples', `${example}.${extension}`)
}

export function getTableMetadata(key: TableKey, table: Table): TableMetadata {
  const { rowCount, columns } = table
  const names = columns.map(({ name }) => name)
  return {
    key,
    rowCount,
    names,
    types: columns.map(({ type }) => type),
    ...toLabelsField(listColumnLabels(table)),
  }
}

/** Undefined once a newer preview has replaced it. */
export function getPreviewedTable(previewId: number): Table | undefined {
  return cachedPreview?.id === previewId ? cachedPreview.preview.table : undefined
}

export function cancelImport(): void {
  currentTask.cancel()
  cachedPreview = undefined
}

export async function previewImport(
  request: ImportRequest,
  readsAllRows: boolean,
): Promise<FilePreview> {
  const tasks = pool.getTasks(currentTask.start())
  const source = await resolveSource(request)
  const lines = cachedPreview?.preview.lines ?? []
  const preview: Preview = readsAllRows
    ? { ...(await tasks.readTable(source, request.options)), lines, isComplete: true }
    : await tasks.previewTable(source, request.options)
  cachedPreview = { id: ++previewCount, request, preview }
  const { table, questions, ...rest } = preview
  const tableMetadata = getTableMetadata({ previewId: cachedPreview.id }, table)
  return { ...rest, tableMetadata, questions: listPendingQuestions(questions) }
}

export async function importDataset(
  request: ImportRequest,
  translate: Translator,
): Promise<number> {
  const signal = currentTask.start()
  const tasks = pool.getTasks(signal)
  const { options } = request
  const source = await resolveSource(request)
  const { table, settings, notes, questions } =
    findCachedTable(request) ?? (await tasks.readTable(source, options))
  const unanswered = questions.find(needsAnswer)
  if (unanswered) throw new UserError(unanswered.code, unanswered.values)

  const hash = await tasks.computeDataHash(table)
  const isNew = (await store.listDatasets()).every((dataset) => dataset.hash !== hash)
  const path = 'path' in source ? source.path : null
  const origin = { path, options, settings, notes, questions }
  const name = getSourceName(request.source, path, translate)
  const id = await store.addDataset({ name, hash, table, origin })
  // A store write cannot be aborted, so a cancelled import is rolled back.
  if (signal.aborted) {
    if (isNew) await store.deleteDataset(id)
    throw new UserError('run.errors.cancelled')
  }
  cachedPreview = undefined
  cacheTable(id, table)
  return id
}

function findCachedTable(request: ImportRequest): ImportedTable | undefined {
  if (!cachedPreview || !isDeepStrictEqual(cachedPreview.request, request)) return undefined
  const { preview } = cachedPreview
  return preview.isComplete && !preview.error ? preview : undefined
}

async function resolveSource({ source, password }: ImportRequest): Promise<ImportSource> {
  if ('text' in source) return source
  if ('token' in source) return { path: resolveFileToken(source.token), password }
  if ('example' in source) return { path: getExamplePath(source.example, 'csv') }
  const { path } = (await store.getDataset(source.datasetId)).origin
  if (path === null) throw new UserError('data.errors.pasted')
  return { path, password }
}

function getSourceName(source: DataSource, path: string | null, translate: Translator): string {
  if ('example' in source) return translate(createMessage(`data.examples.${source.example}.name`))
  return path === null ? translate(createMessage('data.paste.name')) : getDatasetName(path)
}

export function getDatasetName(path: string): string {
  return basename(path).replace(/(?<=.)\.(csv|tsv|txt|xlsx?|z?sav|dta)(\.gz)?$/i, '')
}
