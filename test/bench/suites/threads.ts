// Whole studies on two threads beside the same on one.
import { lacksPublicData, getPublicFile } from '../../support/public-data'
import { ELASTIC_NET, formatSize, timeStudy, withSeededFile } from '../command-line'
import { createMeasurementTable, PUBLIC_STUDIES } from '../data-files'
import { reportTiming } from '../harness'

async function compareThreadCounts(label: string, path: string, study: object): Promise<void> {
  const oneThread = await timeStudy(path, study, 1)
  const twoThreads = await timeStudy(path, study, 2)
  const results =
    oneThread.predictionsHash === twoThreads.predictionsHash ? 'identical' : 'DIFFERENT'
  const accuracy = `${twoThreads.accuracy}; predictions ${results}`
  reportTiming(`${label}, two threads`, { ...twoThreads, accuracy }, 'One thread', oneThread)
}

const table = createMeasurementTable(50_000, 30)
await withSeededFile(table, (path) =>
  compareThreadCounts(`Elastic net, ${formatSize(table)}`, path, ELASTIC_NET),
)
if (!lacksPublicData)
  for (const [file, study] of Object.entries(PUBLIC_STUDIES))
    await compareThreadCounts(`Recommended study, ${file}`, getPublicFile(file), study)
