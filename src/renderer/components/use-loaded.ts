import { computed, shallowReactive, watch } from 'vue'
import type { Message } from '#core/base/messages'
import { toErrorMessage } from './notify'
import { useLatestRequest } from './use-latest-request'

export interface AsyncState<Data> {
  data: Data | undefined
  error: Message | undefined
  loading: boolean
  /** Reloads, keeping the current `data` until the response arrives. */
  reload: () => Promise<void>
}

/**
 * Loads immediately and whenever `source` changes. Stale responses are ignored.
 * Previous data is cleared immediately, unless `keep` is set to show it dimmed while loading.
 */
export function useLoaded<Source, Data>(
  source: () => Source,
  load: (source: Source) => Promise<Data>,
  { keep = false } = {},
): AsyncState<Data> {
  const state = shallowReactive<AsyncState<Data>>({
    data: undefined,
    error: undefined,
    loading: true,
    reload,
  })
  const { beginRequest } = useLatestRequest()

  async function reload(): Promise<void> {
    const isLatest = beginRequest()
    Object.assign(state, { loading: true, error: undefined })
    try {
      const data = await load(source())
      if (isLatest()) Object.assign(state, { data, loading: false })
    } catch (error) {
      if (isLatest())
        Object.assign(state, { data: undefined, error: toErrorMessage(error), loading: false })
    }
  }

  watch(
    // A deep watcher alone would also fire when the source is recomputed to the same value.
    computed(source),
    () => {
      if (!keep) state.data = undefined
      void reload()
    },
    { immediate: true, deep: true },
  )
  return state
}

/** Loads once, and again on `reload()`. */
export function useLoadedOnce<Data>(load: () => Promise<Data>): AsyncState<Data> {
  return useLoaded(() => undefined, load)
}
