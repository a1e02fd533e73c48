// What the checks of the data and the fits found.
import { t, translateMessage } from '../../base/i18n'
import { listRunNotes } from '../../results/summary/notes'
import type { ReportSection, SectionContext } from './section'

const MAX_FLAGS = 10

function listFindings({ results, candidate }: SectionContext): string[] {
  const { flags } = results
  const messages = [
    ...flags.slice(0, MAX_FLAGS).map(({ message }) => message),
    ...listRunNotes(results, candidate),
  ]
  return [
    ...messages.map(translateMessage),
    ...(flags.length > MAX_FLAGS ? [t('report.checks.more')] : []),
  ]
}

export const dataChecksSection: ReportSection = {
  id: 'dataChecks',
  isApplicable: (context) => listFindings(context).length > 0,
  build: (context) => [{ kind: 'list', items: listFindings(context) }],
}
