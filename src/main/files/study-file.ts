import { dirname, relative, resolve, sep } from 'node:path'
import { UserError } from '#core/base/messages'
import { parseStudyFile, STUDY_FILE_VERSION, type Study, type StudyFile } from '#core/spec/study'
import { decodeChunks, detectEncoding } from './read/decode'
import { readBytes } from './read/file-bytes'
import { openFileChunks } from './read/file-chunks'

export interface OpenedStudy {
  study: Study
  dataPath: string
  importOptions: StudyFile['import']
}

export async function readStudyFile(path: string): Promise<OpenedStudy> {
  const file = await readBytes(path)
  const text = [...decodeChunks(openFileChunks(file), detectEncoding(file.bytes))].join('')
  let json: unknown
  try {
    json = JSON.parse(text)
  } catch (error) {
    throw new UserError('study.errors.notJson', { path, cause: (error as SyntaxError).message })
  }
  const { version: _version, data, import: importOptions, ...study } = parseStudyFile(json)
  return { study, dataPath: resolve(dirname(path), data), importOptions }
}

/** The text of a study file that is to be saved at `path`. */
export function formatStudyFile(path: string, opened: OpenedStudy): string {
  const file: StudyFile = {
    version: STUDY_FILE_VERSION,
    data: toRelativePath(path, opened.dataPath),
    import: opened.importOptions,
    ...opened.study,
  }
  return `${JSON.stringify(file, null, 2)}\n`
}

/** With forward slashes, which every system reads. */
export function toRelativePath(studyFile: string, dataPath: string): string {
  return relative(dirname(studyFile), dataPath).replaceAll(sep, '/')
}
