import { basename } from 'node:path'
import { DEFAULT_THREADS } from './default-threads'
import { WorkerPool } from './worker-pool'
import type { WorkerTasks } from './worker'
import workerFile from './worker?modulePath'

export type Pool = WorkerPool<WorkerTasks>

/** The name of the workers' file holds a hash of their code. */
export const WORKER_BUILD = basename(workerFile)

/** Not used for fits, so that imports, previews and scoring are never queued behind a run. */
const RESERVED_THREADS = 2
/** Well below the 4 GiB that all threads share, so that only the faulty worker crashes. */
const WORKER_HEAP_MB = 2048
/** The default lets every thread grow by 70 MB of short-lived objects, and is no faster. */
const WORKER_YOUNG_GENERATION_MB = 12

export function createPool(threads = DEFAULT_THREADS): Pool {
  return new WorkerPool({
    filename: workerFile,
    minThreads: threads,
    maxThreads: threads + RESERVED_THREADS,
    idleTimeout: 30_000,
    resourceLimits: {
      maxOldGenerationSizeMb: WORKER_HEAP_MB,
      maxYoungGenerationSizeMb: WORKER_YOUNG_GENERATION_MB,
    },
  })
}
