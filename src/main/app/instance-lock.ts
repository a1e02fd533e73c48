// One instance per workspace. Electron reports only that its lock was not acquired, so a marker
// file tests that the directory is writable, and its removal acknowledges a handover.
import { randomUUID } from 'node:crypto'
import * as fs from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { OWNER_ONLY } from '../store/paths'

const MARKER_EXTENSION = '.launch'
const HANDOVER_TIMEOUT_MS = 10_000
const POLL_INTERVAL_MS = 50

export type LockResult = 'acquired' | 'handed-over' | 'locked' | 'unwritable'

/** `requestLock` acquires the lock, or notifies the instance that holds it and returns false. */
export async function lockWorkspace(
  directory: string,
  requestLock: () => boolean,
  timeoutMs = HANDOVER_TIMEOUT_MS,
): Promise<LockResult> {
  const marker = join(directory, randomUUID() + MARKER_EXTENSION)
  try {
    // `fs.access` ignores Windows ACLs, so only a write shows that one is allowed.
    fs.mkdirSync(directory, { recursive: true, mode: OWNER_ONLY.directory })
    fs.writeFileSync(marker, '', { mode: OWNER_ONLY.file })
  } catch (error) {
    // A full disk is reported by the store, and the user must be able to delete data.
    const isDiskFull = /^(ENOSPC|EDQUOT)$/.test(String((error as NodeJS.ErrnoException).code))
    if (!isDiskFull) return 'unwritable'
  }
  try {
    if (requestLock()) return 'acquired'
    for (let elapsedMs = 0; elapsedMs < timeoutMs; elapsedMs += POLL_INTERVAL_MS) {
      if (!fs.existsSync(marker)) return 'handed-over'
      await sleep(POLL_INTERVAL_MS)
    }
    // The other instance may have been quitting.
    return requestLock() ? 'acquired' : 'locked'
  } finally {
    await removeMarker(marker)
  }
}

/** Tells the instances that wait in `lockWorkspace` that this one has taken over. */
export async function acknowledgeHandover(directory: string): Promise<void> {
  const names = await fs.promises.readdir(directory).catch(() => [])
  for (const name of names)
    if (name.endsWith(MARKER_EXTENSION)) await removeMarker(join(directory, name))
}

/** A marker that remains is empty, and the next handover removes it. */
function removeMarker(path: string): Promise<void> {
  return fs.promises.unlink(path).catch(() => {})
}
