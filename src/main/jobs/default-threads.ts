import { availableParallelism } from 'node:os'

/** More threads would exceed a run's memory budget for any table size. */
const MAX_THREADS = 6

export const DEFAULT_THREADS = Math.min(availableParallelism(), MAX_THREADS)
