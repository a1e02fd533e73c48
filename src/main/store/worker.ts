// The only thread that accesses the database, so that a long write never blocks the window.
import { workerData } from 'piscina'
import { serveTasks, type Tasks } from '../jobs/protocol'
import { shareArrays } from '../jobs/shared-arrays'
import { getModelTextWithVerdicts, listModelCautions } from './adverse-verdicts'
import { writeBackup } from './backup'
import { truncateJournal, openDatabase, type Database } from './database'
import * as datasets from './datasets'
import { isDiskFullError, toStorageError } from './errors'
import * as models from './models'
import { moveWorkspace } from './move'
import * as replace from './replace'
import * as runs from './runs'
import * as scorings from './scorings'
import * as studies from './studies'
import * as unfinishedRuns from './unfinished-runs'
import * as validations from './validations'

const queries = {
  ...datasets,
  ...studies,
  ...runs,
  ...unfinishedRuns,
  ...models,
  ...validations,
  ...scorings,
  getModelTextWithVerdicts,
  listModelCautions,
  writeBackup,
  getRunPredictions: (...args: Parameters<typeof runs.getRunPredictions>) =>
    shareArrays(runs.getRunPredictions(...args)),
  listFinishedFits: (...args: Parameters<typeof unfinishedRuns.listFinishedFits>) =>
    shareArrays(unfinishedRuns.listFinishedFits(...args)),
  open: (): void => {},
}

/** These take the database's path, and do not open it. */
const fileOperations = { ...replace, moveWorkspace }

/** The same functions, with their first argument supplied. */
type BoundFunctions<Functions> = {
  [Name in keyof Functions]: Functions[Name] extends (
    first: never,
    ...args: infer Args
  ) => infer Result
    ? (...args: Args) => Result
    : never
}

export type StoreTasks = BoundFunctions<typeof queries & typeof fileOperations> & { close(): void }

const path: string = workerData
let database: Database | undefined

function getDatabase(): Database {
  if (!database) replace.recoverReplacement(path)
  return (database ??= openDatabase(path))
}

function bindFirstArgument<First>(
  getFirstArgument: () => First,
  functions: Record<string, (getFirstArgument: First, ...args: never[]) => unknown>,
): Tasks {
  const tasks = Object.entries(functions).map(([name, task]) => [
    name,
    (...args: never[]) => {
      try {
        return task(getFirstArgument(), ...args)
      } catch (error) {
        // The failed write still occupies disk space in the journal.
        if (database && isDiskFullError(error)) truncateJournal(database)
        throw toStorageError(error, path)
      }
    },
  ])
  return Object.fromEntries(tasks)
}

export default serveTasks({
  ...bindFirstArgument(getDatabase, queries),
  ...bindFirstArgument(() => path, fileOperations),
  close: () => void database?.close(),
})
