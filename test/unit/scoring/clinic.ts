import { sigmoid } from '#core/numerics/log-odds'
import { Random } from '#core/numerics/random'
import type { ReadOptions } from '#core/scoring/match'
import type { Model } from '#core/model/model'
import { scorePatients } from '#core/scoring/score'
import { runInProcess } from '../../support/run'
import { createTable } from '../../support/tables'

export const CREATININE = 'Creatinine (μmol/L)'

/** Seeded patients. `older` adds years to every age, and `sicker` adds to every log-odds. */
export function createClinicColumns(rowCount: number, { seed = 1, older = 0, sicker = 0 } = {}) {
  const random = new Random('clinic', seed)
  const drawColumn = <Cell>(createCell: (row: number) => Cell) =>
    Array.from({ length: rowCount }, (_, row) => createCell(row))
  const age = drawColumn(() => 30 + older + random.below(60))
  const creatinine = drawColumn(() => 40 + random.below(1600) / 10)
  const smoker = drawColumn(() => ['no', 'yes'][random.below(2)])
  const y = drawColumn((row) => {
    const score = 0.05 * age[row] + 0.02 * creatinine[row] + Number(smoker[row] === 'yes') - 6.5
    return Number(random.uniform() < sigmoid(score + sicker))
  })
  return { age, [CREATININE]: creatinine, smoker, y }
}

export async function fitClinicModel(
  columns = createClinicColumns(400),
  settings = {},
): Promise<Model> {
  const study = { validation: { folds: 2 }, candidates: [{ model: { method: 'logistic' } }] }
  return (await runInProcess(createTable(columns), { ...study, ...settings })).candidates[0].model
}

export function scoreRows(
  model: Model,
  rows: string[][],
  {
    names = ['age', CREATININE, 'smoker'],
    ...readOptions
  }: ReadOptions & { names?: string[] } = {},
) {
  const columns = names.map((_, index) => rows.map((row) => row[index]))
  const { risks, statuses, notes } = scorePatients(
    model,
    { names, columns, rowCount: rows.length },
    readOptions,
  )
  return statuses.map((status, row) => ({
    status,
    risk: risks[2 * row + 1],
    notes: notes[row].map(({ code }) => code.split('.').at(-1)),
  }))
}
