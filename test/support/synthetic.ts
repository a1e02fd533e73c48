import { Random } from '#core/numerics/random'
import { argMax, createIndices } from '#core/numerics/vectors'
import type { TrainingData } from '#core/table/frame'

/** Training rows from plain columns. A column of strings is categorical; null is missing. */
export function createTrainingData(
  columns: Record<string, ArrayLike<number | string | null>>,
  outcome: ArrayLike<number>,
  classCount = Int32Array.from(outcome).reduce((max, k) => Math.max(max, k + 1), 2),
): TrainingData {
  const entries = Object.entries(columns).map(([name, inputCells]) => {
    const cells = Array.from(inputCells)
    const texts = [...new Set(cells.filter((cell) => typeof cell === 'string'))].sort()
    const levels = texts.length > 0 ? texts : null
    const values = Float64Array.from(cells, (cell) =>
      typeof cell === 'string' ? texts.indexOf(cell) : (cell ?? NaN),
    )
    return { feature: { name, source: name, levels }, values }
  })
  return {
    frame: {
      rowCount: outcome.length,
      features: entries.map(({ feature }) => feature),
      columns: entries.map(({ values }) => values),
    },
    outcome: Int32Array.from(outcome),
    classCount,
    patients: createIndices(outcome.length),
    weights: null,
  }
}

/**
 * Rows from a multinomial logistic model. Numeric features are x0, x1 …, three-level categorical
 * ones c0, c1 …; the first `informative` of each kind affect the outcome. Each class is
 * `imbalance` lower in log-odds than the one before.
 */
export function createSyntheticData({
  rows: rowCount = 120,
  numeric = 6,
  categorical = 0,
  informative = 3,
  classCount = 2,
  strength = 1.5,
  imbalance = 0,
  seed = 1,
} = {}): TrainingData {
  const random = new Random('synthetic', seed)
  const drawPerRow = <T>(value: () => T) => Array.from({ length: rowCount }, value)
  const gumbel = () => -Math.log(-Math.log(random.uniform()))
  const scores = drawPerRow(() =>
    Array.from({ length: classCount }, (_, k) => gumbel() - k * imbalance),
  )
  const addEffect = (j: number, effect: (row: number) => number) => {
    if (j < informative)
      scores.forEach((score, row) => (score[(j + 1) % classCount] += strength * effect(row)))
  }
  const columns: Record<string, (number | string)[]> = {}
  for (let j = 0; j < numeric; j++) {
    const values = drawPerRow(() => random.normal())
    addEffect(j, (row) => values[row])
    columns[`x${j}`] = values.map((value) => j + value * (1 + (j % 4)))
  }
  for (let j = 0; j < categorical; j++) {
    const codes = drawPerRow(() => random.below(3))
    addEffect(j, (row) => [1, -1, 0][codes[row]])
    columns[`c${j}`] = codes.map((code) => 'abc'[code])
  }
  return createTrainingData(columns, scores.map(argMax), classCount)
}
