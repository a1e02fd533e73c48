import { spawnSync } from 'node:child_process'
import {
  chmodSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { readFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import * as fc from 'fast-check'
import Papa from 'papaparse'
import { afterAll, expect, test } from 'vitest'
import { createMessage } from '#core/base/messages'
import { createTranslator } from '#core/base/translator'
import { assertWritableDirectory } from '#main/cli/output'
import { serializeResults } from '#main/files/run-files'
import { writeAtomically } from '#main/files/write/atomic'
import { toCsvBytes, toCsvText } from '#main/files/write/csv'
import { createTempDirectory } from '../../support/scratch'

const directory = mkdtempSync(join(tmpdir(), 'auscult-write-'))
afterAll(() => rmSync(directory, { recursive: true }))

test('formulas become text while numbers stay numbers', () => {
  const row = ['=1+1', '@a', '-2+3', -1.5, '-1.5e-3', NaN, null, -Infinity, '年龄']
  expect(toCsvText([row])).toBe("\uFEFF'=1+1,'@a,'-2+3,-1.5,-1.5e-3,,,'-Infinity,年龄\n")
})

test('plus and minus grades and decimal-comma numbers are written unescaped', () => {
  expect(toCsvText([['-', '++', '-0,607', '+-A1']], { bom: false })).toBe(`-,++,"-0,607",'+-A1\n`)
})

test('any text round-trips, except for the apostrophe before a formula', async () => {
  const cell = fc.string({ unit: fc.constantFrom(...'a,;"\r\n\t =+-@龄') })
  const property = fc.property(fc.array(cell, { minLength: 2 }), (row) => {
    const text = toCsvText([row], { bom: false })
    const [actual] = Papa.parse(text, { delimiter: ',', newline: '\n' }).data
    expect(actual).toEqual(row.map((value) => value.replace(/^(?![+-]+$)[=+\-@\t\r]/, "'$&")))
  })
  await fc.assert(property, { seed: 1 })
})

test('a failed write names its cause and leaves nothing behind', async () => {
  mkdirSync(join(directory, 'taken'))
  await writeAtomically(join(directory, 'a.csv'), new Uint8Array([0, 65, 66]).subarray(1))
  await expect(writeAtomically(join(directory, 'no', 'a.csv'), '')).rejects.toThrow('noFolder')
  await expect(writeAtomically(join(directory, 'taken'), '')).rejects.toThrow('isFolder')
  expect(readdirSync(directory).sort()).toEqual(['a.csv', 'taken'])
  expect(readFileSync(join(directory, 'a.csv'), 'utf8')).toBe('AB')
})

test.skipIf(process.platform === 'win32')(
  'a full disk during a write keeps the old file',
  async () => {
    const path = join(createTempDirectory(), 'results.json')
    await writeAtomically(path, 'old')
    const script = `const { writeAtomically } = await import('#main/files/write/atomic')
    await writeAtomically(process.argv[1], 'x'.repeat(5e6)).catch(({ message }) => console.log(message))`
    const ulimitArgs = ['-c', 'ulimit -f 2000; exec "$@"', 'sh', process.execPath]
    const args = [...ulimitArgs, '--import=tsx', '--input-type=module', '-e', script, path]
    expect(spawnSync('sh', args, { encoding: 'utf8' }).stdout).toContain('diskFull')
    expect(readFileSync(path, 'utf8')).toBe('old')
  },
)

test.skipIf(process.platform === 'win32')(
  'a write preserves a symlink, a FIFO and file permissions',
  async () => {
    const [file, link, pipe] = ['file', 'link', 'pipe'].map((name) =>
      join(createTempDirectory(), name),
    )
    writeFileSync(file, 'old', { mode: 0o600 })
    symlinkSync(file, link)
    await writeAtomically(link, 'new')
    expect([readFileSync(file, 'utf8'), statSync(file).mode & 0o777]).toEqual(['new', 0o600])

    spawnSync('mkfifo', [pipe])
    const [actual] = await Promise.all([readFile(pipe, 'utf8'), writeAtomically(pipe, 'rows')])
    expect([actual, statSync(pipe).isFIFO()]).toEqual(['rows', true])
  },
)

test.skipIf(process.platform === 'win32')(
  'an unwritable directory is rejected before a run',
  async () => {
    const parent = createTempDirectory()
    await assertWritableDirectory(join(parent, 'a', 'b'))
    expect(readdirSync(parent)).toEqual([])

    const readOnlyDirectory = join(parent, 'locked')
    mkdirSync(readOnlyDirectory, { mode: 0o555 })
    chmodSync(parent, 0o755)
    // Root may write anywhere.
    const effectiveUid = process.geteuid()
    if (effectiveUid === 0) process.seteuid('nobody')
    const refusal = assertWritableDirectory(join(readOnlyDirectory, 'out')).finally(() =>
      process.seteuid(effectiveUid),
    )
    await expect(refusal).rejects.toThrow('noPermission')
  },
)

test('chunked CSV output equals unchunked output', () => {
  for (const length of [0, 1, 2500, 6001]) {
    const rows = Array.from({ length }, (_, row) => [row, `龄,${row}`])
    expect(toCsvBytes(rows).toString()).toBe(toCsvText(rows))
  }
})

test('results translate messages, but not columns named "code" and "values"', () => {
  const study = { types: { code: 'categorical', values: 'numeric' } }
  const note = createMessage('shell.cancel')
  expect(JSON.parse(serializeResults({ study, notes: [note] }, createTranslator('en')))).toEqual({
    study,
    notes: [{ ...note, text: 'Cancel' }],
  })
})

test('a message is translated to either language, with its values unchanged', () => {
  const note = createMessage('shell.write.isFolder', { path: '<b>{x}|@:a' })
  expect(createTranslator('en')(note)).toBe('“<b>{x}|@:a” is a folder. Give the name of a file.')
  expect(createTranslator('zh')(note)).toBe('“<b>{x}|@:a”是文件夹。请输入文件名。')
})
