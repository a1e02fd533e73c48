import { ElMessageBox } from 'element-plus'
import type { VNode } from 'vue'
import { MAX_NAME_LENGTH } from '#core/workspace/distinct-names'
import { t } from '../base/i18n'

interface ConfirmOptions {
  title: string
  /** What will happen, and what will be lost. */
  text: string | VNode
  /** The verb on the button. */
  action: string
  danger?: boolean
}

export function confirmAction({ title, text, action, danger }: ConfirmOptions): Promise<boolean> {
  return ElMessageBox.confirm(text, title, {
    confirmButtonText: action,
    cancelButtonText: t('shell.cancel'),
    confirmButtonType: danger ? 'danger' : 'primary',
    // No autofocus on destructive actions, so an accidental Enter cannot confirm them.
    autofocus: !danger,
    showClose: false,
  }).then(
    () => true,
    () => false,
  )
}

/** The new name, trimmed, or null if the user cancelled. */
export function promptForName(current: string, title = t('shell.rename')): Promise<string | null> {
  return ElMessageBox.prompt(t('shell.nameLabel'), title, {
    inputValue: current,
    inputValidator: (name) =>
      (name.trim() !== '' && name.trim().length <= MAX_NAME_LENGTH) ||
      t('shell.nameNeeded', { most: MAX_NAME_LENGTH }),
    confirmButtonText: title,
    cancelButtonText: t('shell.cancel'),
    showClose: false,
  }).then(
    ({ value }) => value.trim(),
    () => null,
  )
}

/** A workbook's password, or null if the user cancelled. */
export function promptForPassword(text: string): Promise<string | null> {
  return ElMessageBox.prompt(text, t('files.password.label'), {
    inputType: 'password',
    confirmButtonText: t('files.password.submit'),
    cancelButtonText: t('shell.cancel'),
    showClose: false,
  }).then(
    ({ value }) => value ?? '',
    () => null,
  )
}
