import { join } from 'node:path'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Random } from '#core/numerics/random'
import { servesOutcomeType } from '#core/contracts/method'
import { MODELS } from '#core/registry/methods'
import { roundExtremes } from '#core/table/extremes'
import { toSharedModel } from '#core/privacy/shared-model'
import { buildReport } from '#core/report/report'
import type { Model } from '#core/model/model'
import { scorePatients } from '#core/scoring/score'
import { serializeModel, openStoredModel, readModelFile } from '#main/files/model-file'
import { readCells } from '#main/files/read/read-table'
import { exportTasks } from '#main/jobs/tasks/exports'
import { VERSION_FIXTURES } from '../../support/frozen'
import { runInProcess } from '../../support/run'
import { createTable } from '../../support/tables'

// It sorts first, so it would be a regression's reference level.
const RARE_LEVEL = 'Achang'
const OLDEST_AGE = 103
const ROW_COUNT = 150

const random = new Random('privacy')
const createColumn = <Cell>(getCell: (row: number) => Cell) =>
  Array.from({ length: ROW_COUNT }, (_, row) => getCell(row))
const age = createColumn((row) => (row === 0 ? OLDEST_AGE : row < 8 ? 18 : 19 + random.below(70)))
const ethnicity = createColumn((row) => (row === 9 ? RARE_LEVEL : ['Han', 'Hui', 'Yi'][row % 3]))
const columns = {
  age,
  ethnicity,
  marker: createColumn((row) => (row % 10 === 0 ? null : random.normal())),
  y: createColumn((row) => Number(row === 9 || random.uniform() < age[row] / 160 + (row % 3) / 9)),
}
const table = createTable(columns)

async function runCandidate(candidate: object, settings: object = {}) {
  const study = { validation: { method: 'cv', folds: 2, repeats: 1 }, ...settings }
  const run = await runInProcess(table, { ...study, candidates: [candidate] })
  const [{ results, model }] = run.candidates
  return { model, results: { ...run.summary, study: run.plan.study, candidates: [results] } }
}

function scoreDevelopmentRows(model: Model) {
  const texts = Object.values(columns).map((cells) => cells.map((cell) => String(cell ?? '')))
  return scorePatients(model, { names: Object.keys(columns), rowCount: ROW_COUNT, columns: texts })
}

function exportAndOpen(model: Model) {
  const { text } = exportTasks.redactModel(serializeModel(model))
  return { text, shared: openStoredModel(text).model }
}

describe('an exported model', () => {
  const candidates = [
    ...MODELS.filter((method) => servesOutcomeType(method)).map(({ id }) => ({
      model: { method: id },
    })),
    ...[
      { coding: 'reference', missingIndicator: true },
      { poolBelow: 0.05 },
      { coding: 'ordinal', columns: { ethnicity: { order: ['Yi', RARE_LEVEL, 'Hui', 'Han'] } } },
    ].map((preprocess) => ({ preprocess, model: { method: 'logistic' } })),
  ]
  test.each(candidates)('omits a rare level and keeps every other risk: %j', async (candidate) => {
    const { model } = await runCandidate(candidate)
    const { text, shared } = exportAndOpen(model)
    expect(text).not.toContain(RARE_LEVEL)
    const [before, after] = [model, shared].map(scoreDevelopmentRows)
    const usesLevel = model.predictors.some(({ name }) => name === 'ethnicity')
    expect(after.statuses[9] === 'not-scored').toBe(usesLevel)
    const omitRarePatient = (risks: Float64Array) => [...risks].toSpliced(18, 2)
    expect(omitRarePatient(after.risks)).toEqual(omitRarePatient(before.risks))
  })

  test('rounds the oldest age, and keeps an inclusion limit that many patients have', async () => {
    const candidate = { preprocess: { missing: 'chained' }, model: { method: 'logistic' } }
    const { model } = await runCandidate(candidate)
    const { text, shared } = exportAndOpen(model)
    expect(shared.predictors[0].range).toMatchObject({ min: 18, max: 105 })
    expect(text).not.toMatch(new RegExp(`[:,[]${OLDEST_AGE}[,\\]}]|${RARE_LEVEL}`))
    expect(shared.fitted.model?.state.features.length).toBe(4)
    const [before, after] = [model, shared].map(scoreDevelopmentRows)
    expect(after.risks[1]).toBeCloseTo(before.risks[1], 2)
  })

  test('of version 1 has rounded extremes, and gives its risks', async () => {
    const [{ directory }] = VERSION_FIXTURES
    const { model } = await readModelFile(join(directory, 'models/two-classes-logistic.auscult.gz'))
    const { shared } = exportAndOpen(model)
    const patients = await readCells({ path: join(directory, 'patients.csv') }, {})
    expect(scorePatients(shared, patients).risks).toEqual(scorePatients(model, patients).risks)
    expect(shared.predictors[0].range?.max).toBeGreaterThan(model.predictors[0].range?.max ?? NaN)
    expect(toSharedModel(shared)).toBe(shared)
  })
})

describe.each(['logistic', 'elastic-net'])('the shared results of %s', (method) => {
  test('name no rare level, in results.json or the report', async () => {
    const { model, results } = await runCandidate(
      { model: { method } },
      { subgroups: ['ethnicity'] },
    )
    const text = exportTasks.formatResultsFile(table, results, 'en')
    expect(text).not.toContain(RARE_LEVEL)
    const [{ levels }] = JSON.parse(text).candidates[0].subgroups
    expect(levels.map(({ level, patients }) => [level, patients])).toEqual([
      ['Hui', 50],
      ['Yi', 50],
      ['Han + (other)', 50],
    ])
    const report = buildReport(table, results, model, { fileName: 'a.csv', importOptions: {} })
    expect(JSON.stringify(report)).not.toMatch(new RegExp(`${RARE_LEVEL}|:${OLDEST_AGE}[,}]`))
  })
})

test('a subgroup with a few tested patients is suppressed, with its complement', async () => {
  const { results } = await runCandidate({ model: { method: 'logistic' } })
  const levels = [
    ['A', 40],
    ['B', 1],
    ['C', 20],
    [null, 2],
  ].map(([level, patients]) => ({
    level,
    patients,
  }))
  results.candidates[0].subgroups = [{ name: 'ward', levels }]
  const { candidates } = JSON.parse(exportTasks.formatResultsFile(table, results, 'en'))
  expect(candidates[0].subgroups[0].levels).toEqual([{ level: 'A', patients: 40 }])
})

test('rounded extremes enclose the range closely, and keep its sign', async () => {
  const measurement = fc.integer({ min: -1e6, max: 1e6 }).map((value) => value / 1000 + 0.0001)
  await fc.assert(
    fc.property(measurement, measurement, (a, b) => {
      fc.pre(a !== b)
      const [min, max] = [Math.min(a, b), Math.max(a, b)]
      const rounded = roundExtremes({ min, max })
      for (const margin of [min - rounded.min, rounded.max - max]) {
        expect(margin).toBeGreaterThan(0)
        expect(margin).toBeLessThanOrEqual((max - min) / 8 + 1e-9)
      }
      expect([rounded.min, rounded.max].map(Math.sign)).toEqual([min, max].map(Math.sign))
    }),
    { seed: 1 },
  )
})
