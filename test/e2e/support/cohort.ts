import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Papa from 'papaparse'
import { Random } from '#core/numerics/random'

export const DEFAULT_NAMES = {
  dose: 'dose',
  ward: 'ward',
  wards: ['A', 'B'],
  outcome: 'died',
  classes: ['no', 'yes'],
}

/** Writes `name`.csv: 160 patients whose outcome depends on `dose` and `ward`. */
export function writeCohort(
  directory: string,
  { dose, ward, wards, outcome, classes } = DEFAULT_NAMES,
  name = 'cohort',
) {
  const random = new Random(name)
  const rows = Array.from({ length: 160 }, (_, row) => {
    const [amount, wardIndex] = [random.below(1000) / 8, row % wards.length]
    const isEvent = amount + 15 * wardIndex + random.below(120) > 140
    return [amount, wards[wardIndex], classes[Number(isEvent)]]
  })
  const path = join(directory, `${name}.csv`)
  writeFileSync(path, Papa.unparse([[dose, ward, outcome], ...rows]))
  return path
}

export const QUICK_STUDY = {
  outcome: 'died',
  validation: { folds: 3, repeats: 1 },
  candidates: [{ name: 'logistic', model: { method: 'logistic' } }],
}
