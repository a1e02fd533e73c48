// Output path checks: no input is overwritten, and stale files of an earlier run are reported.
import { mkdtemp, readdir, rmdir, stat } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import { UserError } from '#core/base/messages'
import { DOCUMENT_FORMATS, type DocumentFormat } from '#core/report/paper'
import { toWriteError } from '../files/write/atomic'

export const RESULTS_FILE = 'results.json'
export const PREDICTIONS_FILE = 'predictions.csv'
export const MODEL_EXTENSION = '.auscult'

export function getReportFileName(format: DocumentFormat): string {
  return `report.${format}`
}

/** Compares device and inode, since links and letter case give one file several paths. */
export async function assertNotInput(inputs: string[], outputs: string[]): Promise<void> {
  const inputIdentities = await Promise.all(inputs.map(getFileIdentity))
  for (const path of outputs) {
    const identity = await getFileIdentity(path)
    if (identity && inputIdentities.includes(identity))
      throw new UserError('cli.wouldReplace', { path })
  }
}

/** Fails early if `path` is not writable. The directory need not exist. */
export async function assertWritableDirectory(path: string): Promise<void> {
  try {
    await rmdir(await mkdtemp(join(await findExistingAncestor(resolve(path)), '.auscult-')))
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOTDIR') throw toWriteError(error, path)
    throw new UserError('cli.notAFolder', { path })
  }
}

async function findExistingAncestor(path: string): Promise<string> {
  const isLast = dirname(path) === path || (await getFileIdentity(path)) !== undefined
  return isLast ? path : findExistingAncestor(dirname(path))
}

/** The models and report in the directory that this run did not write. */
export async function listStaleFiles(directory: string, written: string[]): Promise<string[]> {
  const isRunOutput = (file: string): boolean =>
    DOCUMENT_FORMATS.map(getReportFileName).includes(file) || file.endsWith(MODEL_EXTENSION)
  return (await readdir(directory)).filter((file) => isRunOutput(file) && !written.includes(file))
}

async function getFileIdentity(path: string): Promise<string | undefined> {
  const stats = await stat(path, { bigint: true }).catch(() => undefined)
  return stats && `${stats.dev} ${stats.ino}`
}
