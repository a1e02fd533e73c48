import { expect, test } from 'vitest'
import { sanitizeFileName } from '#main/files/write/file-name'
import { withDpi } from '#main/files/write/png-dpi'

test('any text becomes a file name without a path in it', () => {
  expect(['../a\\b:c', 'CON', '..', '模型 1'].map(sanitizeFileName)).toEqual([
    '_._a_b_c',
    '_CON',
    '__',
    '模型 1',
  ])
  expect(Buffer.byteLength(sanitizeFileName('𠮷'.repeat(300)))).toBeLessThan(240)
})

test('the resolution follows the header, as 11,811 pixels a metre', () => {
  const marked = Buffer.from(withDpi(new Uint8Array(40), 300))
  expect(marked).toHaveLength(61)
  expect(marked.toString('hex', 33, 54)).toBe('000000097048597300002e2300002e230178a53f76')
})
