import { readdirSync, readFileSync } from 'node:fs'
import { matchesGlob, win32 } from 'node:path'
import { expect, test } from 'vitest'
import { createBuilderConfig } from '../../../scripts/package/config.js'

const PREBUILDS = 'node_modules/better-sqlite3/prebuilds'

test.each([
  ['win32', true],
  ['darwin', true],
  ['linux', false],
])('a package for %s has that target’s SQLite binary and fuses', (platform, hasIntegrityCheck) => {
  const { files, electronFuses } = createBuilderConfig(platform)
  const exclusions = files
    .filter((pattern) => pattern.startsWith('!'))
    .map((pattern) => pattern.slice(1).replace('${arch}', 'x64'))
  const binaries = readdirSync(PREBUILDS).filter(
    (name) => !exclusions.some((pattern) => matchesGlob(`${PREBUILDS}/${name}`, pattern)),
  )
  expect(binaries).toEqual([`${platform}-x64.node`])
  expect(electronFuses.enableEmbeddedAsarIntegrityValidation).toBe(hasIntegrityCheck)
})

test('Windows gets a per-user installer, a zip and a launcher that finds the executable', () => {
  const { win, nsis } = createBuilderConfig('win32')
  expect([win.target, nsis.perMachine]).toEqual([['nsis', 'zip'], false])
  const launcher = readFileSync(win.extraFiles.from, 'latin1')
  // cmd.exe reads a batch file in the console's code page, and expects CRLF.
  expect(launcher).toMatch(/^([ -~]*\r\n)+$/)
  const [, executable] = launcher.match(/chcp 65001.*\r\n"%~dp0(.*?)" .*-- %\*/)
  const { productName } = JSON.parse(readFileSync('package.json', 'utf8'))
  expect(win32.join(win32.dirname(win.extraFiles.to), executable)).toBe(`${productName}.exe`)
})
