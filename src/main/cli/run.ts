import { mkdir } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { formatQuotedList, createMessage, UserError } from '#core/base/messages'
import { LARGE_CELL_COUNT } from '#core/pipeline/training-rows'
import { MIN_CELL_PATIENTS } from '#core/table/small-cells'
import type { Report } from '#core/report/report'
import { runStudyWithCohorts } from '../application/study-cohorts'
import type { Run, RunModel } from '../jobs/run-data'
import { createUniqueFileNames } from '../files/write/file-name'
import { computeDataHash } from '../files/data-hash'
import { listDataPaths, readStudyTables } from '../files/study-tables'
import { readTable } from '../files/read/read-table'
import { generatePredictionsCsv } from '../files/run-files'
import { readStudyFile } from '../files/study-file'
import { replaceFiles, toWriteError, type FileSet } from '../files/write/atomic'
import { shrinkHeap } from '../jobs/garbage-collection'
import type { Pool } from '../jobs/pool'
import { createFileSource } from './file-source'
import {
  MODEL_EXTENSION,
  PREDICTIONS_FILE,
  RESULTS_FILE,
  assertWritableDirectory,
  listStaleFiles,
  assertNotInput,
} from './output'
import { listReportFileNames, stageReports, type ReportFlags } from './report-files'
import { stageTables, TABLE_PATHS } from './table-files'
import { createProgressReporter, printRunSummary } from './run-messages'
import type { Terminal } from './terminal'
import { isReportableNote, listPreparationNotes, prepareTable } from '#core/prepare/prepared-table'
import { assertCohortsValidated, printExternalSummary } from './external-messages'

export interface RunOptions extends ReportFlags {
  threads?: number
  candidate?: string
  includePatientRows?: boolean
}

export async function runStudyCommand(
  pool: Pool,
  file: string,
  options: RunOptions,
  terminal: Terminal,
): Promise<void> {
  const { out, threads } = options
  const opened = await readStudyFile(file)
  const { dataPath, importOptions } = opened
  await assertWritableDirectory(out)
  await assertNotInput(
    [file, ...listDataPaths(file, opened)],
    [RESULTS_FILE, PREDICTIONS_FILE, ...TABLE_PATHS, ...listReportFileNames(options)].map((name) =>
      join(out, name),
    ),
  )
  const { study, dataset, otherFiles, otherTables } = await readStudyTables(
    file,
    opened,
    {
      readTable: ({ path }, options) => readTable(createFileSource(path), options),
      computeDataHash,
    },
    terminal.translate,
  )
  for (const { notes } of [dataset, ...otherFiles])
    for (const note of notes) terminal.printMessage(note)
  const table = prepareTable(dataset.table, study.prepare, otherTables)
  // The others are printed with the results.
  for (const note of listPreparationNotes(table))
    if (!isReportableNote(note)) terminal.printMessage(note)
  if (table.cells.length >= LARGE_CELL_COUNT) shrinkHeap()

  const onProgress = createProgressReporter(terminal)
  const { results, predictions, models } = await runStudyWithCohorts(
    pool,
    { table, otherTables },
    study,
    {
      threads,
      dataHash: table.preparation && computeDataHash(dataset.table),
      importOptions,
      onProgress,
      onPlanned: ({ candidates }) => assertHasCandidate(candidates, options.candidate),
    },
  )
  await mkdir(out, { recursive: true }).catch((error: unknown) => {
    throw toWriteError(error, out)
  })
  const exported = options.includePatientRows ? models : await redactModels(pool, models, terminal)
  const reportedName = options.candidate ?? results.comparison.recommended
  const reported = models.find(({ name }) => name === reportedName)
  const written = await replaceFiles(async (files) => {
    const resultsText = await pool.getTasks().formatResultsFile(table, results, options.lang)
    await files.write(join(out, RESULTS_FILE), resultsText)
    await files.write(
      join(out, PREDICTIONS_FILE),
      generatePredictionsCsv(predictions, { bom: false }),
    )
    const modelFiles = await stageModels(files, { results, models: exported }, options, terminal)
    if (!reported) return modelFiles
    const source = { fileName: basename(dataPath), importOptions }
    const input = { table, results, modelText: reported.text, source, otherTables }
    const loadReport = (): Promise<Report> => pool.getTasks().buildReport(input)
    const tables = await pool.getTasks().formatTables(input)
    await stageTables(files, out, tables)
    return [...modelFiles, ...(await stageReports(files, 'report', loadReport, options))]
  })
  printRunSummary(results, terminal)
  printExternalSummary(results, terminal)
  const stale = await listStaleFiles(out, written)
  if (stale.length > 0)
    terminal.printMessage(createMessage('cli.leftOver', { files: formatQuotedList(stale) }))
  assertHasCandidate(models, options.candidate)
  assertCohortsValidated(results)
}

function assertHasCandidate(candidates: readonly { name?: string }[], name?: string): void {
  const names = candidates.flatMap((candidate) => candidate.name ?? [])
  if (name !== undefined && !names.includes(name))
    throw new UserError('cli.unknownCandidate', { name, names: formatQuotedList(names) })
}

/** Removes the rare levels from each model that is written without consent. */
async function redactModels(
  pool: Pool,
  models: RunModel[],
  terminal: Terminal,
): Promise<RunModel[]> {
  const redacted = await Promise.all(models.map(({ text }) => pool.getTasks().redactModel(text)))
  const names = [...new Set(redacted.flatMap(({ redactedPredictors }) => redactedPredictors))]
  if (names.length > 0)
    terminal.printMessage(
      createMessage('cli.levelsWithheld', {
        names: formatQuotedList(names),
        count: MIN_CELL_PATIENTS,
      }),
    )
  return models.map((model, index) => ({ ...model, text: redacted[index].text }))
}

/** Returns the names of the files. */
async function stageModels(
  files: FileSet,
  { results, models }: Pick<Run, 'results' | 'models'>,
  { out, includePatientRows }: RunOptions,
  terminal: Terminal,
): Promise<string[]> {
  const names = [...models, ...results.failures].map(({ name }) => name)
  const written: string[] = []
  for (const [index, fileName] of createUniqueFileNames(names).entries()) {
    const name = names[index]
    const file = fileName + MODEL_EXTENSION
    const model = models.at(index)
    if (model && (includePatientRows || !model.holdsPatientRows)) {
      await files.write(join(out, file), model.text)
      written.push(file)
      if (fileName !== name)
        terminal.printMessage(createMessage('cli.modelRenamed', { name, file }))
    } else {
      await files.remove(join(out, file))
      if (model) terminal.printMessage(createMessage('cli.modelSkipped', { name }))
    }
  }
  return written
}
