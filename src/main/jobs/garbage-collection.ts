import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'

let collect: NodeJS.GCFunction | undefined

/** Only a context that is made after the flag is set has `gc`. */
function getCollector(): NodeJS.GCFunction {
  setFlagsFromString('--expose-gc')
  return (collect ??= runInNewContext('gc') as NodeJS.GCFunction)
}

/** Frees this thread's unreachable arrays now. */
export function collectGarbage(): void {
  getCollector()()
  // Arrays are freed in the background, which the next collection waits for.
  getCollector()({ type: 'minor' })
}

/** Also releases the unused heap. Call it after a thread's last large allocation. */
export function shrinkHeap(): void {
  getCollector()({ type: 'major', flavor: 'last-resort' })
}
