// A run's report as a manuscript: a numbered list of blocks.
import type { Report } from '#core/report/report'
import { getLanguage, t, withPaperWording } from '../base/i18n'
import { useLabels } from '../base/labels'
import { getPanelLetter } from '../charts/images'
import {
  createHeading,
  createParagraph,
  listPresentBlocks,
  type Block,
  type Blocks,
  type PagedDocument,
} from '../document/blocks'
import { numberBlocks } from '../document/numbering'
import { withLocalisedCandidateNames } from '../results/renamed'
import { createAuthorPrompt } from './prose/prompts'
import { formatOutcome } from './prose/terms'
import { OPTIONAL_SECTION_IDS, PARTS, type Part } from './sections/registry'
import type { ReportContext, Section, SectionContext, SectionId } from './sections/section'

/** The parts that have sections which apply and are not omitted. */
export function listParts(
  context: SectionContext & { report?: Report },
  omitted: readonly string[] = context.report?.options?.omittedSections ?? OPTIONAL_SECTION_IDS,
): Part[] {
  const isIncluded = (section: Section): boolean =>
    !omitted.includes(section.id) && (section.isApplicable?.(context) ?? true)
  return PARTS.map((part) => ({ ...part, sections: part.sections.filter(isIncluded) })).filter(
    ({ sections }) => sections.length > 0,
  )
}

/** Chinese journals give the introduction no number. */
function isNumbered({ id, isUnnumbered }: Section): boolean {
  return !isUnnumbered && !(id === 'introduction' && getLanguage() === 'zh')
}

function assignSectionNumbers(parts: Part[]): Map<SectionId, string> {
  let count = 0
  const entries = parts.flatMap(({ id, sections }) => {
    if (id === 'results') count++
    return sections.map((section, index): [SectionId, string] => {
      if (id === 'supplement') return [section.id, getPanelLetter(index)]
      if (id === 'results') return [section.id, `${count}.${index + 1}`]
      return [section.id, isNumbered(section) ? String(++count) : '']
    })
  })
  return new Map(entries)
}

export function createReportContext(source: Report): ReportContext {
  const results = withLocalisedCandidateNames(source.results)
  const candidate = results.candidates[source.candidateIndex]
  const context = { results, candidate, medium: 'paper' as const, report: { ...source, results } }
  return { ...context, sectionNumbers: assignSectionNumbers(listParts(context)) }
}

function buildPart({ id: partId, sections }: Part, context: ReportContext): Blocks {
  const getNumber = ({ id }: Section): string => context.sectionNumbers.get(id) ?? ''
  const buildSection = (section: Section): Block[] => {
    const number = getNumber(section)
    let subsectionCount = 0
    const blocks = listPresentBlocks(section.build(context)).map((block): Block => {
      if (block.kind !== 'heading') return block
      return partId
        ? { ...block, level: 4 }
        : { ...block, number: `${number}.${++subsectionCount}` }
    })
    const heading = createHeading(t(`report.sections.${section.id}`), partId ? 3 : 2)
    return [{ ...heading, number }, ...blocks]
  }
  return [
    partId && {
      ...createHeading(t(`report.parts.${partId}`), 2),
      number: partId === 'results' ? getNumber(sections[0]).split('.')[0] : '',
      startsSupplement: partId === 'supplement',
    },
    ...sections.flatMap(buildSection),
  ]
}

export function buildReportDocument(context: ReportContext): PagedDocument {
  return withPaperWording(() => {
    const { results, report } = context
    const blocks = numberBlocks([
      createParagraph(createAuthorPrompt('authors')),
      ...listParts(context).flatMap((part) => buildPart(part, context)),
    ])
    const design = report.validation.cohorts.length > 0 ? 'external' : 'internal'
    const title =
      results.study.title || t(`report.prose.title.${design}`, { outcome: formatOutcome(results) })
    return { title, footer: t('report.footer'), blocks }
  })
}

/** Activates the run's labels for the calling scope, and builds its report. */
export function useReportDocument(report: Report): PagedDocument {
  const { labels, study, outcomeType } = report.results
  useLabels(() => ({ labels, outcome: study.outcome, outcomeType }))
  return buildReportDocument(createReportContext(report))
}
