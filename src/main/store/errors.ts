// Classifies storage errors.
import { UserError } from '#core/base/messages'

/** Stored data failed a checksum, size or integrity check. */
export class CorruptionError extends Error {}

const getErrorCode = (error: unknown): string => String((error as { code?: unknown }).code)

export function isCorruptionError(error: unknown): boolean {
  // Only JSON that the store itself wrote is parsed here.
  if (error instanceof CorruptionError || error instanceof SyntaxError) return true
  return /^SQLITE_(CORRUPT|NOTADB)/.test(getErrorCode(error))
}

export function isDiskFullError(error: unknown): boolean {
  return /^(SQLITE_FULL|SQLITE_IOERR_(WRITE|SHMSIZE)|ENOSPC|EDQUOT|EFBIG)$/.test(
    getErrorCode(error),
  )
}

/** Converts a store error to a `UserError`, or returns it unchanged if it has no message code. */
export function toStorageError(error: unknown, path: string): unknown {
  if (isCorruptionError(error)) return new UserError('run.workspace.damaged', { path })
  if (isDiskFullError(error)) return new UserError('run.workspace.full', { path })
  // The parent row was deleted while the new row was being computed.
  if (getErrorCode(error) === 'SQLITE_CONSTRAINT_FOREIGNKEY')
    return new UserError('run.workspace.gone')
  if (/^(SQLITE_BUSY|EBUSY)/.test(getErrorCode(error)))
    return new UserError('run.workspace.inUse', { path })
  if (
    /^(SQLITE_(IOERR|READONLY|CANTOPEN)|EACCES|EPERM|EROFS|ENOTDIR|EEXIST)/.test(
      getErrorCode(error),
    )
  )
    return new UserError('run.workspace.notWritable', { path })
  return error
}
