// Scored rows, the same from the window and the command line.
import type { ScoredBatch, ScoredTable } from '#core/bedside/batch'
import type { Message } from '#core/base/messages'
import type { Translator } from '#core/base/translator'
import { findBandIndex, listBandNames } from '#core/metrics/risk-bands'
import { listRiskColumnNames } from './run-files'
import { toCsvBytes, type CsvCell } from './write/csv'

type OutputColumn = [name: string, getCell: (row: number) => CsvCell]

export function serializeScores(
  batch: Omit<ScoredBatch, 'labelColumnIndex'>,
  translate: Translator,
): Buffer {
  const { names, columns, classLabels, predicted, statuses, notes } = batch
  // Rows that miss the same predictor share one `Message` object.
  const translationCache = new Map<Message, string>()
  const translateCached = (note: Message): string =>
    translationCache.get(note) ?? translationCache.set(note, translate(note)).get(note) ?? ''
  const outputs: OutputColumn[] = [
    ...listPredictionColumns(batch),
    ['status', (row) => statuses[row]],
    ['notes', (row) => notes[row].map(translateCached).join(' ')],
  ]
  if (classLabels) outputs.push(['predicted_label', (row) => classLabels[predicted[row]]])
  outputs.push(...listBandColumns(batch))
  function* generateLines(): Generator<CsvCell[]> {
    yield buildHeader(names, outputs)
    for (let row = 0; row < statuses.length; row++) {
      const line: CsvCell[] = columns.map((texts) => texts[row])
      for (const [, getCell] of outputs) line.push(getCell(row))
      yield line
    }
  }
  return toCsvBytes(generateLines())
}

function listPredictionColumns(table: ScoredTable): OutputColumn[] {
  const { classes, risks, predicted, horizons, limits } = table
  if (limits)
    return [
      ['predicted', (row) => risks[row]],
      ['predicted_low', (row) => limits[0][row]],
      ['predicted_high', (row) => limits[1][row]],
    ]
  const classColumns = listRiskColumnNames(classes).map((name, k): OutputColumn => [
    name,
    (row) => risks[row * classes.length + k],
  ])
  const horizonColumns = horizons?.risks.map((column, index): OutputColumn => [
    `risk_${horizons.times[index]}`,
    (row) => column[row],
  ])
  return [
    ...classColumns,
    ...(horizonColumns ?? []),
    ['predicted', (row) => classes[predicted[row]]],
  ]
}

function listBandColumns({ riskBands, risks }: ScoredTable): OutputColumn[] {
  if (!riskBands) return []
  const { cutoffs, advice } = riskBands
  const names = listBandNames(cutoffs)
  const getBandIndex = (row: number): number => findBandIndex(cutoffs, risks[2 * row + 1])
  return [
    ['risk_band', (row) => names[getBandIndex(row)]],
    ['advice', (row) => advice[getBandIndex(row)]],
  ]
}

/** Renames input columns, such as "status", that collide with the output columns. */
function buildHeader(names: string[], outputs: OutputColumn[]): string[] {
  const outputNames = outputs.map(([name]) => name)
  const usedNames = new Set([...names, ...outputNames])
  const inputNames = names.map((name) => {
    if (!outputNames.includes(name)) return name
    let renamed = `${name}_input`
    while (usedNames.has(renamed)) renamed += '_'
    return renamed
  })
  return [...inputNames, ...outputNames]
}
