import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { acknowledgeHandover, lockWorkspace } from '#main/app/instance-lock'
import { parseLaunchArguments } from '#main/base/launch-arguments'
import { getDocumentsDirectory, locateWorkspace } from '#main/base/user-directories'
import { failWith, spyOnFs } from '../../support/platform'
import { createTempDirectory } from '../../support/scratch'

describe.each([
  [[], [], true],
  [['--disable-gpu', '--force-device-scale-factor=2'], [], true],
  [['--disable-gpu'], ['a b.auscult'], true],
  [['--disable-gpu'], ['run', 'study.json', '--pdf'], false],
  [[], ['--version'], false],
  [[], ['-h'], false],
])('switches %j before arguments %j', (switches, args, opensWindow) => {
  test('are separated, with or without a launcher', () => {
    for (const prefix of [['Auscult.exe'], ['Auscult.exe', '--log-level=3', '--']])
      expect(parseLaunchArguments([...prefix, ...switches, ...args], true)).toEqual({
        switches,
        args,
      })
  })

  test.runIf(process.platform === 'linux')('reach Chromium through the Linux launcher', () => {
    const launcher = join(createTempDirectory(), 'auscult')
    fs.copyFileSync('resources/linux/auscult', launcher)
    fs.writeFileSync(`${launcher}-bin`, '#!/bin/sh\nprintf "%s\\n" "$@"', { mode: 0o755 })
    const argv = execFileSync('sh', [launcher, ...switches, ...args], { encoding: 'utf8' })
      .trim()
      .split('\n')
    expect(argv.slice(0, argv.indexOf('--'))).toEqual(expect.arrayContaining(switches))
    expect(argv.includes('--ozone-platform=headless')).toBe(!opensWindow)
    expect(parseLaunchArguments(argv, true).args).toEqual(args)
  })
})

test('the workspace is in the local profile on Windows, unless AUSCULT_WORKSPACE is set', () => {
  const env = { LOCALAPPDATA: 'local', APPDATA: 'roaming' }
  expect(locateWorkspace('win32', env)).toEqual({
    directory: join('local', 'Auscult'),
    legacyDirectory: join('roaming', 'Auscult'),
  })
  expect(locateWorkspace('win32', { ...env, AUSCULT_WORKSPACE: 'other' })).toEqual({
    directory: resolve('other'),
  })
  expect(locateWorkspace('linux', env)).toEqual({})
})

test('an unreachable Documents directory is replaced by the home directory', () => {
  expect(getDocumentsDirectory({ getPath: () => 'documents' })).toBe('documents')
  expect(getDocumentsDirectory({ getPath: failWith('') })).toBe(homedir())
})

describe('the instance lock', () => {
  test.each([
    ['acquired', [true]],
    ['locked', [false, false]],
    ['acquired', [false, true]],
  ])('is %s if its requests return %j, and leaves no file', async (expected, replies) => {
    const directory = createTempDirectory()
    expect(await lockWorkspace(directory, replies.shift.bind(replies), 1)).toBe(expected)
    expect(fs.readdirSync(directory)).toEqual([])
  })

  test('is handed over once its holder acknowledges', async () => {
    const directory = createTempDirectory()
    fs.writeFileSync(join(directory, 'settings.json'), '')
    const result = lockWorkspace(directory, () => false)
    await acknowledgeHandover(directory)
    expect(await result).toBe('handed-over')
    expect(fs.readdirSync(directory)).toEqual(['settings.json'])
  })

  test.each([
    ['EPERM', 'unwritable', 0],
    ['ENOSPC', 'acquired', 1],
  ])('after a write that fails with %s is %s', async (code, expected, requestCount) => {
    const requestLock = vi.fn(() => true)
    spyOnFs('writeFileSync').mockImplementation(failWith(code))
    expect(await lockWorkspace(createTempDirectory(), requestLock)).toBe(expected)
    expect(requestLock).toHaveBeenCalledTimes(requestCount)
  })
})
