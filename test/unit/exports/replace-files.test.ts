import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { replaceFiles, writeAtomically, type FileSet } from '#main/files/write/atomic'
import { createTempDirectory } from '../../support/scratch'

const OLD_SET = { results: 'old', model: 'old', obsolete: 'old' }
const NEW_SET = { results: 'new', model: 'new', report: 'new' }
/** Three renames of old files, one for the commit marker and three of new files. */
const RENAME_COUNT = 7
const isWindows = process.platform === 'win32'

function createOldSet() {
  const directory = createTempDirectory()
  for (const [name, text] of Object.entries(OLD_SET)) fs.writeFileSync(join(directory, name), text)
  return directory
}

async function stageNewSet(files: FileSet, directory: string) {
  for (const [name, text] of Object.entries(NEW_SET)) await files.write(join(directory, name), text)
  await files.remove(join(directory, 'obsolete'))
}

function readEntries(directory: string) {
  const entries = fs.readdirSync(directory, { withFileTypes: true })
  return Object.fromEntries(
    entries.map((entry) => [
      entry.name,
      entry.isFile() && fs.readFileSync(join(directory, entry.name), 'utf8'),
    ]),
  )
}

/** Calls `hook` with the zero-based index of each rename, before it happens. */
function interceptRenames(hook: (index: number) => void) {
  const { renameSync } = fs
  let index = 0
  const spy = vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    hook(index++)
    renameSync(from, to)
  })
  const restore = () => {
    spy.mockRestore()
    syncBuiltinESMExports()
  }
  syncBuiltinESMExports()
  onTestFinished(restore)
  return restore
}

const DISK_FULL = Object.assign(new Error(), { code: 'ENOSPC' })

test('a set replaces, adds and removes files, with the default permissions', async () => {
  const directory = createOldSet()
  const { mode } = fs.statSync(join(directory, 'model'))
  await replaceFiles((files) => stageNewSet(files, directory))
  expect(readEntries(directory)).toEqual(NEW_SET)
  expect(fs.statSync(join(directory, 'report')).mode).toBe(mode)
})

test('a failure in the last file keeps the whole old set', async () => {
  const directory = createOldSet()
  const replacement = replaceFiles(async (files) => {
    await stageNewSet(files, directory)
    await files.writeWith(join(directory, 'last'), () => Promise.reject(DISK_FULL))
  })
  await expect(replacement).rejects.toThrow('diskFull')
  expect(readEntries(directory)).toEqual(OLD_SET)
})

test.each([...Array(RENAME_COUNT).keys()])(
  'a failure of rename %i keeps the whole old set',
  async (failingIndex) => {
    const directory = createOldSet()
    interceptRenames((index) => {
      if (index === failingIndex) throw DISK_FULL
    })
    await expect(replaceFiles((files) => stageNewSet(files, directory))).rejects.toThrow('diskFull')
    expect(readEntries(directory)).toEqual(OLD_SET)
  },
)

test('a kill at any rename leaves no mix, and a later write restores a whole set', async () => {
  const directory = createOldSet()
  const snapshots: string[] = []
  const restore = interceptRenames(() => {
    snapshots.push(createTempDirectory())
    fs.cpSync(directory, snapshots.at(-1), { recursive: true })
  })
  await replaceFiles((files) => stageNewSet(files, directory))
  restore()
  expect(snapshots).toHaveLength(RENAME_COUNT)

  for (const [index, snapshot] of snapshots.entries()) {
    const entries = readEntries(snapshot)
    expect(new Set(Object.values(entries).filter(Boolean)).size).toBeLessThanOrEqual(1)
    // The pid in its name is this process's, so only its age can mark it as abandoned.
    const [staging] = Object.keys(entries).filter((name) => name.endsWith('.part'))
    fs.utimesSync(join(snapshot, staging), 0, 0)
    await writeAtomically(join(snapshot, 'other'), 'other')
    expect(readEntries(snapshot)).toEqual({ ...(index < 4 ? OLD_SET : NEW_SET), other: 'other' })
  }
})

test.skipIf(isWindows)('a write keeps the staging files of a concurrent write', async () => {
  const directory = createOldSet()
  await replaceFiles(async (files) => {
    await stageNewSet(files, directory)
    await writeAtomically(join(directory, 'other'), 'other')
  })
  expect(readEntries(directory)).toEqual({ ...NEW_SET, other: 'other' })
})

test.skipIf(isWindows)('files left by a kill are private and later removed', async () => {
  const directory = createTempDirectory()
  const script = `const { writeAtomically } = await import('#main/files/write/atomic')
    function* generateRows() { yield 'patient'; process.kill(process.pid, 'SIGKILL') }
    await writeAtomically(process.argv[1], generateRows())`
  const args = ['--import=tsx', '--input-type=module', '-e', script, join(directory, 'rows.csv')]
  expect(spawnSync(process.execPath, args).signal).toBe('SIGKILL')
  const modes = ['*.part', '*.part/*/rows.csv'].map(
    (pattern) => fs.statSync(fs.globSync(join(directory, pattern))[0]).mode & 0o777,
  )
  expect(modes).toEqual([0o700, 0o600])

  await writeAtomically(join(directory, 'other'), 'other')
  expect(readEntries(directory)).toEqual({ other: 'other' })
})
