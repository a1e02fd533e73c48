// The CSV tables that `run` writes at full precision.
import { mkdir } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { toWriteError, type FileSet } from '../files/write/atomic'

const TABLE_DIRECTORY = 'tables'

/** Every table that a run can have, relative to the output directory. */
export const TABLE_PATHS = ['baseline.csv', 'baseline-split.csv', 'regression.csv'].map((name) =>
  join(TABLE_DIRECTORY, name),
)

/** `tables` is by file name. An earlier run's table that this run lacks is removed. */
export async function stageTables(
  files: FileSet,
  outputDirectory: string,
  tables: Record<string, string | undefined>,
): Promise<void> {
  const directory = join(outputDirectory, TABLE_DIRECTORY)
  await mkdir(directory, { recursive: true }).catch((error: unknown) => {
    throw toWriteError(error, directory)
  })
  for (const path of TABLE_PATHS) {
    const text = tables[basename(path)]
    const target = join(outputDirectory, path)
    await (text === undefined ? files.remove(target) : files.write(target, text))
  }
}
