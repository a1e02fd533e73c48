import { readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import type { DatasetOrigin } from '#core/workspace/records'
import { computeDataHash } from '#main/files/data-hash'
import { openDatabase } from '#main/store/database'
import { addDataset, deleteDataset, listDatasets, loadTable } from '#main/store/datasets'
import { MIGRATIONS } from '#main/store/migrations'
import { addStudy, listStudies } from '#main/store/studies'
import { captureRefusal } from '../../support/run'
import { createTempDirectory } from '../../support/scratch'
import { createTable } from '../../support/tables'

const createDatabasePath = () => join(createTempDirectory(), 'workspace.sqlite')
const createDataset = (
  table = createTable({ 年龄: [61, null], "x'); --": ['SECRET-LEVEL', 'b'] }),
) => ({
  name: 'cohort',
  hash: computeDataHash(table),
  table,
  origin: {} as DatasetOrigin,
})

test('a table with 100,000 columns is intact after reopening', () => {
  const path = createDatabasePath()
  const cells = Array.from({ length: 12 }, (_, row) => (row === 3 ? null : row / 7))
  const table = createTable(
    Object.fromEntries(Array.from({ length: 100_000 }, (_, j) => [`g${j}`, cells])),
  )
  const first = openDatabase(path)
  const id = addDataset(first, createDataset(table))
  first.close()

  const database = openDatabase(path)
  expect(computeDataHash(loadTable(database, id))).toBe(computeDataHash(table))
  expect(database.pragma('journal_mode', { simple: true })).toBe('wal')
  if (process.platform !== 'win32') expect(statSync(path).mode & 0o777).toBe(0o600)
  database.close()
})

test('the same table imported twice is one dataset', () => {
  const database = openDatabase(createDatabasePath())
  expect(addDataset(database, createDataset())).toBe(addDataset(database, createDataset()))
  expect(listDatasets(database)).toHaveLength(1)
  database.close()
})

test('deleting a dataset deletes its studies and leaves none of its values on disk', () => {
  const path = createDatabasePath()
  const database = openDatabase(path)
  const id = addDataset(database, createDataset())
  addStudy(database, id, { title: 'mine' })
  const isValueOnDisk = () =>
    readdirSync(dirname(path)).some((file) =>
      readFileSync(join(dirname(path), file)).includes('SECRET-LEVEL'),
    )
  expect(isValueOnDisk()).toBe(true)
  deleteDataset(database, id)
  expect(listStudies(database)).toEqual([])
  expect(isValueOnDisk()).toBe(false)
  expect(() => addStudy(database, id, {})).toThrow('FOREIGN KEY')
  database.close()
})

test('migrations run in order, and one that fails changes nothing', () => {
  const path = createDatabasePath()
  const newerMigrations = [...MIGRATIONS, 'CREATE TABLE a (x)']
  openDatabase(path).close()
  expect(() => openDatabase(path, [...newerMigrations, 'CREATE TABLE b (x); nonsense'])).toThrow(
    'syntax',
  )
  openDatabase(path).close()
  const database = openDatabase(path, newerMigrations)
  expect(database.pragma('user_version', { simple: true })).toBe(newerMigrations.length)
  expect(
    database.prepare("SELECT name FROM sqlite_schema WHERE name IN ('a', 'b')").pluck().all(),
  ).toEqual(['a'])
  database.close()
})

test.each([
  ['newer', (path: string) => openDatabase(path, [...MIGRATIONS, 'CREATE TABLE a (x)']).close()],
  ['damaged', (path: string) => writeFileSync(path, 'not a database, but long enough to be read')],
])('a %s workspace is refused, untouched', (cause, createFile) => {
  const path = createDatabasePath()
  createFile(path)
  const before = readFileSync(path)
  expect(captureRefusal(() => openDatabase(path)).code).toBe(`run.workspace.${cause}`)
  expect(readFileSync(path).equals(before)).toBe(true)
})
