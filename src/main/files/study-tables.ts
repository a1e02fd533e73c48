// Reads a study file's data and its other files: those that steps read, and external cohorts.
import { dirname, resolve } from 'node:path'
import type { Translator } from '#core/base/translator'
import type { ImportedTable } from '#core/import/imported'
import type { ImportOptions } from '#core/import/options'
import { isFileStep, type FileStep } from '#core/prepare/spec'
import type { OtherTables } from '#core/prepare/steps/step'
import type { Study } from '#core/spec/study'
import type { Table } from '#core/table/table'
import { requireImportAnswers, requireStepAnswers } from './import-questions'
import type { OpenedStudy } from './study-file'
import { catchUserError, UserError } from '#core/base/messages'
import { getCohortName, type ExternalCohortSpec } from '#core/spec/external'
import { listFileReferences, type FileReference } from '#core/spec/file-references'

export interface StudyTable extends ImportedTable {
  path: string
  options: ImportOptions
}

export interface StudyTables {
  /** Each of its file references has the `hash` of the table that was read. */
  study: Study
  dataset: StudyTable
  otherFiles: (StudyTable & { hash: string })[]
  otherTables: OtherTables
}

interface TableReader {
  readTable: (source: { path: string }, options: ImportOptions) => Promise<ImportedTable>
  computeDataHash: (table: Table) => string | Promise<string>
}

export function listDataPaths(studyFile: string, { study, dataPath }: OpenedStudy): string[] {
  const otherPaths = listFileReferences(study).map((file) => resolveDataPath(studyFile, file))
  return [...new Set([dataPath, ...otherPaths])]
}

export async function readStudyTables(
  studyFile: string,
  { study: inputStudy, dataPath, importOptions }: OpenedStudy,
  { readTable, computeDataHash }: TableReader,
  translate: Translator,
): Promise<StudyTables> {
  const study = structuredClone(inputStudy)
  const readFile = async (path: string, options: ImportOptions): Promise<StudyTable> => ({
    ...(await readTable({ path }, options)),
    path,
    options,
  })
  const dataset = await readFile(dataPath, importOptions)
  requireImportAnswers(study, dataset.questions, translate)

  const filesByKey = new Map<string, StudyTables['otherFiles'][number]>()
  const readOtherFile = async (
    reference: FileReference,
    options: ImportOptions,
  ): Promise<StudyTables['otherFiles'][number]> => {
    const path = resolveDataPath(studyFile, reference)
    const key = JSON.stringify([path, options])
    let file = filesByKey.get(key)
    if (!file) {
      const read = await readFile(path, options)
      filesByKey.set(key, (file = { ...read, hash: await computeDataHash(read.table) }))
    }
    reference.hash = file.hash
    return file
  }
  const readStepFiles = async (owner: Study): Promise<void> => {
    for (const [index, step] of (owner.prepare ?? []).entries()) {
      if (!isFileStep(step)) continue
      const { questions } = await readOtherFile(step, step.import ?? getDefaultOptions(step))
      requireStepAnswers(owner, step, index, questions, translate)
    }
  }
  await readStepFiles(study)
  for (const cohort of study.external ?? []) {
    const cohortStudy = toCohortStudy(study, cohort, dataset.table)
    const { questions } = await readOtherFile(cohort, cohort.import ?? {})
    const error = catchUserError(() => requireImportAnswers(cohortStudy, questions, translate))
    if (error instanceof UserError) {
      const values = { name: getCohortName(cohort), cause: translate(error.detail) }
      throw new UserError('external.failed', values)
    }
    await readStepFiles(cohortStudy)
  }
  const otherFiles = [...filesByKey.values()]
  const otherTables = new Map(otherFiles.map(({ hash, table }) => [hash, table]))
  return { study, dataset, otherFiles, otherTables }
}

/** `study` with the cohort's names for its columns, to tell which import questions matter. */
function toCohortStudy(study: Study, cohort: ExternalCohortSpec, dataset: Table): Study {
  const { prepare, outcome = study.outcome, followUp, start, columns = {} } = cohort
  const predictors = study.predictors ?? dataset.columns.map(({ name }) => name)
  const otherNames = [followUp, start].filter((name) => name !== undefined)
  return {
    ...study,
    prepare,
    outcome,
    predictors: [...predictors, ...Object.values(columns), ...otherNames],
  }
}

function resolveDataPath(studyFile: string, { data }: FileReference): string {
  return resolve(dirname(studyFile), data)
}

/** A long table's values are read test by test, when they are joined. */
function getDefaultOptions(step: FileStep): ImportOptions {
  const name = step.step === 'join' ? step.pivot?.values : undefined
  return name === undefined ? {} : { columns: [{ name, type: 'text' }] }
}
