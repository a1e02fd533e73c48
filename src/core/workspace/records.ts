// Workspace record types, as sent to the renderer.
import type { ImportNote, ImportQuestion, ImportSettings } from '../import/imported'
import type { ImportOptions } from '../import/options'
import type { RunHeadline, RunResults } from '../run/results'
import { upgradeResults } from '../run/upgrade-results'
import type { Caution } from '../bedside/cautions'
import type { StudyDraft } from '../spec/draft'

/** Where a dataset came from and how it was read, which an exported study repeats. */
export interface DatasetOrigin {
  /** Null for pasted rows. */
  path: string | null
  options: ImportOptions
  settings: ImportSettings
  notes: ImportNote[]
  /** Left unanswered, so their columns are text. */
  questions: ImportQuestion[]
}

export interface DatasetEntry {
  id: number
  hash: string
  name: string
  rowCount: number
  columnCount: number
  createdAt: string
  studyCount: number
}

/** Deleting a dataset cascades to its studies, runs and validations, but not to models. */
export interface DatasetDependants {
  studies: { id: number; title: string }[]
  runCount: number
  models: { name: string; holdsPatientRows: boolean }[]
  validationCount: number
}

export interface StudyEntry {
  id: number
  datasetId: number
  datasetName: string
  title: string
  updatedAt: string
}

export interface StoredStudy extends StudyEntry {
  study: StudyDraft
}

export interface RunEntry {
  id: number
  studyId: number
  datasetId: number
  createdAt: string
  headline: RunHeadline
}

export interface StoredRun extends Omit<RunEntry, 'headline'> {
  datasetName: string
  results: RunResults
}

/** A JSON string transfers between threads and processes faster than a structured clone. */
export type RunAsText = Omit<StoredRun, 'results'> & { results: string }

export function parseRun(run: RunAsText): StoredRun {
  return { ...run, results: upgradeResults(JSON.parse(run.results)) }
}

export interface ModelHeadline {
  outcome: string
  outcomeLabel?: string
  classes: string[]
  method: string
  predictorCount: number
  rows: number
  auc: number | null
  /** Of a survival outcome, and of a continuous one. */
  cIndex?: number | null
  r2?: number | null
}

export interface ModelEntry {
  id: number
  /** Null if it was imported, or its run has been deleted. */
  runId: number | null
  checksum: string
  name: string
  purpose: string
  createdAt: string
  headline: ModelHeadline
  cautions: Caution[]
}
