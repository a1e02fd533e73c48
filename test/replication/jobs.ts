// Runs an experiment's jobs on worker threads, and caches their results so that a run can resume.
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Piscina } from 'piscina'
import { writeAtomically } from '#main/files/write/atomic'

/** `job` is an export of the module at `moduleUrl`, from plain JSON to plain JSON. */
export type Compute = <Input, Output>(
  moduleUrl: string,
  job: (input: Input) => Promise<Output>,
  input: Input,
) => Promise<Output>

export function startJobs(options: { threads: number; cacheDirectory: string; resume: boolean }) {
  const { threads, cacheDirectory, resume } = options
  const pool = new Piscina({ minThreads: 0, maxThreads: threads, idleTimeout: 10_000 })
  mkdirSync(cacheDirectory, { recursive: true })
  const jobCounts = { given: 0, done: 0 }

  const compute: Compute = async (filename, { name }, input) => {
    const digest = createHash('sha256').update(JSON.stringify(input)).digest('hex').slice(0, 24)
    const file = join(cacheDirectory, `${name}-${digest}.json`)
    if (resume && existsSync(file)) return JSON.parse(readFileSync(file, 'utf8'))
    jobCounts.given++
    const output = await pool.run(input, { filename, name })
    await writeAtomically(file, JSON.stringify(output))
    if (++jobCounts.done % 25 === 0) console.error(`${jobCounts.done} of ${jobCounts.given} jobs`)
    return output
  }
  return { compute, close: () => pool.destroy() }
}

/** Calls `work`, and returns its result and this thread's CPU time in seconds. */
export function measureDuration<Result>(work: () => Result): [Result, number] {
  const before = process.threadCpuUsage()
  const result = work()
  const { user, system } = process.threadCpuUsage(before)
  return [result, (user + system) / 1e6]
}
