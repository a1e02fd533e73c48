import fs from 'node:fs'
import { dirname, join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { deleteRow, openDatabase, type Database } from '#main/store/database'
import { addDataset, listDatasets } from '#main/store/datasets'
import { moveWorkspace } from '#main/store/move'
import { isNetworkPath } from '#main/store/network-path'
import { failWith, spyOnFs, stubPlatform } from '../../support/platform'
import { captureRefusal } from '../../support/run'
import { createTempDirectory } from '../../support/scratch'
import { createTable } from '../../support/tables'

const CELL = 1234.5678
const BACKUP = join('backups', 'replaced.auscult-backup')

const addNamedDataset = (database: Database, name: string) =>
  addDataset(database, { name, hash: name, table: createTable({ x: [CELL, 2] }), origin: {} })

function listDatasetNames(path: string) {
  const database = openDatabase(path)
  const names = listDatasets(database).map(({ name }) => name)
  database.close()
  return names
}

const listFiles = (directory: string) =>
  fs
    .readdirSync(directory, { recursive: true })
    .filter((name) => fs.statSync(join(directory, name)).isFile())
    .sort()

let roaming: string, roamingPath: string, localPath: string

/** Leaves a workspace as a kill does, with its only dataset in the write-ahead log. */
beforeEach(() => {
  const [original, local] = [createTempDirectory(), createTempDirectory()]
  roaming = createTempDirectory()
  roamingPath = join(roaming, 'workspace.sqlite')
  localPath = join(local, 'workspace.sqlite')
  const database = openDatabase(join(original, 'workspace.sqlite'))
  addNamedDataset(database, 'cohort')
  for (const name of ['workspace.sqlite', 'workspace.sqlite-wal'])
    fs.copyFileSync(join(original, name), join(roaming, name))
  database.close()
  fs.mkdirSync(join(roaming, 'backups'))
  fs.writeFileSync(join(roaming, BACKUP), 'backup')
})

describe('moving the workspace', () => {
  function expectMoved() {
    expect(listFiles(dirname(localPath))).toEqual([BACKUP, 'workspace.sqlite'])
    expect(listDatasetNames(localPath)).toEqual(['cohort'])
    expect(listFiles(roaming)).toEqual([])
  }

  test('takes the journal and the backups, and leaves no data behind', () => {
    moveWorkspace(localPath, roaming)
    expectMoved()
  })

  test.each([0, 1])('starts again after copy %i fails', (failingIndex) => {
    const { copyFileSync } = fs
    let index = 0
    spyOnFs('copyFileSync').mockImplementation((from, to) => {
      if (index++ !== failingIndex) return copyFileSync(from, to)
      fs.writeFileSync(to, 'partial')
      failWith('ENOSPC')()
    })
    expect(() => moveWorkspace(localPath, roaming)).toThrow('ENOSPC')
    expect(listFiles(roaming)).toEqual([BACKUP, 'workspace.sqlite'])
    moveWorkspace(localPath, roaming)
    expectMoved()
  })

  test('is refused while another connection has it open', () => {
    const database = openDatabase(roamingPath)
    expect(captureRefusal(() => moveWorkspace(localPath, roaming))).toEqual({
      code: 'run.workspace.inUse',
      values: { path: roamingPath },
    })
    database.close()
    moveWorkspace(localPath, roaming)
    expectMoved()
  })

  test('never replaces a local workspace', () => {
    openDatabase(localPath).close()
    moveWorkspace(localPath, roaming)
    expect([localPath, roamingPath].map(listDatasetNames)).toEqual([[], ['cohort']])
  })

  test('keeps a damaged file byte for byte, and does nothing without a source', () => {
    moveWorkspace(localPath, join(roaming, 'absent'))
    expect(listFiles(dirname(localPath))).toEqual([])
    fs.rmSync(`${roamingPath}-wal`)
    fs.writeFileSync(roamingPath, 'damaged'.repeat(99))
    moveWorkspace(localPath, roaming)
    expect(fs.readFileSync(localPath, 'utf8')).toBe('damaged'.repeat(99))
  })
})

describe('a network path', () => {
  function stubResolvedPath(path: string) {
    stubPlatform('win32')
    const spy = vi.spyOn(fs.realpathSync, 'native').mockReturnValue(path)
    onTestFinished(() => spy.mockRestore())
  }

  test.each([
    ['\\\\server\\home\\Auscult', true],
    ['C:\\Users\\Auscult', false],
  ])('is recognised on Windows from the drive’s target %s', (target, expected) => {
    stubResolvedPath(target)
    expect(isNetworkPath('H:\\Auscult')).toBe(expected)
  })

  test.each([
    ['NFS', 0x6969, true],
    ['CIFS', 0xff534d42, true],
    ['ext4', 0xef53, false],
  ])('is recognised on Linux from the type of %s', (_name, type, expected) => {
    stubPlatform('linux')
    spyOnFs('statfsSync').mockReturnValue({ type })
    expect(isNetworkPath('/home')).toBe(expected)
  })

  test('has no write-ahead log, one connection and no deleted values', () => {
    stubResolvedPath('\\\\server\\home')
    openDatabase(roamingPath).close()
    const database = openDatabase(roamingPath)
    const secondConnection = new Sqlite(roamingPath, { timeout: 0 })
    expect(() => secondConnection.pragma('user_version')).toThrow('locked')
    secondConnection.close()

    const [{ id }] = listDatasets(database)
    const hasCellOnDisk = () =>
      listFiles(roaming).some((name) =>
        fs.readFileSync(join(roaming, name)).includes(Buffer.from(Float64Array.of(CELL).buffer)),
      )
    expect(hasCellOnDisk()).toBe(true)
    deleteRow(database, 'datasets', id)
    expect(hasCellOnDisk()).toBe(false)
    expect(listFiles(roaming).filter((name) => /-(wal|shm)$/.test(name))).toEqual([])
    database.close()
  })
})
