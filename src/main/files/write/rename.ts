import * as fs from 'node:fs'

/** About two seconds in all. */
const RETRY_DELAYS_MS = [10, 20, 50, 100, 200, 400, 600, 600]

const getErrorCode = (error: unknown): string => String((error as NodeJS.ErrnoException).code)

/**
 * Windows refuses to rename a file that a virus scanner or an indexer has open, so retry there.
 * If another program still has it open, the error's code is EBUSY; EPERM means access denied.
 */
export function renameWithRetry(from: string, to: string, delaysMs = RETRY_DELAYS_MS): void {
  for (let attempt = 0; ; attempt++)
    try {
      return fs.renameSync(from, to)
    } catch (error) {
      if (process.platform !== 'win32' || !/^(EPERM|EACCES|EBUSY)$/.test(getErrorCode(error)))
        throw error
      if (attempt === delaysMs.length)
        throw Object.assign(error as Error, {
          code: [from, to].some(isWriteDenied) ? 'EPERM' : 'EBUSY',
        })
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, delaysMs[attempt])
    }
}

/** A rename gives EPERM for both causes, but opening a file that is in use gives EBUSY. */
function isWriteDenied(path: string): boolean {
  try {
    fs.closeSync(fs.openSync(path, 'r+'))
    return false
  } catch (error) {
    return getErrorCode(error) === 'EPERM'
  }
}
