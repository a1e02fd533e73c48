import { onScopeDispose, shallowReactive } from 'vue'
import type { Message } from '#core/base/messages'
import { getAnalysisKey, type Analyses, type AnalysisRequest } from '#ipc/explain'
import { invokeChannel, onEvent } from '../base/bridge'
import { toErrorMessage } from '../components/notify'
import { useLatestRequest } from '../components/use-latest-request'

export interface AnalysisState<Data> {
  data: Data | null
  error: Message | null
  /** Null while no computation is running. */
  fraction: number | null
  isLoading: boolean
  start: () => Promise<void>
  cancel: () => Promise<unknown>
}

/**
 * Loads or computes an analysis. One that fits no model starts on mount and is cancelled on
 * unmount; one that refits the model starts on request and continues after unmount.
 */
export function useAnalysis<Request extends AnalysisRequest>(
  request: Request,
): AnalysisState<Analyses[Request['kind']]> {
  type Data = Analyses[Request['kind']]
  const isAutomatic = request.kind !== 'importance' && request.kind !== 'instability'
  const state = shallowReactive<AnalysisState<Data>>({
    data: null,
    error: null,
    fraction: null,
    isLoading: true,
    start,
    cancel: () => invokeChannel('explain.cancel', request),
  })

  async function load(): Promise<void> {
    state.data = (await invokeChannel('explain.getAnalysis', request)) as Data | null
  }

  function fail(error: unknown): void {
    state.error = toErrorMessage(error)
  }

  async function start(): Promise<void> {
    Object.assign(state, { fraction: 0, error: null })
    await invokeChannel('explain.runAnalysis', request).then(load).catch(fail)
    state.fraction = null
  }

  onEvent('explain.progress', ({ key, fraction }) => {
    if (key !== getAnalysisKey(request)) return
    // It was started before this view was last opened.
    if (state.fraction === null) void start()
    state.fraction = fraction
  })
  onScopeDispose(() => {
    if (isAutomatic) void state.cancel()
  })
  const isLatest = useLatestRequest().beginRequest()
  void load()
    .then(() => {
      if (isAutomatic && isLatest() && !state.data) void start()
    }, fail)
    .finally(() => (state.isLoading = false))
  return state
}
