import { ElMessage } from 'element-plus'
import { invokeChannel, onEvent } from '../base/bridge'
import { translateMessage, t } from '../base/i18n'
import { useRunStates } from '../studies/run-states'

function showInfo(message: string): void {
  ElMessage.info({ message, grouping: true, showClose: true, duration: 8000 })
}

/** Shows workspace notifications on any page. */
export function watchWorkspace(): void {
  useRunStates()
  onEvent('workspace.notice', (notice) => showInfo(translateMessage(notice)))
  void invokeChannel('runs.listStates').then((states) => {
    if (states.some(({ status }) => status === 'interrupted')) showInfo(t('workspace.run.toResume'))
  })
}
