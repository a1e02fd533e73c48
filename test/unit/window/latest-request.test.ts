import { assert, expect, test } from 'vitest'
import { effectScope } from 'vue'
import { useLatestRequest } from '../../../src/renderer/components/use-latest-request'

function createTracker() {
  const scope = effectScope()
  const tracker = scope.run(useLatestRequest)
  assert(tracker)
  return { scope, ...tracker }
}

test('a request supersedes earlier requests of the same tracker only', () => {
  const { beginRequest } = createTracker()
  const predicates = [beginRequest(), beginRequest(), createTracker().beginRequest()]
  expect(predicates.map((isLatest) => isLatest())).toEqual([false, true, true])
})

test('invalidation supersedes the pending request but not the next one', () => {
  const { beginRequest, invalidateRequests } = createTracker()
  const isLatest = beginRequest()
  invalidateRequests()
  expect(isLatest()).toBe(false)
  expect(beginRequest()()).toBe(true)
})

test('disposing the scope supersedes the pending request', () => {
  const { scope, beginRequest } = createTracker()
  const isLatest = beginRequest()
  scope.stop()
  expect(isLatest()).toBe(false)
})
