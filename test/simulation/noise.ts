// Whole studies on predictors that are pure noise: the mean AUC, and how often its interval holds
// 0.5. Run with `npm run -s tsx -- test/simulation/noise.ts PLAN|selectors [STUDIES]`.
import { mean, standardDeviation } from '#core/numerics/vectors'
import { MODELS, SELECTORS } from '#core/registry/methods'
import { runInProcess } from '../support/run'
import { createSyntheticData } from '../support/synthetic'
import { toColumns, createTable } from '../support/tables'

const ROW_COUNT = 100
const PLANS = [
  { method: 'cv' },
  { method: 'splits', repeats: 5 },
  { method: 'bootstrap', repeats: 10 },
  { method: 'sites' },
  { method: 'date' },
]
const [mode, studyCount = '30'] = process.argv.slice(2)

/** Prints a line for each candidate. Study `seed` has the same rows whatever is run on them. */
async function simulateStudies(
  numeric: number,
  validation: object,
  candidates: { name: string }[],
) {
  const aucs = new Map(
    candidates.map(({ name }) => [name, [] as { value: number; holds: boolean }[]]),
  )
  for (let seed = 1; seed <= Number(studyCount); seed++) {
    const columns = toColumns(
      createSyntheticData({ rows: ROW_COUNT, numeric, informative: 0, seed }),
    )
    const site = Array.from({ length: ROW_COUNT }, (_, row) => `site ${row % 5}`)
    const day = Array.from({ length: ROW_COUNT }, (_, row) =>
      new Date(row * 864e5).toISOString().slice(0, 10),
    )
    const study = { site: 'site', date: 'day', validation, candidates, seed }
    for (const { results } of (await runInProcess(createTable({ ...columns, site, day }), study))
      .candidates) {
      const { value, low, high } = results.metrics.auc
      aucs
        .get(results.name)
        ?.push({ value: Number(value), holds: (low ?? 0) <= 0.5 && 0.5 <= (high ?? 1) })
    }
  }
  for (const [name, studies] of aucs) {
    const values = studies.map(({ value }) => value)
    const error = standardDeviation(values) / Math.sqrt(values.length - 1)
    const coveragePercent = 100 * mean(studies.map(({ holds }) => Number(holds)))
    console.log(
      `${JSON.stringify(validation)} ${name}: AUC ${mean(values).toFixed(3)} ± ${error.toFixed(3)},`,
      `${coveragePercent.toFixed(0)}% of ${values.length} intervals hold 0.5`,
    )
  }
}

if (mode === 'selectors') {
  // A fixed λ leaves the selector as the only thing that has seen the outcomes twice.
  const model = { method: 'elastic-net', alpha: 0, lambda: 0.1 }
  const candidates = SELECTORS.map(({ id }) => ({ name: id, select: [{ method: id }], model }))
  await simulateStudies(2000, { method: 'cv', folds: 5 }, candidates)
} else
  for (const plan of PLANS.filter(({ method }) => method === mode))
    await simulateStudies(
      10,
      plan,
      MODELS.map(({ id }) => ({ name: id, model: { method: id } })),
    )
