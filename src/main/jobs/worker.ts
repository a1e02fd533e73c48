// The entry of every thread in the pool.
import { serveTasks } from './protocol'
import { explainTasks } from './tasks/explain'
import { datasetTasks } from './tasks/datasets'
import { exportTasks } from './tasks/exports'
import { externalTasks } from './tasks/external'
import { previewTasks } from './tasks/previews'
import { reportTasks } from './tasks/reports'
import { riskBandTasks } from './tasks/risk-bands'
import { runTasks } from './tasks/runs'
import { scoringTasks } from './tasks/scoring'
import { studyTasks } from './tasks/studies'
import { uncertaintyTasks } from './tasks/uncertainty'

const tasks = {
  ...datasetTasks,
  ...previewTasks,
  ...runTasks,
  ...reportTasks,
  ...exportTasks,
  ...explainTasks,
  ...externalTasks,
  ...scoringTasks,
  ...riskBandTasks,
  ...studyTasks,
  ...uncertaintyTasks,
}

export type WorkerTasks = typeof tasks

export default serveTasks(tasks)
