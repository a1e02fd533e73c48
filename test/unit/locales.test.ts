import { baseCompile } from '@intlify/message-compiler'
import { expect, test } from 'vitest'
import { MODELS, SAMPLERS, SELECTORS } from '#core/registry/methods'
import en from '#locales/en/index'
import zh from '#locales/zh/index'
import { listMessages, listPlaceholdersByCode } from '../support/sentences'

const english = new Map(listMessages(en))
const chinese = new Map(listMessages(zh))

test('every message is valid message syntax', () => {
  const invalidCodes: string[] = []
  for (const [code, text] of [...english, ...chinese])
    baseCompile(text, { onError: () => invalidCodes.push(code) })
  expect(invalidCodes).toEqual([])
})

test('both languages take the same values', () => {
  expect(listPlaceholdersByCode(zh)).toEqual(listPlaceholdersByCode(en))
})

test('a variant replaces an existing message, and takes no other values', () => {
  const placeholders = listPlaceholdersByCode(en)
  for (const [code, names] of Object.entries(placeholders))
    expect(placeholders[code.replace(/^variants\.\w+\./, '')], code).toEqual(
      expect.arrayContaining(names),
    )
})

test('every method has a name, a summary, report text and parameter labels', () => {
  const requiredCodes = [...MODELS, ...SELECTORS, ...SAMPLERS].flatMap(({ id, parameters }) =>
    [
      'name',
      'summary',
      'prose',
      ...Object.entries(parameters.shape).flatMap(([name, schema]) => [
        `parameters.${name}.label`,
        `parameters.${name}.hint`,
        ...(schema.unwrap().options ?? []).map((value: string) => `parameters.${name}.${value}`),
      ]),
    ].map((key) => `methods.${id}.${key}`),
  )
  expect(requiredCodes.filter((code) => !english.has(code))).toEqual([])
})
