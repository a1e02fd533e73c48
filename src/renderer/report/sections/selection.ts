import type { CandidateResults } from '#core/run/results'
import { createParagraph } from '../../document/blocks'
import { t } from '../../base/i18n'
import {
  createRankingTable,
  createSelectorFigures,
  createSizeFigure,
} from '../../selection/selection-blocks'
import { findLeadingCandidate, type ReportSection } from './section'

const hasSelection = ({ final }: CandidateResults): boolean => final.selections.length > 0

export const selectionSection: ReportSection = {
  id: 'selection',
  isApplicable: ({ results }) => results.candidates.some(hasSelection),
  build(context) {
    const candidate = findLeadingCandidate(context, hasSelection) ?? context.candidate
    const introduction = candidate === context.candidate ? 'own' : 'other'
    return [
      createParagraph(t(`report.selection.${introduction}`, { name: candidate.name }), 'lead'),
      ...candidate.final.selections.map((report) => createRankingTable(report, 'paper')),
      createSizeFigure(context.results, candidate, 'deviance'),
      ...createSelectorFigures(candidate),
    ]
  },
}
