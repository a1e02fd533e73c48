import { chmod, realpath, stat, writeFile } from 'node:fs/promises'
import { basename, dirname, resolve } from 'node:path'
import { UserError } from '#core/base/messages'
import type { MessageCode } from '#locales/codes'
import { Staging } from './staging'

/** An iterable is written chunk by chunk, so its total size has no limit. */
export type FileContent = string | Uint8Array | Iterable<string>

const MESSAGE_BY_ERRNO: Record<string, MessageCode | undefined> = {
  EBUSY: 'shell.write.locked',
  ENOENT: 'shell.write.noFolder',
  ENOTDIR: 'shell.write.noFolder',
  EISDIR: 'shell.write.isFolder',
  EACCES: 'shell.write.noPermission',
  EPERM: 'shell.write.noPermission',
  EROFS: 'shell.write.noPermission',
  ENOSPC: 'shell.write.diskFull',
  EFBIG: 'shell.write.diskFull',
  EDQUOT: 'shell.write.diskFull',
  ENAMETOOLONG: 'shell.write.nameTooLong',
}

/** Writes all of `content`, or leaves the existing file unchanged. */
export function writeAtomically(path: string, content: FileContent): Promise<void> {
  return replaceFiles((files) => files.write(path, content))
}

/** Applies every change that `stage` makes to the set, or none. Old and new files never mix. */
export async function replaceFiles<Result>(
  stage: (files: FileSet) => Promise<Result>,
): Promise<Result> {
  const files = new FileSet()
  try {
    const result = await stage(files)
    files.commit()
    return result
  } finally {
    files.close()
  }
}

interface Change {
  /** The unresolved path, for error messages. */
  path: string
  staging: Staging
  name: string
  isRemoval: boolean
}

class FileSet {
  /** By the targets' directory. A link can point into another one. */
  readonly #stagings = new Map<string, Staging>()
  readonly #changes: Change[] = []

  /** Atomic-write packages treat a short write on a nearly full disk as complete. */
  write(path: string, content: FileContent): Promise<void> {
    return this.writeWith(path, async (stagedPath) => {
      // A pipe or a device cannot be flushed.
      await writeFile(stagedPath, content, { flush: stagedPath !== path, mode: 0o600 })
    })
  }

  /** `writeTo` writes the content that is to replace `path`, and may do so on another thread. */
  async writeWith<Result>(
    path: string,
    writeTo: (stagedPath: string) => Promise<Result>,
  ): Promise<Result> {
    try {
      const existing = await stat(path).catch(() => undefined)
      // A pipe or a device, such as /dev/stdout, must not be replaced by a file.
      if (existing && !existing.isFile()) return await writeTo(path)
      const { staging, name } = this.#add(path, await realpath(path).catch(() => path), false)
      const stagedPath = staging.getStagedPath(name)
      const result = await writeTo(stagedPath)
      // Some file systems have no permissions to set.
      await chmod(stagedPath, existing?.mode ?? staging.defaultMode).catch(() => {})
      return result
    } catch (error) {
      if (!(error instanceof UserError)) throw toWriteError(error, path)
      throw new UserError(error.detail.code, { ...error.detail.values, path })
    }
  }

  async remove(path: string): Promise<void> {
    if ((await stat(path).catch(() => undefined))?.isFile())
      withWriteErrors(path, () => this.#add(path, path, true))
  }

  /** Synchronous, so that no signal handler or quit can run between two renames. */
  commit(): void {
    const changes = this.#changes
    const writes = changes.filter(({ isRemoval }) => !isRemoval)
    if (changes.length === 1 && writes.length === 1) {
      const [{ path, staging, name }] = writes
      return withWriteErrors(path, () => staging.commitOne(name))
    }
    const rollbacks: (() => void)[] = []
    try {
      for (const { path, staging, name } of changes)
        withWriteErrors(path, () => staging.displace(name))
      for (const [directory, staging] of this.#stagings) {
        withWriteErrors(directory, () => staging.markCommitted())
        rollbacks.unshift(() => staging.unmarkCommitted())
      }
      // The first file is displaced first and installed last, so it is present only in a whole set.
      for (const { path, staging, name } of writes.toReversed()) {
        withWriteErrors(path, () => staging.install(name))
        rollbacks.unshift(() => staging.uninstall(name))
      }
    } catch (error) {
      for (const rollback of rollbacks) rollback()
      throw error
    }
  }

  /** Restores any displaced file that was not replaced, and removes the temporary ones. */
  close(): void {
    for (const staging of this.#stagings.values()) staging.close()
  }

  #add(path: string, target: string, isRemoval: boolean): Change {
    const directory = dirname(resolve(target))
    const staging = this.#stagings.get(directory) ?? new Staging(directory)
    this.#stagings.set(directory, staging)
    const change = { path, staging, name: basename(target), isRemoval }
    this.#changes.push(change)
    return change
  }
}

export type { FileSet }

function withWriteErrors<Result>(path: string, action: () => Result): Result {
  try {
    return action()
  } catch (error) {
    throw toWriteError(error, path)
  }
}

/** Converts a write error to a `UserError`, or returns it unchanged if it has no message code. */
export function toWriteError(error: unknown, path: string): unknown {
  const code = MESSAGE_BY_ERRNO[(error as NodeJS.ErrnoException).code ?? '']
  return code ? new UserError(code, { path }) : error
}
