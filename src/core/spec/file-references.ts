// The files that a study reads besides its own data.
import { isFileStep, type FileStep } from '../prepare/spec'
import type { Study } from './study'

export type FileReference = Pick<FileStep, 'data' | 'import' | 'hash'>

/** The joined and appended files, then each external cohort and the files of its steps. */
export function listFileReferences({
  prepare = [],
  external = [],
}: Pick<Study, 'prepare' | 'external'>): FileReference[] {
  return [
    ...prepare.filter(isFileStep),
    ...external.flatMap((cohort) => [cohort, ...(cohort.prepare ?? []).filter(isFileStep)]),
  ]
}
