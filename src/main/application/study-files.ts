// Exports and imports the study files that the command line runs.
import { basename, dirname, join } from 'node:path'
import { UserError } from '#core/base/messages'
import { parseStudy } from '#core/spec/study'
import type { Translator } from '#core/base/translator'
import type { ExportedStudy } from '#ipc/studies'
import {
  formatStudyFile,
  readStudyFile,
  toRelativePath,
  type OpenedStudy,
} from '../files/study-file'
import { replaceFiles, type FileSet } from '../files/write/atomic'
import { sanitizeFileName } from '../files/write/file-name'
import { getDatasetName } from './dataset-import'
import { drafts, pool, store, loadTable } from './services'
import { loadPreparedTable } from './preparation'
import { listDataPaths, readStudyTables, type StudyTable } from '../files/study-tables'
import { listFileReferences } from '#core/spec/file-references'
import { getFileName } from '#core/prepare/steps/step'

/** Length of the hash prefix that makes an exported data file's name unique. */
const HASH_DIGITS = 8

type DataFile = Omit<OpenedStudy, 'study'> & { isCopy: boolean }

const workers = pool.getTasks()

export async function exportStudy(
  id: number,
  choosePath: (name: string) => Promise<string | null>,
): Promise<ExportedStudy | null> {
  const { datasetId, datasetName, title, study: draft } = await drafts.getStudy(id)
  const { error } = await workers.checkDraft(await loadPreparedTable(datasetId, draft), draft)
  if (error) throw new UserError(error.code, error.values)
  const path = await choosePath(`${title || datasetName}.study`)
  if (path === null) return null

  const study = parseStudy(draft)
  const idByHash = new Map(
    (await store.listDatasets()).map((dataset) => [dataset.hash, dataset.id]),
  )
  const exported = new Map<number, DataFile>()
  await replaceFiles(async (files) => {
    const exportDataset = async (id: number): Promise<DataFile> => {
      const dataFile = exported.get(id) ?? (await stageDataFile(id, dirname(path), files))
      exported.set(id, dataFile)
      return dataFile
    }
    const { dataPath, importOptions } = await exportDataset(datasetId)
    for (const file of listFileReferences(study)) {
      const other = await exportDataset(idByHash.get(file.hash ?? '') as number)
      const data = toRelativePath(path, other.dataPath)
      Object.assign(file, { data, import: other.importOptions, hash: undefined })
    }
    await files.write(path, formatStudyFile(path, { study, dataPath, importOptions }))
  })
  const copies = [...exported.values()].filter(({ isCopy }) => isCopy)
  const dataName = copies.map(({ dataPath }) => basename(dataPath)).join(', ') || null
  return { name: basename(path), dataName }
}

/** Refers to the dataset's source file if that is unchanged, and otherwise writes a copy. */
async function stageDataFile(
  datasetId: number,
  directory: string,
  files: FileSet,
): Promise<DataFile> {
  const { name, origin, hash } = await store.getDataset(datasetId)
  const sourceOptions = await workers.resolveSourceOptions(origin, hash)
  if (origin.path !== null && sourceOptions)
    return { dataPath: origin.path, importOptions: sourceOptions, isCopy: false }
  const dataPath = join(directory, `${sanitizeFileName(name)}-${hash.slice(0, HASH_DIGITS)}.csv`)
  const table = await loadTable(datasetId)
  const importOptions = await files.writeWith(dataPath, (target) =>
    workers.writeTable(table, target),
  )
  return { dataPath, importOptions, isCopy: true }
}

/** Returns the new study's id, or null if `confirmRead` denies. A failure stores nothing. */
export async function openStudy(
  file: string,
  password: string | undefined,
  confirmRead: (dataPath: string) => Promise<boolean>,
  translate: Translator,
): Promise<number | null> {
  const opened = await readStudyFile(file)
  for (const path of listDataPaths(file, opened)) if (!(await confirmRead(path))) return null
  const { study, dataset, otherFiles, otherTables } = await readStudyTables(
    file,
    opened,
    {
      readTable: ({ path }, options) => workers.readTable({ path, password }, options),
      computeDataHash: (table) => workers.computeDataHash(table),
    },
    translate,
  )
  const table = study.prepare
    ? await workers.prepareTable(dataset.table, study.prepare, otherTables)
    : dataset.table
  const { error } = await workers.checkDraft(table, study)
  // A version 1 study can have undecided levels, which the wizard resolves.
  if (error && error.code !== 'wizard.errors.undecidedLevels')
    throw new UserError(error.code, error.values)
  for (const other of otherFiles) await addDataset(other, other.hash)
  for (const other of listFileReferences(study)) other.data = getFileName(other)
  const datasetId = await addDataset(dataset, await workers.computeDataHash(dataset.table))
  return store.addStudy(datasetId, study)
}

function addDataset(
  { table, path, options, settings, notes, questions }: StudyTable,
  hash: string,
): Promise<number> {
  const origin = { path, options, settings, notes, questions }
  return store.addDataset({ name: getDatasetName(path), hash, table, origin })
}
