// Reads a whole workspace through the requests that the screens make.
import Papa from 'papaparse'
import type { App } from './app'

export const listAnalysisRequests = (runId: number) =>
  [
    { runId, candidate: 'net', kind: 'importance' },
    { runId, candidate: 'net', kind: 'contributions', classIndex: 1 },
    { runId, candidate: 'net', kind: 'dependence', predictor: 'age' },
  ] as const

/** Returns one risk per class for each row of `csv`. */
export async function readRisks(app: App, modelId: number, csv: string): Promise<number[][]> {
  const { predictors } = await app.call('models.get', modelId)
  const { data } = Papa.parse<Record<string, string>>(csv, { header: true, skipEmptyLines: true })
  return mapSequentially(data, async (patient) => {
    const texts = predictors.map(({ name }) => patient[name])
    return (await app.call('scoring.scorePatient', { modelId, texts })).risks
  })
}

async function mapSequentially<Item, Result>(
  items: Item[],
  mapItem: (item: Item) => Promise<Result>,
) {
  const results: Result[] = []
  for (const item of items) results.push(await mapItem(item))
  return results
}

/** Summarises every row of every table. Later releases must return at least these keys. */
export async function readWorkspaceContents(app: App, patientsCsv: string) {
  const createRange = (count: number) => ({ start: 0, count })
  return {
    // Read first, because `readRisks` appends to the scoring log.
    scorings: await app.call('scoring.listLogEntries'),
    datasets: await mapSequentially(await app.call('datasets.list'), async (entry) => ({
      ...entry,
      cells: (
        await app.call('datasets.getCells', {
          key: { datasetId: entry.id },
          rows: createRange(5),
          columns: createRange(entry.columnCount),
        })
      ).map(({ cells }) => cells),
    })),
    studies: await mapSequentially(await app.call('studies.list'), ({ id }) =>
      app.call('studies.get', id),
    ),
    interrupted: (await app.call('runs.listStates')).map(({ studyId, status }) => ({
      studyId,
      status,
    })),
    runs: await mapSequentially(await app.call('runs.list'), async (entry) => ({
      ...entry,
      aucs: (await app.getResults(entry.id)).candidates.map(({ metrics }) => metrics.auc),
      stressTest: await app.call('noise.getStressTest', entry.id),
      hasAnalyses: await mapSequentially([...listAnalysisRequests(entry.id)], async (request) =>
        Boolean(await app.call('explain.getAnalysis', request)),
      ),
    })),
    models: await mapSequentially(await app.call('models.list'), async (entry) => ({
      ...entry,
      parentId: (await app.call('models.get', entry.id)).parentId,
      validations: (await app.call('models.listValidations', entry.id)).map(
        ({ plan, results }) => ({
          plan,
          auc: results.evaluation.metrics.auc,
        }),
      ),
      risks: await readRisks(app, entry.id, patientsCsv),
    })),
  }
}
