import { expect, test, vi } from 'vitest'
import { formatQuotedList, createMessage } from '#core/base/messages'
import { createTranslator } from '#core/base/translator'
import type { MessageCode } from '#locales/codes'

const sample = createMessage('cli.levelsWithheld', {
  names: formatQuotedList(['a', 'b']),
  count: 12345,
})

test.each([
  ['en', '“a”, “b”'],
  ['zh', '“a”、“b”'],
] as const)('formats count and list separators in %s', (language, expectedList) => {
  const sentence = createTranslator(language)(sample)
  expect(sentence).toContain('12,345')
  expect(sentence).toContain(expectedList)
})

test('passes a missing code to onMissing and returns it untranslated', () => {
  const onMissing = vi.fn()
  expect(createTranslator('en', onMissing)(createMessage('no.code' as MessageCode))).toBe('no.code')
  expect(onMissing).toHaveBeenCalledExactlyOnceWith('no.code')
})
