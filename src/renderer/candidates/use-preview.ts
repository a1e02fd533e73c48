import { useTimeoutFn } from '@vueuse/core'
import { onScopeDispose, shallowReactive, watch } from 'vue'
import type { Message } from '#core/base/messages'
import type { PreviewKind } from '#ipc/previews'
import { invokeChannel } from '../base/bridge'
import { toErrorMessage } from '../components/notify'
import { useLatestRequest } from '../components/use-latest-request'

/** Debounce delay, so that arrow-key navigation does not start a preview for every method. */
const DEBOUNCE_MS = 300

export interface PreviewState<Data> {
  /** Never describes an earlier request. */
  data: Data | undefined
  error: Message | undefined
  isLoading: boolean
  start: () => void
  cancel: () => void
}

/** Loads in the background whenever `request` changes; cancels on scope disposal. */
export function usePreview<Request, Data>(
  kind: PreviewKind,
  request: () => Request | null,
  load: (request: Request) => Promise<Data>,
): PreviewState<Data> {
  const empty = { data: undefined, error: undefined, isLoading: false }
  const state = shallowReactive<PreviewState<Data>>({ ...empty, start, cancel })
  const { beginRequest, invalidateRequests } = useLatestRequest()
  const debouncedLoad = useTimeoutFn(loadPreview, DEBOUNCE_MS, { immediate: false })

  function cancel(): void {
    debouncedLoad.stop()
    invalidateRequests()
    if (state.isLoading) void invokeChannel('previews.cancel', kind)
    Object.assign(state, empty)
  }

  function start(): void {
    cancel()
    const currentRequest = request()
    if (currentRequest === null) return
    state.isLoading = true
    debouncedLoad.start(currentRequest)
  }

  async function loadPreview(currentRequest: Request): Promise<void> {
    const isLatest = beginRequest()
    const result = await load(currentRequest).then(
      (data) => ({ data }),
      (error) => ({ error: toErrorMessage(error) }),
    )
    if (isLatest()) Object.assign(state, result, { isLoading: false })
  }

  watch(() => JSON.stringify(request()), start, { immediate: true })
  onScopeDispose(cancel)
  return state
}
