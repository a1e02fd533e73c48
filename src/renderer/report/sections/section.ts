// What a section of the report provides. `registry.ts` lists the sections.
import type { Report } from '#core/report/report'
import type { CandidateResults, RunResults } from '#core/run/results'
import type { MessageCode } from '#locales/codes'
import type en from '#locales/en/report'
import type { Blocks, Medium } from '../../document/blocks'
import { findCandidate } from '../../results/choice'

/** Its heading is `report.sections.<id>` in the locales. */
export type SectionId = keyof typeof en.sections

export interface SectionContext {
  results: RunResults
  /** The candidate that the report, or the results screen, is about. */
  candidate: CandidateResults
  medium: Medium
}

/** Adds what only the report has: summaries of the dataset, and the numbers of its sections. */
export interface ReportContext extends SectionContext {
  report: Report
  /** Of every section that the report has; empty for an unnumbered one. */
  sectionNumbers: ReadonlyMap<SectionId, string>
}

interface SectionBase {
  id: SectionId
  /** If omitted, every run has the section. `report` is absent before the report is built. */
  isApplicable?(context: SectionContext & { report?: Report }): boolean
  isUnnumbered?: boolean
}

/** A section that is also a tab of the results screen, labelled with the message `tabLabel`. */
export interface TabSection extends SectionBase {
  tabLabel: MessageCode
  build(context: SectionContext): Blocks
}

export interface ReportSection extends SectionBase {
  build(context: ReportContext): Blocks
}

export type Section = TabSection | ReportSection

/** The context's candidate if it qualifies, or else the highest-ranked one that does. */
export function findLeadingCandidate(
  { results, candidate }: SectionContext,
  isQualified: (candidate: CandidateResults) => boolean,
): CandidateResults | undefined {
  const ranked = results.comparison.ranking.map(({ name }) => findCandidate(results, name))
  return [candidate, ...ranked].find(isQualified)
}
