import { expect, test } from 'vitest'
import { h } from 'vue'
import { t, translateMessage } from '../../src/renderer/base/i18n'
import LoadedView from '../../src/renderer/components/LoadedView.vue'
import { renderHtml } from './render'

const error = { code: 'shell.errors.refused' }

test.for([
  { name: 'a first load', state: { loading: true }, expected: t('shell.loading') },
  { name: 'a reload', state: { loading: true, data: [1] }, expected: 'Data: 1' },
  { name: 'a value of 0', state: { loading: false, data: 0 }, expected: 'Data: 0' },
  { name: 'an empty list', state: { loading: false, data: [] }, expected: 'No rows' },
  { name: 'a null value', state: { loading: false, data: null }, expected: 'No rows' },
  {
    name: 'an error with stale data',
    state: { loading: false, data: [1], error },
    expected: `${translateMessage(error)}Try again`,
  },
])('$name shows $expected', async ({ state, expected }) => {
  const props = { state, emptyText: 'No rows' }
  const html = await renderHtml(h(LoadedView, props, ({ data }) => `Data: ${data}`))
  expect(html.replace(/<[^>]*>/g, '')).toBe(expected)
  expect(html).toContain(`aria-busy="${state.loading}"`)
})
