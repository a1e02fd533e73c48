// Survival and continuous cohorts: public ones, and simulated ones whose truth is not linear.
import { Random } from '#core/numerics/random'
import { mean } from '#core/numerics/vectors'
import { listCurveTimes } from '#core/table/horizons'
import type { TrainingData } from '#core/table/frame'
import { withFollowUp, withMeasurements } from './outcome-data'
import { readPublicRows } from './public-data'
import { createTrainingData } from './synthetic'

type Columns = Parameters<typeof createTrainingData>[0]

const createUnlabelledData = (columns: Columns, rowCount: number) =>
  createTrainingData(columns, new Int32Array(rowCount))

export function createRegressionData(columns: Columns, values: number[]): TrainingData {
  return withMeasurements(createUnlabelledData(columns, values.length), values)
}

/** A status is 0 for censoring, 1 for the event and 2 for a competing event. */
export function createSurvivalData(
  columns: Columns,
  times: number[],
  statuses: number[],
  horizons: number[],
): TrainingData {
  const unlabelled = createUnlabelledData(columns, times.length)
  const training = withFollowUp(unlabelled, times, statuses, horizons[0])
  const curveTimes = listCurveTimes(horizons)
  return { ...training, followUp: { ...training.followUp, horizons, curveTimes } }
}

/** x0 has a U-shaped effect, x1 a linear one, x2 and x3 interact, and the others have none. */
export function simulatePredictors(rowCount: number, random: Random, featureCount = 8) {
  const x = Array.from({ length: featureCount }, () =>
    Array.from({ length: rowCount }, () => random.normal()),
  )
  const effects = x[0].map(
    (_, row) => Math.abs(x[0][row]) - 0.8 + 0.6 * x[1][row] + +(x[2][row] > 0 && x[3][row] > 0),
  )
  return { columns: Object.fromEntries(x.map((values, j) => [`x${j}`, values])), effects }
}

export function simulateRegression(rowCount: number, seed: number, featureCount = 8) {
  const random = new Random('tree regression', seed)
  const { columns, effects } = simulatePredictors(rowCount, random, featureCount)
  const means = effects.map((effect) => 140 + 5 * effect)
  const values = means.map((expected) => expected + 5 * random.normal())
  return { training: createRegressionData(columns, values), means }
}

/**
 * Weibull event times, and exponential competing and censoring times. With `isCrossing`, x4 sets the
 * shape, so that its hazard ratio reverses over time. `getRisk` is the true cumulative incidence.
 */
export function simulateSurvival(
  rowCount: number,
  seed: number,
  { isCrossing = false, competingRate = 0, censoringRate = 0.15, horizons = [3, 1] } = {},
) {
  const random = new Random('tree survival', seed)
  const { columns, effects } = simulatePredictors(rowCount, random)
  const shapes = columns.x4.map((value) => (!isCrossing ? 1 : value > 0 ? 0.4 : 2.5))
  const getHazard = (row: number, time: number) =>
    0.3 * Math.exp(effects[row]) * (time / 3) ** shapes[row]
  const drawExponential = () => -Math.log(1 - random.uniform())
  const draws = effects.map((_, row) => [
    drawExponential() / censoringRate,
    3 * (drawExponential() / getHazard(row, 3)) ** (1 / shapes[row]),
    drawExponential() / competingRate,
  ])
  const times = draws.map((candidates) => Math.min(...candidates))
  const statuses = draws.map((candidates, row) => candidates.indexOf(times[row]))
  const getRisk = (row: number, time: number) => {
    const step = time / 50
    const getSurvival = (index: number) => Math.exp(-getHazard(row, index * step))
    let risk = 0
    for (let index = 0; index < 50; index++)
      risk +=
        (getSurvival(index) - getSurvival(index + 1)) *
        Math.exp(-competingRate * (index + 0.5) * step)
    return risk
  }
  return { training: createSurvivalData(columns, times, statuses, horizons), getRisk }
}

/** The rows that are complete in the columns `names`. */
export function loadPublicColumns(file: string, names: string[]) {
  const [header, ...allRows] = readPublicRows(file)
  const indices = names.map((name) => header.indexOf(name))
  const rows = allRows.filter((row) => indices.every((j) => row[j] !== ''))
  const columns = indices.map((j) => {
    const cells = rows.map((row) => row[j])
    return [header[j], cells.some((cell) => isNaN(+cell)) ? cells : cells.map(Number)]
  })
  return Object.fromEntries(columns) as Record<string, number[]>
}

export function loadRotterdam(horizons = [1826]): TrainingData {
  const names = 'rfstime rfs age meno size grade nodes pgr er hormon'.split(' ')
  const { rfstime, rfs, ...columns } = loadPublicColumns('rotterdam.csv', names)
  return createSurvivalData(columns, rfstime, rfs, horizons)
}

export const SUPPORT_PREDICTORS =
  'age sex dzgroup num.co scoma hday diabetes ca meanbp wblc hrt resp temp crea sod'.split(' ')

/** On the log scale. */
export function loadLengthOfStay(): TrainingData {
  const { slos, ...columns } = loadPublicColumns('support2.csv.gz', ['slos', ...SUPPORT_PREDICTORS])
  return createRegressionData(columns, slos.map(Math.log))
}

/** The mean squared error, or for survival 1 − Harrell's C, by counting every pair. */
export function computeScoreError(scores: Float64Array, { values, followUp }: TrainingData) {
  if (!followUp) return mean(scores.map((score, row) => (score - values[row]) ** 2))
  const { times, events } = followUp
  let pairCount = 0
  let signSum = 0
  for (let first = 0; first < times.length; first++)
    for (let second = 0; events[first] && second < times.length; second++) {
      if (times[second] <= times[first]) continue
      pairCount++
      signSum += Math.sign(scores[2 * first + 1] - scores[2 * second + 1])
    }
  return (1 - signSum / pairCount) / 2
}
