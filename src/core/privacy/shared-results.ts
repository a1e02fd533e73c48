// Redacts a run's results for export: removes small subgroups and the terms of rare levels.
import type { Message } from '../base/messages'
import type { SubgroupEvaluation } from '../metrics/evaluation'
import type { RunResults } from '../run/results'
import { getTermName, INTERACTION_SEPARATOR } from '../table/design'
import type { TrainingData } from '../table/frame'
import { findRareLevels } from '../model/rare-levels'
import { findPooledCells, isSmallCell } from '../table/small-cells'
import { withholdResultLabels } from './shared-labels'
import type { Cohort } from '../study/cohort'
import { withholdRecordSteps } from './shared-steps'
import { withSharedCohorts } from './shared-validation'

const WITHHELD_TERM = '“(withheld)”'

export function toSharedResults(
  results: RunResults,
  { training, steps }: Pick<Cohort, 'training' | 'steps'>,
): RunResults {
  const rareTerms = listRareTerms(training)
  const candidates = results.candidates.map((candidate) => ({
    ...candidate,
    subgroups: candidate.subgroups.map(suppressSmallSubgroups),
    final: { ...candidate.final, findings: dropTerms(candidate.final.findings, rareTerms) },
    fitNotes: candidate.fitNotes.map((note) => redactNote(note, rareTerms)),
  }))
  return withholdResultLabels(
    withholdRecordSteps(withSharedCohorts({ ...results, candidates }), steps),
  )
}

export function listRareTerms({
  frame: { features, columns },
  patients,
}: TrainingData): Set<string> {
  const names = features.flatMap(({ levels }, feature) =>
    (levels ? findRareLevels(levels, columns[feature], patients) : []).map((level) =>
      getTermName(features, { feature, level }),
    ),
  )
  return new Set(names)
}

/** The cohort's small levels are pooled already, but a split may test only a few of a level. */
function suppressSmallSubgroups({ name, levels }: SubgroupEvaluation): SubgroupEvaluation {
  // A missing value is not identifying, so it needs no complementary suppression.
  const { complement } = findPooledCells(
    levels.map(({ level, patients }) => (level === null ? 0 : patients)),
  )
  const isShown = (patientCount: number, index: number): boolean =>
    !isSmallCell(patientCount) && index !== complement
  return { name, levels: levels.filter(({ patients }, index) => isShown(patients, index)) }
}

/** Removes every list entry that is named after one of `terms`, at any depth of `findings`. */
function dropTerms<Value>(findings: Value, terms: Set<string>): Value {
  if (terms.size === 0 || findings === null || typeof findings !== 'object') return findings
  if (Array.isArray(findings))
    return findings
      .filter((entry) => !refersToTerm(entry, terms))
      .map((entry) => dropTerms(entry, terms)) as Value
  const entries = Object.entries(findings).map(([key, value]) => [key, dropTerms(value, terms)])
  return Object.fromEntries(entries)
}

function refersToTerm(entry: unknown, terms: Set<string>): boolean {
  const { name, referenceLevel } = (entry ?? {}) as { name?: string; referenceLevel?: string }
  if (name === undefined) return false
  return includesTerm(name, terms) || terms.has(`${name.split(' = ')[0]} = ${referenceLevel}`)
}

/** Whether `name` is one of `terms`, or a product with one. */
export function includesTerm(name: string, terms: Set<string>): boolean {
  const parts = name.split(INTERACTION_SEPARATOR)
  return parts.some((_, index) =>
    [parts.slice(index), parts.slice(0, index)].some((factor) =>
      terms.has(factor.join(INTERACTION_SEPARATOR)),
    ),
  )
}

export function redactNote<Note extends Message>(note: Note, terms: Set<string>): Note {
  const redactQuoted = (quoted: string, name: string): string =>
    includesTerm(name, terms) ? WITHHELD_TERM : quoted
  const values = Object.entries(note.values).map(([key, value]) => [
    key,
    typeof value === 'string' ? value.replace(/“(.*?)”/gs, redactQuoted) : value,
  ])
  return { ...note, values: Object.fromEntries(values) }
}
