import { describe, expect, test } from 'vitest'
import { servesOutcomeType } from '#core/contracts/method'
import { Random } from '#core/numerics/random'
import { gather, mean } from '#core/numerics/vectors'
import { MODELS, SAMPLERS, SELECTORS } from '#core/registry/methods'
import { fitSplit, type TestedFit } from '#core/run/fit-split'
import { planRun } from '#core/run/plan'
import { OUTCOME_TYPE_IDS } from '#core/table/frame'
import { getColumnCells } from '#core/table/table'
import { readTable } from '#main/files/read/read-table'
import { toStudyInput, withSimulatedOutcome } from '../../support/outcome-data'
import { lacksPublicData, getPublicFile } from '../../support/public-data'
import { runInProcess } from '../../support/run'
import { createSyntheticData } from '../../support/synthetic'
import { toColumns, createStudy, createTable } from '../../support/tables'

const fastModel = { method: 'elastic-net', lambda: 0.02 }
/** On so few rows, a tree may otherwise be pruned to one prediction for every row. */
const keepsSplits = { complexity: [0.001, 0.01] }
const CLASSIFICATION_ONLY = [
  ...SAMPLERS.map(({ id }) => [id, { rebalance: { method: id }, model: fastModel }]),
  ...['neighbours', 'chained'].map((missing) => [
    missing,
    { preprocess: { missing, winsorise: 0.05, splineKnots: 3, poolBelow: 0.1 }, model: fastModel },
  ]),
] as [string, object][]
const EVERY_METHOD = OUTCOME_TYPE_IDS.flatMap((outcomeType) => {
  const isServed = (method) => servesOutcomeType(method, outcomeType)
  return [
    ...MODELS.filter(isServed).map(({ id }) => [
      id,
      { model: { method: id, ...(id === 'decision-tree' && keepsSplits) } },
    ]),
    ...SELECTORS.filter(isServed).map(({ id }) => [
      id,
      { select: [{ method: id, keep: [2, 4] }], model: fastModel },
    ]),
    ['interactions', { interactions: [['x0', 'c0']], model: fastModel }],
    ...(outcomeType === 'classification' ? CLASSIFICATION_ONLY : []),
    ...(outcomeType === 'survival' ? [['strata', { model: { method: 'cox', strata: 'c0' } }]] : []),
  ].map(([name, candidate]) => [name, outcomeType, candidate])
})

describe('altering the other test rows changes nothing that is fitted, nor a row’s risk', () => {
  test.each(EVERY_METHOD)('%s for %s', (_name, outcomeType, candidate) => {
    const table = createSyntheticData({ rows: 100, categorical: 1, imbalance: 1 })
    const { columns, settings } = toStudyInput(
      withSimulatedOutcome(table, outcomeType, { competingRate: 0.02 }),
    )
    for (let row = 0; row < 100; row += 7) columns.x0[row] = null
    const study = createStudy({
      candidates: [candidate],
      ...settings,
      ...(outcomeType !== 'regression' && { threshold: 'youden' }),
      validation: { folds: 4 },
    })
    const { cohort, candidates, splits } = planRun(createTable(columns), study)
    const [split] = splits
    const fit = () => fitSplit({ cohort, study, candidates, split }, () => {})[0] as TestedFit

    const before = fit()
    const { frame, outcome, followUp, values: measurements } = cohort.training
    for (const row of split.test) {
      if (measurements) measurements[row] = -measurements[row]
      else outcome[row] = 1 - outcome[row]
      if (!followUp) continue
      followUp.events[row] = outcome[row]
      followUp.competing[row] = 0
      followUp.times[row] = outcome[row] ? 1 : 100
    }
    for (const row of split.test.subarray(1))
      frame.columns.forEach(
        (values, j) => (values[row] = frame.features[j].levels ? 0 : 1000 + row),
      )
    const after = fit()

    expect(after.summary).toEqual(before.summary)
    expect(after.selected).toEqual(before.selected)
    const getFirstRow = ({ predictions }: TestedFit) =>
      predictions.risks.subarray(0, cohort.training.classCount)
    expect(getFirstRow(after)).toEqual(getFirstRow(before))
    expect(after.predictions.risks).not.toEqual(before.predictions.risks)
  })
})

test('near-duplicate rows of a patient do not leak across outer or inner folds', async () => {
  const aucs = []
  for (const seed of [1, 2, 3, 4]) {
    const random = new Random(seed)
    const patientColumns = toColumns(
      createSyntheticData({ rows: 60, numeric: 20, informative: 0, seed }),
    )
    const triplicated = Object.entries(patientColumns).map(([name, cells]) => [
      name,
      cells.flatMap((cell) =>
        [0, 1, 2].map(() => Number(cell) + (name === 'y' ? 0 : 0.01 * random.normal())),
      ),
    ])
    const id = Array.from({ length: 180 }, (_, row) => `P${Math.floor(row / 3)}`)
    const { candidates, plan } = await runInProcess(
      createTable({ id, ...Object.fromEntries(triplicated) }),
      {
        validation: { folds: 5 },
        candidates: [
          { model: { method: 'knn', neighbours: 1 } },
          { model: { method: 'random-forest', trees: 50 } },
        ],
      },
    )
    expect(plan.study.patientId).toBe('id')
    for (const { results } of candidates) {
      aucs.push(results.metrics.auc.value ?? NaN)
      // Calibration on a patient's own copies would make the risks confident, and wrong.
      expect(results.metrics.brier.value).toBeLessThan(0.3)
    }
  }
  expect(mean(aucs)).toBeLessThan(0.6)
})

test.skipIf(lacksPublicData)('by default, no Parkinson patient spans a split', async () => {
  const { table } = await readTable({ path: getPublicFile('parkinson-speech.csv.gz') }, {})
  const { splits, cohort } = planRun(table, createStudy({ outcome: 'class' }))
  const getPatientIds = (rows: Int32Array) => new Set(gather(getColumnCells(table, 0), rows))
  expect(cohort.training.frame.features.map(({ name }) => name)).not.toContain('id')
  expect(splits).toHaveLength(10)
  for (const { training, test } of splits)
    expect(getPatientIds(training).size + getPatientIds(test).size).toBe(252)
})
