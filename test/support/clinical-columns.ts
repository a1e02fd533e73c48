// Clean simulated columns with the shapes of clinical variables.
import type { Random } from '#core/numerics/random'

export type Generator = (random: Random) => number

const round = (value: number, decimals = 0) => Number(value.toFixed(decimals))
const drawLogNormal = (random: Random, median: number, deviation: number) =>
  median * Math.exp(deviation * random.normal())
const drawGeometric = (random: Random, mean: number) =>
  Math.floor(-mean * Math.log(1 - random.uniform()))

export const CLEAN_COLUMNS = {
  age: (random) => Math.min(100, Math.max(18, round(61 + 14 * random.normal()))),
  height: (random) => round(167 + 9 * random.normal()),
  bmi: (random) => round(drawLogNormal(random, 25, 0.17), 1),
  binary: (random) => random.below(2),
  score: (random) => 1 + random.below(5),
  change: (random) => round(12 + 7 * random.normal()),
  // One patient in twenty has renal failure.
  creatinine: (random) =>
    round(random.below(20) ? drawLogNormal(random, 80, 0.3) : drawLogNormal(random, 250, 0.6)),
  bilirubin: (random) => round(0.1 + drawLogNormal(random, 0.8, 1.1), 1),
  cost: (random) => round(3000 * (1 - random.uniform()) ** -0.8),
  tumourMarker: (random) =>
    round(random.below(5) ? drawLogNormal(random, 4, 0.6) : drawLogNormal(random, 200, 2.2), 1),
  zeroInflatedCount: (random) => (random.below(3) ? 0 : drawGeometric(random, 3)),
  stay: (random) => 1 + round(drawLogNormal(random, 6, 0.9)),
  glucoseWithZeros: (random) => (random.below(20) ? round(drawLogNormal(random, 117, 0.25)) : 0),
  expression: (random) => round(40 * random.normal() + drawLogNormal(random, 60, 1.4)),
} satisfies Record<string, Generator>

export const drawColumn = (draw: Generator, rowCount: number, random: Random) =>
  Float64Array.from({ length: rowCount }, () => draw(random))
