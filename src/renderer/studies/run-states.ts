// State of each study's latest run. A store, because runs continue across navigation.
import { defineStore } from 'pinia'
import { shallowReactive } from 'vue'
import { useRouter } from 'vue-router'
import { UserError } from '#core/base/messages'
import type { RunState } from '#core/run/progress'
import { invokeChannel, onEvent } from '../base/bridge'
import { showFailure, showSuccess } from '../components/notify'
import { translateMessage, t } from '../base/i18n'

export const useRunStates = defineStore('runStates', () => {
  const router = useRouter()
  const states = shallowReactive(new Map<number, RunState>())

  onEvent('runs.changed', (state) => {
    states.set(state.studyId, state)
    const { path } = router.currentRoute.value
    if (path === `/studies/${state.studyId}`) {
      if (state.status === 'done') void router.push(`/runs/${state.runId}`)
    } else if (state.status === 'done') showSuccess(t('wizard.run.finished'))
    else if (state.status === 'failed' && path !== '/studies')
      showFailure(new UserError('wizard.run.failed', { cause: translateMessage(state.cause) }))
    else if (state.status === 'unsaved' && path !== '/studies')
      showFailure(
        new UserError('workspace.run.unsavedElsewhere', { cause: translateMessage(state.cause) }),
      )
  })
  void invokeChannel('runs.listStates').then((initialStates) => {
    for (const state of initialStates)
      if (!states.has(state.studyId)) states.set(state.studyId, state)
  })

  /** Clears a finished run's state, which is stale once the study changes. */
  function clearFinishedState(studyId: number): void {
    const status = states.get(studyId)?.status
    if (status === 'done' || status === 'failed' || status === 'cancelled') states.delete(studyId)
  }

  return { states, forgetEnding: clearFinishedState }
})

export function isRunActive(state: RunState | undefined): boolean {
  return state?.status === 'waiting' || state?.status === 'running'
}
