import { onScopeDispose } from 'vue'

interface LatestRequest {
  /** Supersedes every earlier request. Returns a predicate: whether this one is still the latest. */
  beginRequest: () => () => boolean
  /** Supersedes every request without beginning another. */
  invalidateRequests: () => void
}

/** Tracks which asynchronous request may update state. Disposing the scope invalidates all. */
export function useLatestRequest(): LatestRequest {
  let latestRequestId = 0

  function beginRequest(): () => boolean {
    const requestId = ++latestRequestId
    return () => requestId === latestRequestId
  }

  function invalidateRequests(): void {
    latestRequestId++
  }

  onScopeDispose(invalidateRequests)
  return { beginRequest, invalidateRequests }
}
