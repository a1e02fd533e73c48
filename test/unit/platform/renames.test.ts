import fs from 'node:fs'
import { join } from 'node:path'
import { beforeEach, expect, test } from 'vitest'
import { toWriteError, writeAtomically } from '#main/files/write/atomic'
import { renameWithRetry } from '#main/files/write/rename'
import { failWith, spyOnFs, stubPlatform } from '../../support/platform'
import { captureRefusal } from '../../support/run'
import { createTempDirectory } from '../../support/scratch'

let path: string
beforeEach(() => {
  path = join(createTempDirectory(), 'results.csv')
  fs.writeFileSync(path, 'old')
  stubPlatform('win32')
})

test('a file is replaced once the virus scanner has closed it', async () => {
  const rename = spyOnFs('renameSync')
  for (const code of ['EPERM', 'EBUSY', 'EACCES']) rename.mockImplementationOnce(failWith(code))
  await writeAtomically(path, 'new')
  expect(fs.readFileSync(path, 'utf8')).toBe('new')
  expect(rename).toHaveBeenCalledTimes(4)
})

test.each([
  ['win32', 'EPERM', 'EBUSY', 3, 'locked'],
  ['win32', 'EPERM', 'EPERM', 3, 'noPermission'],
  ['win32', 'ENOSPC', 'EBUSY', 1, 'diskFull'],
  ['linux', 'EPERM', 'EBUSY', 1, 'noPermission'],
])(
  'on %s, a rename that gives %s while opening gives %s is tried %i times and reported as %s',
  (platform, renameCode, openCode, attemptCount, expectedCode) => {
    stubPlatform(platform)
    const rename = spyOnFs('renameSync').mockImplementation(failWith(renameCode))
    spyOnFs('openSync').mockImplementation(failWith(openCode))
    const refusal = captureRefusal(() => {
      try {
        renameWithRetry(`${path}.new`, path, [0, 0])
      } catch (error) {
        throw toWriteError(error, path)
      }
    })
    expect(refusal.code).toBe(`shell.write.${expectedCode}`)
    expect(rename).toHaveBeenCalledTimes(attemptCount)
  },
)

test('a directory that denies access is not reported as open in another program', async () => {
  spyOnFs('mkdirSync').mockImplementation(failWith('EPERM'))
  await expect(writeAtomically(path, 'new')).rejects.toThrow('noPermission')
})
