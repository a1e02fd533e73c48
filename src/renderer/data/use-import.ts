// One import: the options chosen so far, the preview that they give, and storing the table.
import { computed, onScopeDispose, shallowReactive, shallowRef, watch, type ComputedRef } from 'vue'
import type { ImportSettings } from '#core/import/imported'
import type { ImportOptions } from '#core/import/options'
import type { Message } from '#core/base/messages'
import type { DataSource, FilePreview } from '#ipc/datasets'
import { invokeChannel } from '../base/bridge'
import { toErrorMessage } from '../components/notify'
import { useLatestRequest } from '../components/use-latest-request'
import { diffImportOptions } from './changed-options'

interface ImportState {
  /** Of the current options, unless `busy` is 'reading'. */
  preview?: FilePreview
  /** The last detected settings, retained so that the controls survive a failure. */
  settings?: ImportSettings
  error?: Message
  busy?: 'reading' | 'readingAll' | 'storing'
}

interface Import {
  state: Readonly<ImportState>
  options: ComputedRef<ImportOptions>
  canUndo: ComputedRef<boolean>
  change: (patch: ImportOptions) => void
  undo: () => void
  read: () => Promise<void>
  readWithPassword: (password: string) => Promise<void>
  /** The dataset's id, or undefined if it was not stored. */
  store: () => Promise<number | undefined>
}

export function useImport(source: DataSource, initial: ImportOptions): Import {
  const state = shallowReactive<ImportState>({})
  const history = shallowRef([initial])
  const options = computed(() => history.value[history.value.length - 1])
  const { beginRequest } = useLatestRequest()
  let password: string | undefined

  /** Runs `task`. Returns undefined if it fails or a later request supersedes it. */
  async function runStep<Result>(
    busy: ImportState['busy'],
    task: () => Promise<Result>,
  ): Promise<Result | undefined> {
    const isLatest = beginRequest()
    Object.assign(state, { busy, error: undefined })
    try {
      const result = await task()
      if (!isLatest()) return undefined
      state.busy = undefined
      return result
    } catch (error) {
      if (!isLatest()) return undefined
      Object.assign(state, { busy: undefined, error: toErrorMessage(error) })
      if (busy === 'reading') state.preview = undefined
      return undefined
    }
  }

  /** Previews the first rows, then all rows, which may add notes, questions and errors. */
  async function read(): Promise<void> {
    for (const readsAllRows of [false, true]) {
      const preview = await runStep(readsAllRows ? 'readingAll' : 'reading', () =>
        invokeChannel('datasets.preview', {
          source,
          options: options.value,
          password,
          readsAllRows,
        }),
      )
      if (!preview) return
      Object.assign(state, { preview, settings: preview.settings, error: preview.error })
      if (preview.isComplete || preview.error) return
    }
  }

  watch(options, read, { immediate: true })
  onScopeDispose(() => void invokeChannel('datasets.cancel'))
  return {
    state,
    options,
    canUndo: computed(() => history.value.length > 1),
    change: (patch) =>
      (history.value = [...history.value, diffImportOptions(options.value, patch)]),
    undo: () => (history.value = history.value.slice(0, -1)),
    read,
    readWithPassword(enteredPassword) {
      password = enteredPassword
      return read()
    },
    store: () =>
      runStep('storing', () =>
        invokeChannel('datasets.import', { source, options: options.value, password }),
      ),
  }
}
