import { expect, test } from 'vitest'
import { findClosestMatches } from '../../../src/renderer/components/search'

test('an exact match ranks first, then prefix matches', () => {
  const names = ['hospital_death', 'death_date', 'age', 'ＤＥＡＴＨ', 'death']
  expect(findClosestMatches(names, 'death ')).toEqual([4, 3, 1, 0])
  expect(findClosestMatches(names, '')).toEqual([0, 1, 2, 3, 4])
})
