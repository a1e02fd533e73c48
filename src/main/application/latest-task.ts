/** Starting a new task aborts the previous one. */
export class LatestTask {
  #controller = new AbortController()

  start(): AbortSignal {
    this.cancel()
    this.#controller = new AbortController()
    return this.#controller.signal
  }

  cancel(): void {
    this.#controller.abort()
  }
}
