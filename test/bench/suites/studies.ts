// Whole studies through the command line: the nested elastic net beside its peer, and the
// recommended study.
import { join } from 'node:path'
import type { TrainingData } from '#core/table/frame'
import { lacksPublicData, getPublicFile, loadPublicTraining } from '../../support/public-data'
import { createSyntheticData } from '../../support/synthetic'
import { toColumns } from '../../support/tables'
import { ELASTIC_NET, timeStudy } from '../command-line'
import { PUBLIC_STUDIES, writeCsv } from '../data-files'
import { reportTiming, timePeer, withTempDirectory } from '../harness'

const nested: [string, TrainingData][] = [
  ['5,000 × 30', createSyntheticData({ rows: 5000, numeric: 30 })],
]
if (!lacksPublicData)
  nested.push(['dermatology', loadPublicTraining('dermatology.csv', { categorical: true })])
for (const [name, training] of nested) {
  const types = Object.fromEntries(
    training.frame.features.flatMap(({ name, levels }) => (levels ? [[name, 'categorical']] : [])),
  )
  const timing = await withTempDirectory((directory) => {
    const path = join(directory, 'data.csv')
    const columns = toColumns(training)
    const getRowCells = (row: number) => Object.values(columns).map((cells) => cells[row])
    writeCsv(path, Object.keys(columns), training.frame.rowCount, getRowCells)
    return timeStudy(path, { ...ELASTIC_NET, types }, 1)
  })
  reportTiming(
    `Nested elastic net, ${name}`,
    timing,
    'cv.glmnet',
    await timePeer('nested.R', training),
  )
}

if (!lacksPublicData)
  for (const [file, study] of Object.entries(PUBLIC_STUDIES))
    reportTiming(`Recommended study, ${file}`, await timeStudy(getPublicFile(file), study))
