// Runs whole studies as a user's script would. GNU time reports their time and peak memory.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { writeSeeded, type SeededTable } from './data-files'
import { withTempDirectory, type Timing } from './harness'

/** `seconds` covers fitting and predicting only. */
export interface StudyTiming extends Timing {
  secondsInAll: number
  megabytes: number
  predictionsHash: string
}

export const ELASTIC_NET = { candidates: [{ model: { method: 'elastic-net' } }] }

export function timeStudy(data: string, study: object, threads?: number): Promise<StudyTiming> {
  return withTempDirectory((directory) => {
    const file = join(directory, 'study.json')
    writeFileSync(file, JSON.stringify({ data, outcome: 'y', ...study }))
    const command = ['npm', 'run', '-s', 'auscult', '--', 'run', file, '--out', directory]
    const flags = threads ? ['--threads', `${threads}`] : []
    const { status, stderr } = spawnSync('time', ['-f', '%e %P %M', ...command, ...flags], {
      encoding: 'utf8',
    })
    if (status !== 0) throw new Error(stderr)
    const [secondsInAll, percentOfCore, kibibytes] = stderr
      .trim()
      .split(/\s/)
      .slice(-3)
      .map(parseFloat)
    const megabytes = Math.round((kibibytes * 1024) / 1e6)
    const { seconds, candidates } = JSON.parse(
      readFileSync(join(directory, 'results.json'), 'utf8'),
    )
    const loss = candidates[0].metrics.logLoss.value.toFixed(3)
    const predictions = readFileSync(join(directory, 'predictions.csv'))
    return {
      seconds,
      secondsInAll,
      megabytes,
      predictionsHash: createHash('sha256').update(predictions).digest('hex'),
      accuracy: `log loss ${loss}; ${secondsInAll} s in all at ${percentOfCore}% of a core, ${megabytes} MB`,
    }
  })
}

export function withSeededFile<Result>(
  table: SeededTable,
  action: (path: string) => Promise<Result>,
) {
  return withTempDirectory((directory) => {
    const path = join(directory, 'data.csv')
    writeSeeded(path, table)
    return action(path)
  })
}

/** At the default threads, with the memory allowed: three times the table, and 500 MB. */
export async function timeWithinBudget(table: SeededTable, study: object): Promise<StudyTiming> {
  const timing = await withSeededFile(table, (path) => timeStudy(path, study))
  const budget = Math.round((3 * 8 * table.rows * (table.columns + 1)) / 1e6 + 500)
  return { ...timing, accuracy: `${timing.accuracy} of ${budget} allowed` }
}

export function formatSize({ rows, columns }: SeededTable): string {
  return `${rows.toLocaleString('en')} × ${columns.toLocaleString('en')}`
}
