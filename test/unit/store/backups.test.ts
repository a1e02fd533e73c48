import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { beforeEach, expect, test, vi } from 'vitest'
import { writeBackup } from '#main/store/backup'
import { openDatabase, type Database } from '#main/store/database'
import { addDataset, listDatasets, loadTable } from '#main/store/datasets'
import { toStorageError } from '#main/store/errors'
import { MIGRATIONS } from '#main/store/migrations'
import * as replace from '#main/store/replace'
import { addStudy, listStudies } from '#main/store/studies'
import { captureRefusal } from '../../support/run'
import { createTempDirectory } from '../../support/scratch'
import { createTable } from '../../support/tables'

const CELL = 1234.5678
/** Rebuilds a table that others refer to, as SQLite needs for most changes to a column. */
const SECOND_MIGRATION = `
  CREATE TABLE rebuilt (id INTEGER PRIMARY KEY, hash, name, row_count, column_count, created_at,
    origin, columns, colour);
  INSERT INTO rebuilt SELECT *, 'blue' FROM datasets;
  DROP TABLE datasets;
  ALTER TABLE rebuilt RENAME TO datasets`
const NEWER_MIGRATIONS = [...MIGRATIONS, SECOND_MIGRATION]

let directory: string, path: string, backup: string
beforeEach(() => {
  directory = createTempDirectory()
  path = join(directory, 'workspace', 'workspace.sqlite')
  backup = join(directory, "my '备份'.auscult-backup")
  withDatabase(path, (database) => {
    addNamedDataset(database, 'early')
    writeBackup(database, backup)
    addNamedDataset(database, 'late')
  })
})

function addNamedDataset(database: Database, name: string) {
  const table = createTable({ x: [CELL, 2] })
  addStudy(database, addDataset(database, { name, hash: name, table, origin: {} as never }), {})
}

function withDatabase<Result>(
  file: string,
  work: (database: Database) => Result,
  steps = MIGRATIONS,
) {
  replace.recoverReplacement(file)
  const database = openDatabase(file, steps)
  try {
    return work(database)
  } finally {
    database.close()
  }
}

const listDatasetNames = (file: string) =>
  withDatabase(file, (database) => listDatasets(database).map((dataset) => dataset.name))
const listBackups = (file = path) => fs.globSync(join(file, '../backups/*.auscult-backup')).sort()

function editFile(file: string, edit: (bytes: Buffer) => Buffer) {
  fs.writeFileSync(file, edit(fs.readFileSync(file)))
}

function flipCell(bytes: Buffer) {
  bytes[bytes.indexOf(Buffer.from(Float64Array.of(CELL).buffer))] ^= 1
  return bytes
}

test('a restore changes nothing until it is committed, and keeps what it replaces', () => {
  const contents = replace.prepareRestore(path, backup)
  expect(contents).toEqual({ datasets: 1, studies: 1, runs: 0, models: 0 })
  expect(listDatasetNames(path)).toEqual(['late', 'early'])
  expect(fs.readdirSync(join(directory, 'workspace'))).toEqual(['workspace.sqlite'])

  replace.prepareRestore(path, backup)
  replace.commitReplacement(path)
  expect(listDatasetNames(path)).toEqual(['early'])

  replace.prepareRestore(path, listBackups()[0])
  replace.commitReplacement(path)
  expect(listDatasetNames(path)).toEqual(['late', 'early'])
})

test.each([0, 1, 2, 3])(
  'a restore interrupted after %i of its renames is completed',
  (completedCount) => {
    // A copy of an open workspace simulates a killed process: its last change is only in the journal.
    const killed = join(directory, 'killed', 'workspace.sqlite')
    withDatabase(path, (database) => {
      addNamedDataset(database, 'last')
      fs.cpSync(join(path, '..'), join(killed, '..'), { recursive: true })
    })
    replace.prepareRestore(killed, backup)
    replace.commitReplacement(killed)

    const { renameSync } = fs
    let remainingCount = completedCount
    const rename = vi
      .spyOn(fs, 'renameSync')
      .mockImplementation((from, to) =>
        remainingCount-- > 0 ? renameSync(from, to) : expect.fail('killed'),
      )
    syncBuiltinESMExports()
    try {
      expect(() => replace.recoverReplacement(killed)).toThrow('killed')
    } finally {
      rename.mockRestore()
      syncBuiltinESMExports()
    }

    expect(listDatasetNames(killed)).toEqual(['early'])
    expect(listBackups(killed).map(listDatasetNames)).toEqual([['last', 'late', 'early']])
  },
)

