// The state of the preparation screen: the steps, the one being edited, and what the grid shows.
import { refDebounced, useManualRefHistory } from '@vueuse/core'
import { computed, ref, shallowRef, toRaw, watch, type ComputedRef, type Ref } from 'vue'
import { stepSchema, type Step } from '#core/prepare/spec'
import type { PreparationPreview } from '#ipc/prepare'
import { invokeChannel } from '../base/bridge'
import { useLoaded, type AsyncState } from '../components/use-loaded'

const MAX_UNDO_STEPS = 100
const TYPING_DELAY_MS = 120

interface StepEdit {
  index: number
  isNew: boolean
  /** It may be incomplete. */
  step: Step
}

interface Preparation extends Pick<
  ReturnType<typeof useManualRefHistory>,
  'canUndo' | 'canRedo' | 'undo' | 'redo'
> {
  steps: Ref<Step[]>
  edit: Ref<StepEdit | null>
  selectedIndex: Ref<number | null>
  /** The step being edited, once its required fields are filled in. */
  completeStep: ComputedRef<Step | undefined>
  /** For the grid, with the steps that it shows. */
  preview: AsyncState<PreparationPreview & { steps: Step[] }>
  /** The latest preview of all `steps`. */
  fullPreview: Ref<PreparationPreview | undefined>
  setSteps: (steps: Step[]) => void
  addStep: (step: Step) => void
  patchStep: (change: Partial<Step>) => void
  applyEdit: () => Promise<void>
}

export function usePreparation(datasetId: number, initialSteps: Step[]): Preparation {
  const steps = shallowRef(initialSteps)
  const { commit, canUndo, canRedo, undo, redo } = useManualRefHistory(steps, {
    capacity: MAX_UNDO_STEPS,
  })
  const edit = shallowRef<StepEdit | null>(null)
  const selectedIndex = ref<number | null>(null)
  const fullPreview = shallowRef<PreparationPreview>()
  const completeStep = computed(() => stepSchema.safeParse(edit.value?.step).data)

  const shownSteps = computed(() => {
    if (edit.value) return steps.value.slice(0, edit.value.index).concat(completeStep.value ?? [])
    return selectedIndex.value === null
      ? steps.value
      : steps.value.slice(0, selectedIndex.value + 1)
  })
  const debouncedSteps = refDebounced(shownSteps, () => (edit.value ? TYPING_DELAY_MS : 0))
  const preview = useLoaded(
    () => debouncedSteps.value,
    async (prepare) => {
      const response = await invokeChannel('prepare.preview', { datasetId, prepare })
      if (toRaw(prepare) === steps.value) fullPreview.value = response
      return { ...response, steps: prepare }
    },
    { keep: true },
  )
  watch(
    steps,
    () => {
      edit.value = selectedIndex.value = null
      fullPreview.value = undefined
    },
    { flush: 'sync' },
  )

  function setSteps(next: Step[]): void {
    steps.value = next
    commit()
  }

  /** Appended rows must go through every other step, so an append goes before those. */
  function addStep(step: Step): void {
    const firstOtherIndex = steps.value.findIndex((other) => other.step !== 'append')
    const lastIndex = fullPreview.value?.reports.length ?? steps.value.length
    const index = step.step === 'append' && firstOtherIndex >= 0 ? firstOtherIndex : lastIndex
    edit.value = { index, isNew: true, step }
  }

  function patchStep(change: Partial<Step>): void {
    if (!edit.value) return
    const entries = Object.entries({ ...edit.value.step, ...change })
    const step = Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Step
    edit.value = { ...edit.value, step }
  }

  /** A step with an error stays in its form, which shows that error. */
  async function applyEdit(): Promise<void> {
    const [submitted, step] = [edit.value, completeStep.value]
    if (!submitted || !step) return
    const { error } = await invokeChannel('prepare.preview', {
      datasetId,
      prepare: shownSteps.value,
    })
    if (!error && edit.value === submitted)
      setSteps(steps.value.toSpliced(submitted.index, submitted.isNew ? 0 : 1, step))
  }

  const history = { canUndo, canRedo, undo, redo }
  const state = { steps, edit, selectedIndex, completeStep, preview, fullPreview }
  return { ...history, ...state, setSteps, addStep, patchStep, applyEdit }
}
