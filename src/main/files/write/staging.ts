// A private directory beside the targets, in which new files are completed before they replace any.
// It is removed on success, failure and exit. After a kill, the next write there recovers it.
import { createHash, randomBytes } from 'node:crypto'
import * as fs from 'node:fs'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { renameWithRetry } from './rename'

const HOST_ID = createHash('sha256').update(hostname()).digest('hex').slice(0, 8)
const NAME_PATTERN = /^auscult-(?<hostId>[\da-f]{8})-(?<pid>\d+)-[\da-f]{8}\.part$/
/** Past this age a directory is abandoned, even if its host is another or its pid is in use. */
const MAX_AGE_MS = 24 * 60 * 60 * 1000

// Subdirectories. STAGED is renamed to COMMITTED once every old file is in REPLACED.
const STAGED = 'staged'
const COMMITTED = 'committed'
const REPLACED = 'replaced'

const openStagings = new Set<Staging>()
process.on('exit', () => openStagings.forEach((staging) => staging.close()))

export class Staging {
  readonly #directory: string
  readonly #path: string
  /** The permissions that the umask gives a new file. */
  readonly defaultMode: number

  /** `directory` is the one that holds the targets. */
  constructor(directory: string) {
    recoverAbandonedStagings(directory)
    const name = `auscult-${HOST_ID}-${process.pid}-${randomBytes(4).toString('hex')}.part`
    this.#directory = directory
    this.#path = join(directory, name)
    fs.mkdirSync(this.#path, { mode: 0o700 })
    openStagings.add(this)
    try {
      for (const child of [STAGED, REPLACED]) fs.mkdirSync(join(this.#path, child))
      this.defaultMode = fs.statSync(join(this.#path, STAGED)).mode & 0o666
    } catch (error) {
      this.close()
      throw error
    }
  }

  getStagedPath(name: string): string {
    return join(this.#path, STAGED, name)
  }

  /** Replaces one target in a single atomic rename. */
  commitOne(name: string): void {
    renameWithRetry(this.getStagedPath(name), join(this.#directory, name))
  }

  /** Phase 1 of replacing several targets: moves an old file out of the directory. */
  displace(name: string): void {
    const target = join(this.#directory, name)
    if (exists(target)) renameWithRetry(target, join(this.#path, REPLACED, name))
  }

  /** From here on, recovery installs the new files instead of restoring the old ones. */
  markCommitted(): void {
    renameWithRetry(join(this.#path, STAGED), join(this.#path, COMMITTED))
  }

  /** Phase 2: moves a new file into the directory. */
  install(name: string): void {
    renameWithRetry(join(this.#path, COMMITTED, name), join(this.#directory, name))
  }

  uninstall(name: string): void {
    renameWithRetry(join(this.#directory, name), join(this.#path, COMMITTED, name))
  }

  unmarkCommitted(): void {
    renameWithRetry(join(this.#path, COMMITTED), join(this.#path, STAGED))
  }

  close(): void {
    openStagings.delete(this)
    recoverStaging(this.#directory, this.#path)
  }
}

/** Recovers and removes this user's staging directories whose process has ended. */
export function recoverAbandonedStagings(directory: string): void {
  for (const name of listNames(directory)) {
    const owner = NAME_PATTERN.exec(name)?.groups
    const path = join(directory, name)
    const stats = owner && fs.lstatSync(path, { throwIfNoEntry: false })
    if (!stats?.isDirectory() || stats.uid !== (process.geteuid?.() ?? stats.uid)) continue
    const hasEnded = owner?.hostId === HOST_ID && !isRunning(Number(owner.pid))
    if (hasEnded || Date.now() - stats.mtimeMs > MAX_AGE_MS) recoverStaging(directory, path)
  }
}

/** Leaves `directory` with the whole old set or the whole new one, then removes `path`. */
function recoverStaging(directory: string, path: string): void {
  try {
    const isCommitted = exists(join(path, COMMITTED))
    const source = join(path, isCommitted ? COMMITTED : REPLACED)
    for (const name of listNames(source))
      if (!exists(join(directory, name))) renameWithRetry(join(source, name), join(directory, name))
    // First, or a kill during the removal could leave old files that look uncommitted.
    fs.rmSync(join(path, REPLACED), { recursive: true, force: true })
    fs.rmSync(path, { recursive: true, force: true, maxRetries: 3 })
  } catch {
    // The directory stays private, and a later sweep retries. The write's own error matters more.
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH'
  }
}

/** Empty if `directory` is missing or may not be listed. */
function listNames(directory: string): string[] {
  try {
    return fs.readdirSync(directory)
  } catch {
    return []
  }
}

function exists(path: string): boolean {
  return fs.lstatSync(path, { throwIfNoEntry: false }) !== undefined
}
