// Synthetic patients: numbers, categories, blanks, a missing-value code, dates and Chinese text.
import { Random } from '#core/numerics/random'

const HEADER = 'id,site,seen,days,age,crp,score,吸烟,stage,died,grade'
const STAGES = ['I', 'II', 'III']

export function createCohortCsv(name: string, rowCount: number): string {
  const random = new Random('frozen', name)
  const maskAtRandom = (text: string, missingCode = '') =>
    random.uniform() < 0.08 ? missingCode : text
  const rows = Array.from({ length: rowCount }, (_, row) => {
    const [age, crp, score] = [random.normal(), random.normal(), random.normal()]
    const [smokes, stage] = [random.below(2), random.below(3)]
    const severity = 0.8 * age + 0.7 * crp + 0.5 * (smokes + stage - 1.5) + 1.5 * random.normal()
    return [
      `P${1000 + row}`,
      ['North', 'South', 'East'][row % 3],
      new Date(Date.UTC(2024, 0, 1 + 3 * row)).toISOString().slice(0, 10),
      severity > 0.6 ? 1 + random.below(60) : 90,
      (62 + 11 * age).toFixed(0),
      maskAtRandom(Math.exp(2 + 0.7 * crp).toFixed(1)),
      maskAtRandom((20 + 4 * score).toFixed(1), '0'),
      ['否', '是'][smokes],
      STAGES[stage],
      severity > 0.6 ? 'yes' : 'no',
      severity > 0.9 ? 'severe' : severity > -0.7 ? 'moderate' : 'mild',
    ].join()
  })
  return [HEADER, ...rows, ''].join('\n')
}

/** Rows: typical, low risk, high risk, blank cell, missing-value code, out of range. */
export const PATIENTS_CSV = `age,crp,score,吸烟,stage
61,7.7,19.3,否,II
45,2.9,24.6,否,I
79,21.3,14.2,是,III
68,,21.7,是,I
55,11.9,0,否,III
112,310,47,是,II
`
