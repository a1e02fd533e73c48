import { lstat, mkdir, readdir } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { app, dialog, type FileFilter } from 'electron'
import type { OpenKind } from '#ipc/app'
import type { SaveResult } from '#ipc/exports'
import {
  replaceFiles,
  toWriteError,
  writeAtomically,
  type FileContent,
} from '../files/write/atomic'
import { getDocumentsDirectory } from '../base/user-directories'
import { createUniqueFileNames, sanitizeFileName } from '../files/write/file-name'
import { BACKUP_EXTENSION } from '../store/paths'
import { getMainWindow } from './main-window'
import { translateCode } from './preferences'
import { showQuestionDialog } from './questions'
import { saveSettings, getSettings } from './settings'

const EXTENSIONS = {
  table: ['csv', 'tsv', 'txt', 'xlsx', 'xls', 'sav', 'zsav', 'dta', 'gz'],
  study: ['json'],
  model: ['auscult'],
  backup: [BACKUP_EXTENSION],
  csv: ['csv'],
  json: ['json'],
  xlsx: ['xlsx'],
  svg: ['svg'],
  png: ['png'],
  tiff: ['tiff', 'tif'],
  pdf: ['pdf'],
  docx: ['docx'],
  html: ['html'],
}
type FileKind = keyof typeof EXTENSIONS
type SaveKind = Exclude<FileKind, 'table'>

/** The path that the user chose, or null if they cancelled. */
export async function chooseFile(kind: OpenKind | 'backup'): Promise<string | null> {
  const { canceled, filePaths } = await dialog.showOpenDialog(getMainWindow(), {
    defaultPath: getSettings().openFolder ?? getDocumentsDirectory(app),
    filters: [
      createFileFilter(kind),
      { name: translateCode('shell.fileKinds.all'), extensions: ['*'] },
    ],
    properties: ['openFile', 'dontAddToRecent'],
  })
  if (canceled) return null
  saveSettings({ openFolder: dirname(filePaths[0]) })
  return filePaths[0]
}

/** The path that the user chose, or null. `name` is any text, proposed as the file's name. */
export async function chooseSavePath(kind: SaveKind, name: string): Promise<string | null> {
  const directory = getSettings().saveFolder ?? getDocumentsDirectory(app)
  const { canceled, filePath } = await dialog.showSaveDialog(getMainWindow(), {
    defaultPath: join(directory, `${sanitizeFileName(name)}.${EXTENSIONS[kind][0]}`),
    filters: [createFileFilter(kind)],
    properties: ['createDirectory', 'showOverwriteConfirmation', 'dontAddToRecent'],
  })
  if (canceled) return null
  saveSettings({ saveFolder: dirname(filePath) })
  return filePath
}

/** Shows the save dialog, and calls `createContent` only if the user chooses a path. */
export async function saveAs(
  kind: SaveKind,
  name: string,
  createContent: () => FileContent | Promise<FileContent>,
): Promise<SaveResult> {
  const path = await chooseSavePath(kind, name)
  if (path === null) return null
  await writeAtomically(path, await createContent())
  return basename(path)
}

/** Asks for a parent directory, and saves the files in a new directory there, replacing nothing. */
export async function saveInNewDirectory(
  kind: SaveKind,
  name: string,
  createFiles: () => Promise<{ name: string; content: FileContent }[]>,
): Promise<SaveResult> {
  const { canceled, filePaths } = await dialog.showOpenDialog(getMainWindow(), {
    title: translateCode('exports.chooseDirectory'),
    defaultPath: getSettings().saveFolder ?? getDocumentsDirectory(app),
    properties: ['openDirectory', 'createDirectory', 'dontAddToRecent'],
  })
  if (canceled) return null
  const [parent] = filePaths
  saveSettings({ saveFolder: parent })
  const contents = await createFiles()
  const directoryName = createUniqueFileNames([...(await readdir(parent)), name]).at(-1) as string
  const directory = join(parent, directoryName)
  await mkdir(directory).catch((error: unknown) => {
    throw toWriteError(error, directory)
  })
  await replaceFiles(async (files) => {
    for (const { name, content } of contents)
      await files.write(
        join(directory, `${sanitizeFileName(name)}.${EXTENSIONS[kind][0]}`),
        content,
      )
  })
  return directoryName
}

/**
 * An untrusted study file can name any `path`, even a network one. Only a non-link in the directory
 * of `studyFile` is read without confirmation.
 */
export async function confirmDataAccess(studyFile: string, path: string): Promise<boolean> {
  if (dirname(path) === dirname(studyFile) && !(await isLink(path))) return true
  const detail = translateCode('shell.studyData.detail', { path })
  const answer = await showQuestionDialog('shell.studyData.question', detail, [
    'shell.studyData.read',
    'shell.cancel',
  ])
  return answer !== 'shell.cancel'
}

function isLink(path: string): Promise<boolean> {
  return lstat(path).then(
    (stats) => stats.isSymbolicLink(),
    () => false,
  )
}

function createFileFilter(kind: FileKind): FileFilter {
  return { name: translateCode(`shell.fileKinds.${kind}`), extensions: EXTENSIONS[kind] }
}
