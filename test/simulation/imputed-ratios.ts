// The coverage of a null predictor's ratio when its confounder (r = 0.7) is 30% missing, from a study
// file to the regression table, beside the coefficient of the singly imputed prediction equation.
// Usage: npm run -s tsx -- test/simulation/imputed-ratios.ts
import { buildRegressionTable } from '#core/explain/regression-table'
import { Random } from '#core/numerics/random'
import { mean } from '#core/numerics/vectors'
import { runCandidate } from '../unit/explain/cohort'

const STUDY_COUNT = 200
const ROW_COUNT = 500
const STUDIES = { logistic: {}, cox: { event: 1, horizon: { followUp: 'time', time: 12 } } }

function simulatePatient(method: string, random: Random) {
  const confounder = random.normal()
  const [eventTime, censoringTime] = [0.04 * Math.exp(confounder), 0.04].map(
    (rate) => -Math.log(random.uniform()) / rate,
  )
  return {
    exposure: 0.7 * confounder + Math.sqrt(1 - 0.7 ** 2) * random.normal(),
    confounder: random.uniform() < 0.3 ? null : confounder,
    ...(method === 'cox'
      ? { y: Number(eventTime < censoringTime), time: Math.min(eventTime, censoringTime) }
      : { y: Number(random.uniform() < 1 / (1 + Math.exp(1 - confounder))) }),
  }
}

for (const [method, study] of Object.entries(STUDIES)) {
  const results: number[][] = []
  for (let seed = 1; seed <= STUDY_COUNT; seed++) {
    const random = new Random(method, seed)
    const patients = Array.from({ length: ROW_COUNT }, () => simulatePatient(method, random))
    const candidate = { preprocess: { missing: 'median' }, model: { method } }
    const { development } = await runCandidate(patients, candidate, { ...study, seed })
    const [
      {
        multivariable: { estimate, low, high },
      },
    ] = buildRegressionTable(development.getSource()).rows
    results.push([
      estimate,
      Number(low <= 0 && high >= 0),
      development.findings.estimates[0].estimate,
    ])
  }
  const [pooled, coverage, single] = [0, 1, 2].map((index) =>
    mean(results.map((row) => row[index])),
  )
  console.log(
    `${method}: pooled ratio ${Math.exp(pooled).toFixed(3)}, coverage ${(100 * coverage).toFixed(1)}%; ` +
      `with the median ${Math.exp(single).toFixed(3)}`,
  )
}
