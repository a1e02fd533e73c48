// The TRIPOD+AI checklist (Collins et al., 2024), answered as far as the run can.
import en from '#locales/en/report/checklist'
import { createParagraph, createTableBlock, type Blocks } from '../../document/blocks'
import { formatEstimate, formatNumber } from '../../base/format'
import { t } from '../../base/i18n'
import { getMetricFormatter, getMetricName } from '../../results/metric-labels'
import { describeOutcome, describeSampleSize, describeThresholdRule } from '../methods-text'
import { withValidationAnswers } from './external-answers'
import { isRebalanced } from './imbalance'
import type { ReportContext, ReportSection, SectionId } from './section'
import { joinSentences, formatQuotedNames, type Sentence } from '../../document/wording'

const PREFIX = 'report.checklist'

type Item = keyof typeof en.items

interface Answer {
  known?: Sentence[]
  sectionId?: SectionId
  /** What the author must still add. */
  authorPromptKey?: keyof typeof en.rest
}

export type Answers = Partial<Record<Item, Answer>>

export interface ChecklistRow {
  number: string
  topic: string
  known: string
  /** Empty where the run answers in full. */
  authorPrompt: string
}

export const checklistSection: ReportSection = {
  id: 'checklist',
  build: (context) => createChecklistBlocks(buildChecklist(context)),
}

export function createChecklistBlocks(rows: ChecklistRow[]): Blocks {
  return [
    createParagraph(t(`${PREFIX}.intro`), 'lead'),
    createTableBlock<ChecklistRow>({
      title: t('report.sections.checklist'),
      isFrameless: true,
      style: 'checklist',
      columns: [
        { key: 'number', label: t(`${PREFIX}.item`), value: ({ number }) => number },
        { key: 'topic', label: t(`${PREFIX}.topic`), value: ({ topic }) => topic },
        {
          key: 'answer',
          label: t(`${PREFIX}.answer`),
          cell: ({ known, authorPrompt }) => ({ text: known, detail: authorPrompt, style: 'todo' }),
        },
      ],
      rows,
    }),
  ]
}

export function buildChecklist(context: ReportContext): ChecklistRow[] {
  const answers = withValidationAnswers(buildAnswers(context), context.report.validation)
  return listChecklistRows(answers, context.sectionNumbers)
}

export function listChecklistRows(
  answers: Answers,
  sectionNumbers: ReportContext['sectionNumbers'],
): ChecklistRow[] {
  return (Object.keys(en.items) as Item[]).map((item) => {
    const row = { number: item.replace('item', ''), topic: t(`${PREFIX}.items.${item}`) }
    const answer = answers[item]
    if (!answer) return { ...row, known: '', authorPrompt: t(`${PREFIX}.author`) }
    const { known = [], sectionId, authorPromptKey } = answer
    const number = sectionId && sectionNumbers.get(sectionId)
    return {
      ...row,
      known: joinSentences([...known, number ? t(`${PREFIX}.see`, { number }) : null]),
      authorPrompt: authorPromptKey
        ? t(`${PREFIX}.authorAdds`, { rest: t(`${PREFIX}.rest.${authorPromptKey}`) })
        : '',
    }
  })
}

function buildAnswers({ results, candidate, report }: ReportContext): Answers {
  const { study } = results
  const getKnownText = (key: keyof typeof en.known, values = {}): string[] => [
    t(`${PREFIX}.known.${key}`, values),
  ]
  const site = candidate.subgroups.find(({ name }) => name === study.site)
  const bySite: Answer = site
    ? { known: getKnownText('bySite'), sectionId: 'subgroups' }
    : { known: getKnownText('noSite') }
  const developed = { known: getKnownText('developed') }
  const rebalancedCount = results.candidates.filter(isRebalanced).length
  const isHeldOut = ['sites', 'date'].includes(study.validation.method)
  return {
    item1: {
      known: getKnownText('aim', { outcome: study.outcome }),
      authorPromptKey: 'population',
    },
    item2: { sectionId: 'summary', authorPromptKey: 'abstract' },
    item4: { known: getKnownText('aim', { outcome: study.outcome }) },
    item6a: site && {
      known: getKnownText('sites', {
        column: site.name,
        count: site.levels.filter(({ level }) => level !== null).length,
      }),
      authorPromptKey: 'setting',
    },
    item7: { sectionId: 'dataChecks', authorPromptKey: 'cleaning' },
    item8a: { known: [describeOutcome(results)], authorPromptKey: 'assessment' },
    item9a: {
      known: getKnownText('offered', { count: formatNumber(results.predictorCount) }),
      authorPromptKey: 'why',
    },
    item10: { known: [describeSampleSize(results)] },
    item11: { sectionId: 'methods' },
    item12a: {
      known: [`${t(`validation.plans.${study.validation.method}.name`)}${t('report.stop')}`],
      sectionId: 'methods',
    },
    item12b: { sectionId: 'methods' },
    item12c: { sectionId: 'methods', authorPromptKey: 'why' },
    item12d: bySite,
    item12e: { sectionId: 'methods' },
    item12f: developed,
    item12g: developed,
    item13:
      rebalancedCount > 0
        ? {
            known: getKnownText('rebalanced', { count: rebalancedCount }),
            sectionId: 'imbalance',
            authorPromptKey: 'why',
          }
        : { known: getKnownText('balanced') },
    item14:
      study.subgroups.length > 0
        ? {
            known: getKnownText('subgroups', { names: formatQuotedNames(study.subgroups) }),
            authorPromptKey: 'measures',
          }
        : undefined,
    item15: {
      known: [...getKnownText('output'), !results.measurements && describeThresholdRule(results)],
    },
    item16: isHeldOut
      ? { sectionId: 'methods', authorPromptKey: 'differences' }
      : { known: getKnownText('sameSource') },
    item18f: { known: getKnownText('study') },
    item20a: { sectionId: 'participants' },
    item20b: {
      sectionId: report.split ? 'splitBaseline' : 'baseline',
      authorPromptKey: 'demographics',
    },
    item20c: developed,
    item21: { sectionId: 'participants' },
    item22: { sectionId: report.regression ? 'equation' : 'final', authorPromptKey: 'sharing' },
    item23a: {
      known: (['cIndex', 'auc', 'r2', 'rmse'] as const).map((id) => {
        const estimate = candidate.metrics[id]
        return (
          estimate &&
          `${getMetricName(id)} ${formatEstimate(estimate, getMetricFormatter(id))}${t('report.stop')}`
        )
      }),
      sectionId: 'performance',
    },
    item23b: bySite,
    item24: developed,
    item26: { sectionId: 'discussion', authorPromptKey: 'design' },
    item27a: { known: getKnownText('inputs') },
  }
}