test.each<[string, string, () => unknown]>([
  ['text', 'notABackup', () => fs.writeFileSync(backup, 'age,outcome\n'.repeat(50))],
  ['empty', 'notABackup', () => fs.writeFileSync(backup, '')],
  [
    'another program’s',
    'notABackup',
    () => new Sqlite(backup).exec('PRAGMA application_id = 1').close(),
  ],
  ['cut short', 'damaged', () => editFile(backup, (bytes) => bytes.subarray(0, bytes.length / 2))],
  [
    'partly overwritten',
    'damaged',
    () => editFile(backup, (bytes) => bytes.fill(7, 200_000, 400_000)),
  ],
  ['one bit off in a cell', 'damaged', () => editFile(backup, flipCell)],
  ['newer', 'newer', () => openDatabase(backup, NEWER_MIGRATIONS).close()],
  ['missing', 'unreadable', () => fs.rmSync(backup)],
])('a backup that is %s is refused, and nothing changes', (_what, cause, corruptBackup) => {
  corruptBackup()
  const { code } = captureRefusal(() => replace.prepareRestore(path, backup))
  expect(code).toBe(`workspace.restore.${cause}`)
  expect(fs.readdirSync(join(directory, 'workspace'))).toEqual(['workspace.sqlite'])
  expect(listDatasetNames(path)).toEqual(['late', 'early'])
})

test('a migration is preceded by a backup that the earlier release can restore', () => {
  expect(withDatabase(path, listStudies, NEWER_MIGRATIONS)).toHaveLength(2)
  withDatabase(path, listStudies, NEWER_MIGRATIONS)
  expect(listBackups()).toEqual([expect.stringContaining('before-upgrade')])
  expect(captureRefusal(() => listDatasetNames(path)).code).toBe('run.workspace.newer')

  replace.prepareRestore(path, listBackups()[0])
  replace.commitReplacement(path)
  expect(listDatasetNames(path)).toEqual(['late', 'early'])
})

test('without that backup, or if it would lose rows, there is no migration', () => {
  expect(() => openDatabase(path, [...MIGRATIONS, 'DELETE FROM datasets'])).toThrow('foreign key')
  fs.rmSync(join(path, '../backups'), { recursive: true })
  fs.writeFileSync(join(path, '../backups'), 'in the way')
  expect(captureRefusal(() => openDatabase(path, NEWER_MIGRATIONS)).code).toBe(
    'run.workspace.notWritable',
  )
  expect(listDatasetNames(path)).toEqual(['late', 'early'])
})

test('a backup from an earlier release is migrated as it is restored', () => {
  replace.prepareRestore(path, backup, NEWER_MIGRATIONS)
  replace.commitReplacement(path)
  const listColours = (database: Database) => database.prepare('SELECT colour FROM datasets').all()
  expect(withDatabase(path, listColours, NEWER_MIGRATIONS)).toEqual([{ colour: 'blue' }])
})

test('a fresh start keeps the damaged file as it was', () => {
  editFile(path, (bytes) => bytes.fill(7, 0, 4096))
  const damaged = fs.readFileSync(path)
  expect(captureRefusal(() => listDatasetNames(path)).code).toBe('run.workspace.damaged')
  replace.prepareFreshStart(path)
  replace.commitReplacement(path)
  expect(listDatasetNames(path)).toEqual([])
  expect(fs.readFileSync(listBackups()[0]).equals(damaged)).toBe(true)
})

test('a cell that changed on disk is reported as corruption, never used', () => {
  editFile(path, flipCell)
  const { code } = captureRefusal(() =>
    withDatabase(path, (database) => {
      try {
        for (const { id } of listDatasets(database)) loadTable(database, id)
      } catch (error) {
        throw toStorageError(error, path)
      }
    }),
  )
  expect(code).toBe('run.workspace.damaged')
})
