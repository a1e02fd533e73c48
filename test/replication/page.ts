// The page around the experiments' sections.
import type { Section } from './experiment'
import { formatTable } from './markdown'

const INTRODUCTION = `\`npm run replicate -- DATA_DIR\` repeats each paper's experiments with Auscult's own
core and writes this page. \`DATA_DIR\` holds the public tables named in \`test/replication/tables.ts\`,
which the repository does not include. \`--resume\` keeps what an interrupted run finished, and
\`--quick\` is the small form that the tests run. The protocols marked as leaking exist only in
\`test/replication\`; the app cannot run them.

A figure is the mean over repeats ± the standard deviation between repeats, as the papers give it.
That spread reflects only the random splits. So claims are judged by paired differences, in
percentage points, with a 95% interval from 1,000 bootstrap samples of patients and no correction for
the number of comparisons. A claim is "not shown" where the intervals allow either answer.`

const NOT_REPRODUCED = `- SC-ReliefF's cholestasis-of-pregnancy cohort and RLBoost's cohort of falls are private.
- RS-ReliefF, a comparator of SC-ReliefF, is cited in that paper but not described.
- The sparse-representation paper's other tables (Dorothea, Dexter, lung cancer, lymphoma and brain
  cancer) and its HapMap genotypes were not available.
- The available texts of the papers lack most equations, tables and figures, so only the figures in
  their prose can be compared. [Methods](methods.md) marks the reconstructed parts.`

const removeIndentation = (block: string) => block.replace(/\n +/g, '\n')

export function renderPage(sections: Section[], quick: boolean): string {
  const claims = sections.flatMap(({ title, claims }) =>
    claims.map(({ claim, found, verdict }, index) => [
      index === 0 ? title : '',
      claim,
      found,
      verdict,
    ]),
  )
  return [
    '# Replication',
    ...(quick ? ['**This is the quick form. Its figures mean nothing.**'] : []),
    INTRODUCTION,
    '## Summary',
    formatTable(['Subject', 'Claim', 'Found', 'Verdict'], claims),
    ...sections.flatMap(({ title, blocks }) => [`## ${title}`, ...blocks.map(removeIndentation)]),
    '## Not reproduced',
    NOT_REPRODUCED,
  ].join('\n\n')
}
