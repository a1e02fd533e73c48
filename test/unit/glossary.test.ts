import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { ENTRIES, searchGlossary } from '../../src/renderer/components/glossary/entries'
import { findTerms } from '../../src/renderer/components/glossary/find-terms'

const listTerms = (sentence: string, language: 'en' | 'zh') =>
  findTerms(sentence, language).flatMap(({ text, explanation }) => (explanation ? [text] : []))

test('the longest term is marked, once, and never inside a word or the user’s own text', () => {
  const sentence = 'Calibration slope of “AUC” in sauce: odds ratios (95% CI), an odds ratio.'
  expect(listTerms(sentence, 'en')).toEqual(['Calibration slope', 'odds ratios', '95% CI'])
  expect(listTerms('模型的区分度良好：AUC 0.9', 'zh')).toEqual(['区分度', 'AUC'])
})

test('marking changes no text', async () => {
  const part = fc.oneof(fc.string(), fc.constantFrom('AUC', '“', '”', 'Observed / expected'))
  await fc.assert(
    fc.property(fc.array(part), (parts) => {
      const pieces = findTerms(parts.join(''), 'en')
      expect(pieces.map(({ text }) => text).join('')).toBe(parts.join(''))
    }),
    { seed: 1 },
  )
})

test('a term is found by its name in either language, ahead of mere mentions', () => {
  expect(searchGlossary('sensitivity', 'zh')[0].name).toBe('灵敏度')
  expect(searchGlossary('灵敏度', 'en')[0].name).toBe('Sensitivity')
  expect(searchGlossary("riley's", 'en')[0].name).toBe('Riley’s criteria')
  expect(searchGlossary('', 'en')).toHaveLength(ENTRIES.en.length)
})

test('entries are complete sentences that pair up across the languages', () => {
  const getEnglishName = ({ name }) =>
    ENTRIES.en[ENTRIES.zh.findIndex((entry) => entry.name === name)].name
  expect([{ name: '随机森林' }, { name: '列线图' }].map(getEnglishName)).toEqual([
    'Random forest',
    'Nomogram',
  ])
  for (const { name, explanation } of [...ENTRIES.en, ...ENTRIES.zh])
    expect(name + explanation).not.toMatch(/[{}]|undefined/)
})
