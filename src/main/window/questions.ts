import { app, dialog } from 'electron'
import type { MessageCode } from '#locales/codes'
import { getMainWindow } from './main-window'
import { translateCode } from './preferences'

/** Shows a native dialog, which needs no renderer. The last of `answers` is default and cancel. */
export async function showQuestionDialog<Answer extends MessageCode>(
  title: MessageCode,
  detail: string,
  answers: Answer[],
): Promise<Answer> {
  const { response } = await dialog.showMessageBox(getMainWindow(), {
    type: 'warning',
    title: app.name,
    message: translateCode(title),
    detail,
    buttons: answers.map((answer) => translateCode(answer)),
    defaultId: answers.length - 1,
    cancelId: answers.length - 1,
    noLink: true,
  })
  return answers[response]
}
