import { Piscina } from 'piscina'
import { UserError } from '#core/base/messages'
import type { Call, Reply, Tasks } from './protocol'
import { packIfWideTable } from './wide-tables'

/** The asynchronous proxy type of a worker's tasks. */
export type Remote<T extends Tasks> = {
  [Name in keyof T]: (...args: Parameters<T[Name]>) => Promise<Awaited<ReturnType<T[Name]>>>
}

type PoolOptions = ConstructorParameters<typeof Piscina>[0]

export class WorkerPool<T extends Tasks> {
  readonly #pool: Piscina<Call, Reply>

  constructor(options: PoolOptions) {
    // By default, piscina moves a task that finds no free worker to the back of its queue.
    this.#pool = new Piscina({ ...options, stricterFIFO: true })
    // A worker that crashes while idle is replaced, and has no task to reject.
    this.#pool.on('error', () => {})
  }

  /** Aborting `signal` terminates the threads that run these tasks, even inside a loop. */
  getTasks(signal?: AbortSignal): Remote<T> {
    const call =
      (name: string) =>
      (...args: unknown[]) =>
        this.#call({ name, args: args.map(packIfWideTable) }, signal)
    return new Proxy({} as Remote<T>, {
      // Without this, awaiting a promise of the proxy would call a task named "then".
      get: (_target, name) =>
        typeof name === 'string' && name !== 'then' ? call(name) : undefined,
    })
  }

  close(): Promise<void> {
    return this.#pool.destroy()
  }

  async #call(call: Call, signal?: AbortSignal): Promise<unknown> {
    const reply = await this.#pool.run(call, { signal }).catch((error: NodeJS.ErrnoException) => {
      if (signal?.aborted) throw new UserError('run.errors.cancelled')
      if (error.code === 'ERR_WORKER_OUT_OF_MEMORY') throw new UserError('run.errors.outOfMemory')
      throw new UserError('run.errors.workerDied', { cause: error.message })
    })
    if ('value' in reply) return reply.value
    const { failure, frames } = reply
    throw Object.assign(new UserError(failure.code, failure.values), { stack: frames })
  }
}
