import type { Compute } from './jobs'

export interface Context {
  /** Smoke test with few repeats and small tables; its results are not meaningful. */
  quick: boolean
  compute: Compute
}

export type Verdict = 'Holds' | 'Holds in part' | 'Only with a leak' | 'Not shown' | 'Does not hold'

/** A row of the page's summary. */
export interface Claim {
  claim: string
  found: string
  verdict: Verdict
}

export interface Section {
  title: string
  claims: Claim[]
  /** Paragraphs, tables and subheadings in Markdown. */
  blocks: string[]
  /** SVG by file name, for the blocks to link to. */
  figures?: Record<string, string>
}

export interface Experiment<Result = unknown> {
  run(context: Context): Promise<Result>
  render(result: Result): Section
}
