// Scores 100,000 rows with a linear model, from the file on disk to the scored file on disk.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { explainPatient, scorePatient } from '#core/scoring/one-patient'
import { createTranslator } from '#core/base/translator'
import { scoreCommand } from '#main/cli/score'
import type { Terminal } from '#main/cli/terminal'
import { serializeModel } from '#main/files/model-file'
import { runInProcess } from '../../support/run'
import { createSyntheticData } from '../../support/synthetic'
import { toColumns, createTable } from '../../support/tables'
import { reportTiming, timeWork, withTempDirectory } from '../harness'

const ROW_COUNT = 100_000
const SHAPE = { numeric: 15, categorical: 5 }

const study = { validation: { folds: 2 }, candidates: [{ model: { method: 'logistic' } }] }
const development = createTable(toColumns(createSyntheticData({ ...SHAPE, rows: 2000 })))
const [{ model }] = (await runInProcess(development, study)).candidates

const columns = toColumns(createSyntheticData({ ...SHAPE, rows: ROW_COUNT, seed: 2 }))
delete columns.y
const rows = Array.from({ length: ROW_COUNT }, (_, row) =>
  Object.values(columns).map((cells, index) => {
    const cell = (row + index * 7) % 101 === 0 ? '' : cells[row]
    return typeof cell === 'number' ? cell.toFixed(2) : String(cell)
  }),
)

await withTempDirectory(async (directory) => {
  const [patients, out] = [join(directory, 'patients.csv'), join(directory, 'scored.csv')]
  const files = { model: join(directory, 'model.auscult'), patients, out }
  writeFileSync(files.model, serializeModel(model))
  writeFileSync(patients, [Object.keys(columns), ...rows].join('\n'))
  const translate = createTranslator('en')
  let counts = ''
  const terminal = {
    translate: translate,
    printMessage: (note) => void (counts = translate(note)),
  } as Terminal
  const label = `Read, score and write ${ROW_COUNT} × ${model.predictors.length}`
  reportTiming(
    label,
    await timeWork(
      () => scoreCommand(files, {}, terminal),
      () => counts,
    ),
  )
})
reportTiming('Score one patient', await timeWork(() => scorePatient(model, rows[1])))
reportTiming('Explain one patient', await timeWork(() => explainPatient(model, rows[1])))
