// Starts a run. Predictors flagged for outcome leakage require confirmation first.
import { nextTick, ref, shallowRef, type Ref } from 'vue'
import type { Flag } from '#core/audit/audit'
import { UserError } from '#core/base/messages'
import { withImputation } from '#core/study/draft-edits'
import { isRowLossNote } from '#core/study/row-loss'
import type { WizardStep } from '#core/study/steps'
import { invokeChannel } from '../../base/bridge'
import { showFailure } from '../../components/notify'
import { commitFocusedField, focusInvalidField } from '../../components/refused-field'
import type { Draft } from '../../draft/draft'
import { excludeColumns } from '../../draft/edit'
import { groupFlagsByStatus, setKnownInTime } from '../../draft/leak-edits'
import { confirmRowLoss } from './confirm-row-loss'

interface Launch {
  busy: Ref<boolean>
  /** Leakage flags awaiting confirmation; empty otherwise. */
  unconfirmedLeaks: Ref<Flag[]>
  run: () => Promise<void>
  runWithLeaks: () => Promise<void>
  runWithoutLeaks: () => Promise<void>
}

export function useLaunch(draft: Draft, goToStep: (step: WizardStep) => unknown): Launch {
  const busy = ref(false)
  const unconfirmedLeaks = shallowRef<Flag[]>([])

  async function run(): Promise<void> {
    commitFocusedField()
    await nextTick()
    if (focusInvalidField(document)) return
    busy.value = true
    await checkAndStart().finally(() => (busy.value = false))
  }

  async function checkAndStart(): Promise<void> {
    await draft.checked()
    const error = draft.error.value
    if (error) {
      await goToStep(error.step)
      return showFailure(new UserError(error.code, error.values))
    }
    const { design } = draft.study.value
    unconfirmedLeaks.value = groupFlagsByStatus(draft.summary.value?.flags, design).inDoubt
    if (unconfirmedLeaks.value.length > 0) return
    const rowLoss = draft.summary.value?.notes.find(isRowLossNote)
    const answer = rowLoss && (await confirmRowLoss(rowLoss))
    if (answer === 'cancel') return
    if (answer === 'impute') {
      draft.patch(withImputation(draft.study.value))
      return checkAndStart()
    }
    const displayedStudy = { ...draft.study.value, candidates: draft.candidates.value }
    await invokeChannel('runs.start', { studyId: draft.id, draft: displayedStudy })
  }

  function runWithLeaks(): Promise<void> {
    setKnownInTime(draft, unconfirmedLeaks.value, true)
    unconfirmedLeaks.value = []
    return run()
  }

  function runWithoutLeaks(): Promise<void> {
    excludeColumns(draft, unconfirmedLeaks.value)
    unconfirmedLeaks.value = []
    return run()
  }

  return {
    busy,
    unconfirmedLeaks,
    run,
    runWithLeaks,
    runWithoutLeaks,
  }
}
