import { mkdir, readFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { app } from 'electron'
import { catchUserError, createMessage, formatQuotedList, UserError } from '#core/base/messages'
import { findAdverseVerdicts, getCautionFacts, listCautions } from '#core/bedside/cautions'
import { validateOnCohort, type NamedCohort } from '#core/external/study-cohorts'
import type { ImportOptions } from '#core/import/options'
import type { Model } from '#core/model/model'
import type { CohortResults } from '#core/model/validation'
import { toSharedCohort } from '#core/privacy/shared-validation'
import { buildModelReport } from '#core/report/model-report'
import { getCohortName, type CohortSettings } from '#core/spec/external'
import { computeDataHash } from '../files/data-hash'
import { requireAnswers } from '../files/import-questions'
import { readModelFile } from '../files/model-file'
import { readTable } from '../files/read/read-table'
import { serializeResults } from '../files/run-files'
import { replaceFiles, toWriteError } from '../files/write/atomic'
import { printCohort } from './external-messages'
import { createFileSource } from './file-source'
import { assertNotInput, assertWritableDirectory, listStaleFiles, RESULTS_FILE } from './output'
import { listReportFileNames, stageReports, type ReportFlags } from './report-files'
import type { Terminal } from './terminal'

export interface ValidateRequest {
  modelPath: string
  dataPath: string
  /** Of the cohort, in the results. */
  name?: string
  settings: CohortSettings
  importOptions: ImportOptions
}

/** The failures that one of the command's flags can resolve. */
const FLAG_ERROR_CODES =
  /^(library\.columns\.|library\.errors\.(unmapped|needsFollowUp)|scoring\.errors\.missingColumns|study\.errors\.unknownColumn|external\.errors\.needsStartDate)/

export async function validateCommand(
  request: ValidateRequest,
  flags: ReportFlags,
  terminal: Terminal,
): Promise<void> {
  const { modelPath, dataPath } = request
  const resultsPath = join(flags.out, RESULTS_FILE)
  await assertWritableDirectory(flags.out)
  await assertNotInput(
    [modelPath, dataPath],
    [RESULTS_FILE, ...listReportFileNames(flags)].map((name) => join(flags.out, name)),
  )
  await assertNotRunResults(resultsPath)
  const { model, checksum } = await readModelFile(modelPath)
  const cohort = validateOrAdvise(model, await readCohort(request, terminal), terminal)

  const facts = getCautionFacts(model)
  const verdicts = [...facts.verdicts, ...findAdverseVerdicts(cohort, cohort.name, facts)]
  const cautions = listCautions({ ...facts, verdicts })
  const provenance = { checksum, createdAt: new Date().toISOString(), appVersion: app.getVersion() }
  const { outcomeType } = model.development
  const results = { model: model.name, outcomeType, ...provenance, ...toSharedCohort(cohort) }
  await mkdir(flags.out, { recursive: true }).catch((error: unknown) => {
    throw toWriteError(error, flags.out)
  })
  const written = await replaceFiles(async (files) => {
    await files.write(resultsPath, serializeResults(results, terminal.translate))
    const input = { ...provenance, cautions, cohorts: [cohort] }
    return stageReports(files, 'model-report', async () => buildModelReport(model, input), flags)
  })

  const { verdict, notes } = cohort
  for (const note of notes) terminal.printMessage(note)
  printCohort(model.name, cohort, terminal)
  for (const { message } of verdict.findings) terminal.printMessage(message)
  for (const { summary } of cautions) terminal.printMessage(summary)
  const stale = (await listStaleFiles(flags.out, written)).filter((file) =>
    file.startsWith('report.'),
  )
  if (stale.length > 0)
    terminal.printMessage(createMessage('cli.leftOver', { files: formatQuotedList(stale) }))
}

async function readCohort(request: ValidateRequest, terminal: Terminal): Promise<NamedCohort> {
  const { dataPath, settings, importOptions } = request
  const { table, questions, notes } = await readTable(createFileSource(dataPath), importOptions)
  requireAnswers(questions, terminal.translate)
  for (const note of [...questions, ...notes]) terminal.printMessage(note)
  const name = getCohortName({ name: request.name, data: basename(dataPath) })
  return { name, hash: computeDataHash(table), settings, dataset: table, otherTables: new Map() }
}

function validateOrAdvise(model: Model, cohort: NamedCohort, terminal: Terminal): CohortResults {
  const result = catchUserError(() => validateOnCohort(model, cohort))
  if (!(result instanceof UserError)) return result
  if (!FLAG_ERROR_CODES.test(result.detail.code)) throw result
  terminal.printMessage(result.detail)
  throw new UserError('external.cli.flags')
}

/** A run's directory holds its models, so it is an easy one to name by mistake. */
async function assertNotRunResults(path: string): Promise<void> {
  const text = await readFile(path, 'utf8').catch(() => '')
  if (/^ "candidates": \[/m.test(text)) throw new UserError('external.cli.runResults', { path })
}
