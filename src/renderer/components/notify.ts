import { ElMessage } from 'element-plus'
import { serializeError, type Message } from '#core/base/messages'
import type { SaveResult } from '#ipc/exports'
import { translateMessage, t } from '../base/i18n'

export function showSuccess(text: string): void {
  ElMessage.success({ message: text, grouping: true })
}

/** Confirms an export, unless the user cancelled it. */
export function showSaved(name: SaveResult): void {
  if (name !== null) showSuccess(t('shell.saved', { name }))
}

export function showFailure(error: unknown): void {
  const message = translateMessage(toErrorMessage(error))
  ElMessage.error({ message, grouping: true, showClose: true, duration: 15_000 })
}

/** Converts `error` to a message. Also logs unexpected errors to the console, which tests check. */
export function toErrorMessage(error: unknown): Message {
  const cause = serializeError(error)
  if (cause.code === 'common.errors.unexpected')
    reportError(new Error(String(cause.values.cause), { cause: error }))
  return cause
}
