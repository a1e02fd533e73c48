// The spread of a logistic regression's cross-validated AUC over 30 seeds on one table, with one
// repeat and with the default. Run with `npm run -s tsx -- test/simulation/seed-spread.ts`.
import { createIndices, standardDeviation } from '#core/numerics/vectors'
import { createSimulator, estimateMetrics } from './scenarios'

const candidates = [{ model: { method: 'logistic' } }]

for (const patientCount of [100, 200, 500])
  for (const repeats of [1, undefined]) {
    const simulateStudy = createSimulator({ patientCount, candidates, validation: { repeats } })
    const aucs = Array.from(createIndices(30), (splitSeed) => simulateStudy(1, splitSeed) ?? [])
      .flat()
      .map(({ observed, candidates }) => estimateMetrics(observed, candidates[0].predictions))
      .map(({ auc }) => Number(auc.value))
    const [min, max, deviation] = [Math.min(...aucs), Math.max(...aucs), standardDeviation(aucs)]
    console.log(
      `${patientCount} patients, repeats ${repeats ?? 'default'}:`,
      `${min.toFixed(3)} to ${max.toFixed(3)}, SD ${deviation.toFixed(3)}`,
    )
  }
