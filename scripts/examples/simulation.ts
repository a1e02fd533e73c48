// Seeded draws and file output for the scripts that simulate an example table.
import { writeFileSync } from 'node:fs'
import { toCsvText } from '#main/files/write/csv'
import { sigmoid } from '#core/numerics/log-odds'
import { Random } from '#core/numerics/random'

const DAY_MS = 86_400_000

export const formatYesNo = (value: boolean): string => (value ? 'Yes' : 'No')
export const clamp = (value: number, low: number, high: number): number =>
  Math.min(Math.max(value, low), high)
export const formatDay = (firstDay: number, dayCount: number): string =>
  new Date(firstDay + dayCount * DAY_MS).toISOString().slice(0, 10)

export function createSimulator(name: string) {
  const random = new Random(name, 1)
  const drawNormal = (mean = 0, sd = 1): number => mean + sd * random.normal()
  return {
    random,
    drawNormal,
    drawLogNormal: (median: number, shift: number, sd: number): number =>
      median * Math.exp(drawNormal(shift, sd)),
    drawBernoulli: (logOdds: number): boolean => random.uniform() < sigmoid(logOdds),
    maskAtRandom: (missingProportion: number, value: string): string =>
      random.uniform() < missingProportion ? '' : value,
    drawCategory(probabilities: Record<string, number>): string {
      let remaining = random.uniform()
      const categories = Object.keys(probabilities)
      return categories.find((key) => (remaining -= probabilities[key]) < 0) ?? categories[0]
    },
    writeRecords(records: Record<string, string | number>[]): void {
      const path = new URL(`../../resources/examples/${name}.csv`, import.meta.url)
      writeFileSync(path, toCsvText([Object.keys(records[0]), ...records.map(Object.values)]))
    },
  }
}
