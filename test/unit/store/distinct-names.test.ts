import { join } from 'node:path'
import { expect, test } from 'vitest'
import { allocateCells } from '#core/table/table'
import { toDistinctName, toDistinctNames } from '#core/workspace/distinct-names'
import { openDatabase, type Database } from '#main/store/database'
import { addDataset, listDatasets, renameDataset } from '#main/store/datasets'
import { addStudy, getStudy } from '#main/store/studies'
import { createTempDirectory } from '../../support/scratch'

const table = { rowCount: 0, columns: [], cells: allocateCells(0, 0) }
const listNames = (database: Database) =>
  listDatasets(database)
    .map(({ name }) => name)
    .reverse()

test.each([
  ['a', ['b'], 'a'],
  ['a', ['A ', 'a (2)'], 'a (3)'],
  ['a (2)', ['a', 'a (2)'], 'a (3)'],
  ['a (2024)', ['a (2024)'], 'a (2024) (2)'],
  ['x'.repeat(200), ['x'.repeat(200)], `${'x'.repeat(196)} (2)`],
])('%s beside %j', (name, usedNames, expected) => {
  expect(toDistinctName(name, usedNames)).toBe(expected)
})

test('a repeat never takes a name that a later entry has', () => {
  expect(toDistinctNames(['a', 'a', 'a (2)', 'a'])).toEqual(['a', 'a (3)', 'a (2)', 'a (4)'])
})

test('new, renamed and previously stored names are distinct', () => {
  const path = join(createTempDirectory(), 'workspace.sqlite')
  const database = openDatabase(path)
  const [firstId, secondId] = ['1', '2', '1', '3'].map((hash) =>
    addDataset(database, { name: 'cohort', hash, table, origin: {} as never }),
  )
  expect(listNames(database)).toEqual(['cohort', 'cohort (2)', 'cohort (3)'])
  renameDataset(database, firstId, 'Cohort')
  renameDataset(database, secondId, 'cohort')
  expect(listNames(database)).toEqual(['Cohort', 'cohort (2)', 'cohort (3)'])

  addStudy(database, firstId, { title: 'Sepsis' })
  expect(getStudy(database, addStudy(database, secondId, { title: 'Sepsis' }))).toMatchObject({
    title: 'Sepsis (2)',
    study: { title: 'Sepsis (2)' },
  })

  database.exec("UPDATE datasets SET name = 'old'").close()
  const reopened = openDatabase(path)
  expect(listNames(reopened)).toEqual(['old', 'old (2)', 'old (3)'])
  reopened.close()
})
