import { spawnSync } from 'node:child_process'
import { readFileSync, rmSync } from 'node:fs'
import { expect, test } from '@playwright/test'
import { lacksPublicData, getPublicFile } from '../support/public-data'

test('the quick replication writes every section, with its figures', () => {
  test.skip(lacksPublicData, 'The public data sets are absent.')
  test.setTimeout(300_000)
  rmSync('out/replication/replication.md', { force: true })
  const run = spawnSync(process.execPath, ['scripts/replicate.js', getPublicFile(''), '--quick'])
  expect(run.status, String(run.stderr)).toBe(0)

  const page = readFileSync('out/replication/replication.md', 'utf8')
  const listHeadings = (text: string) => text.match(/^## .*/gm)
  expect(listHeadings(page)).toEqual(listHeadings(readFileSync('docs/replication.md', 'utf8')))
  expect(page).not.toMatch(/NaN|undefined|Infinity/)
  const figures = [...page.matchAll(/\]\((images\/.*?)\)/g)].map(([, file]) => file)
  expect(figures).toHaveLength(4)
  for (const file of figures)
    expect(readFileSync(`out/replication/${file}`, 'utf8')).toMatch(/^<svg[^]*<path/)
})
