import { expect, test } from 'vitest'
import { predictRisks } from '#core/predictors/fitted-pipeline'
import { takeRows } from '#core/table/frame'
import { HORIZON, simulateCensoredCohort } from '../../support/censored-cohort'
import { runInProcess } from '../../support/run'
import { createTable } from '../../support/tables'

const { columns } = simulateCensoredCohort(400)

test.each([{ exclude: ['time'] }, { horizon: HORIZON }, { outcome: 'time', exclude: ['y'] }])(
  'the published model is the tested one, and knows no test row: %j',
  async (settings) => {
    const study = {
      ...settings,
      validation: { method: 'holdout' },
      candidates: [{ model: { method: 'elastic-net' } }],
    }
    const { plan, candidates } = await runInProcess(createTable(columns), study)
    const [{ model, folds }] = candidates
    const [{ training, test: testRows }] = plan.splits
    expect(plan.splits).toHaveLength(1)
    expect(Math.abs(testRows.length - 120)).toBeLessThanOrEqual(2)
    expect(model.development.rows).toBe(training.length)
    expect(predictRisks(model.fitted, takeRows(plan.cohort.training.frame, testRows))).toEqual(
      folds[0].risks,
    )

    const x0 = columns.x0.map((value, row) => (testRows.includes(row) ? 5 + value : value))
    const [changed] = (await runInProcess(createTable({ ...columns, x0 }), study)).candidates
    expect(changed.model.fitted).toEqual(model.fitted)
    expect(changed.model.predictors).toEqual(model.predictors)
  },
)
