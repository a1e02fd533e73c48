// Models and study files that a released version wrote. The fixtures never change; the code must.
import { readFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { planRun } from '#core/run/plan'
import type { Model } from '#core/model/model'
import { scorePatients } from '#core/scoring/score'
import { parseStudyFile, STUDY_FILE_VERSION } from '#core/spec/study'
import { readModelFile } from '#main/files/model-file'
import { readCells, readTable } from '#main/files/read/read-table'
import { readStudyFile } from '#main/files/study-file'
import { MIGRATIONS } from '#main/store/migrations'
import byGlm from '../../oracle/expected/frozen-study.json'
import { VERSION_FIXTURES } from '../../support/frozen'
import { captureRefusal, runInProcess } from '../../support/run'
import { listPlaceholdersByCode } from '../../support/sentences'

async function predictRisks(model: Model, directory: string) {
  const patients = await readCells({ path: join(directory, 'patients.csv') }, {})
  return [...scorePatients(model, patients).risks]
}

async function openStudy(path: string) {
  const { study, dataPath, importOptions } = await readStudyFile(path)
  return { study, table: (await readTable({ path: dataPath }, importOptions)).table }
}

const toMatchers = (digits: number, values: number[]) =>
  values.map((value) => expect.closeTo(value, digits))

test('every released format version has fixtures, and at most one version is unreleased', () => {
  const changelog = readFileSync(join(import.meta.dirname, '../../../CHANGELOG.md'), 'utf8')
  const releases = changelog.split(/^## /m).filter((section) => /^\d/.test(section))
  const versions = releases.map((section) => Number(/format version (\d+)/.exec(section)?.[1]))
  expect(new Set(VERSION_FIXTURES.map(({ version }) => version))).toEqual(
    new Set(versions.map((version) => `v${version}`)),
  )
  expect(MIGRATIONS.length - Math.max(...versions)).toBeLessThanOrEqual(1)
})

describe.each(VERSION_FIXTURES)('$version', ({ directory, json }) => {
  test.each(Object.entries<number[][]>(json('risks.json')))(
    '%s gives its risks',
    async (name, risks) => {
      const { model } = await readModelFile(join(directory, name))
      expect(await predictRisks(model, directory)).toEqual(toMatchers(9, risks.flat()))
    },
  )

  const studies = readdirSync(directory).filter((name) => name.endsWith('.study.json'))
  test.each(studies)('%s is accepted', async (name) => {
    const { table, study } = await openStudy(join(directory, name))
    expect(planRun(table, study).refused).toEqual([])
  })

  test('every storable message code still has a translation, with no new placeholder', () => {
    const currentPlaceholders = listPlaceholdersByCode()
    const incompatibleMessages = Object.entries<string[]>(json('sentences.json')).filter(
      ([code, stored]) => !currentPlaceholders[code]?.every((value) => stored.includes(value)),
    )
    expect(incompatibleMessages).toEqual([])
  })
})

test('the first logistic study gives the risks of R’s glm', async () => {
  const [{ directory }] = VERSION_FIXTURES
  const { table, study } = await openStudy(join(directory, 'logistic.study.json'))
  const [{ model }] = (await runInProcess(table, study)).candidates
  const risks = (await predictRisks(model, directory)).filter((_, index) => index % 2 === 1)
  expect(risks).toEqual(toMatchers(5, byGlm))
})

test('a study file from a later version is refused as such', () => {
  const later = { version: STUDY_FILE_VERSION + 1, data: 'a.csv', outcome: 'y', unheardOf: true }
  expect(captureRefusal(() => parseStudyFile(later)).code).toBe('study.errors.newer')
})
