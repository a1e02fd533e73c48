// Runs candidates through every repeat of a protocol, with one job per repeat.
import type { CandidateSpec } from '#core/spec/study'
import type { Compute } from './jobs'
import { fitBeforeSplitting } from './protocols/before-splitting'
import { fitUntunedInFolds, fitNestedInFolds } from './protocols/in-folds'
import type { TestedCounts } from './protocols/tested'
import { createRunPlan, type Design, type TableId } from './tables'

const PROTOCOLS = {
  bareInFolds: fitUntunedInFolds,
  nestedInFolds: fitNestedInFolds,
  beforeSplitting: fitBeforeSplitting,
}
export type Protocol = keyof typeof PROTOCOLS

/** One candidate's repeats. */
export type Arm = TestedCounts[]

export interface Trial {
  table: TableId
  validation: { repeats: number } & Record<string, unknown>
  /** Other fields of the study. */
  study?: object
}

export interface RepeatJob extends Design {
  repeat: number
}

/** A repeat's splits do not depend on how many follow, so a longer run can resume a shorter. */
export function listRepeatJobs(
  { table, validation, study }: Trial,
  studyOverrides: object,
): RepeatJob[] {
  return Array.from({ length: validation.repeats }, (_, repeat) => ({
    table,
    study: { ...study, ...studyOverrides, validation: { ...validation, repeats: repeat + 1 } },
    repeat,
  }))
}

export async function testRepeat(job: RepeatJob & { protocol: Protocol }): Promise<TestedCounts[]> {
  return PROTOCOLS[job.protocol](await createRunPlan(job), job.repeat)
}

export async function runArms(
  compute: Compute,
  protocol: Protocol,
  trial: Trial,
  specs: Record<string, CandidateSpec>,
): Promise<Record<string, Arm>> {
  const candidates = Object.entries(specs).map(([name, spec]) => ({ ...spec, name }))
  const jobs = listRepeatJobs(trial, { candidates })
  const repeats = await Promise.all(
    jobs.map((job) => compute(import.meta.url, testRepeat, { ...job, protocol })),
  )
  return Object.fromEntries(
    candidates.map(({ name }, index) => [name, repeats.map((r) => r[index])]),
  )
}
