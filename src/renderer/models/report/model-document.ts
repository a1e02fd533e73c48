// A saved model's own report, as a numbered list of blocks.
import type { ModelCard } from '#core/model/model'
import type { ModelReport } from '#core/report/model-report'
import { MIN_CELL_PATIENTS } from '#core/table/small-cells'
import { formatDate, formatNumber, formatPercent } from '../../base/format'
import { t, withPaperWording } from '../../base/i18n'
import {
  createCallout,
  createHeading,
  createParagraph,
  createTableBlock,
  createTitledList,
  type Blocks,
  type PagedDocument,
} from '../../document/blocks'
import { numberBlocks } from '../../document/numbering'
import { formatQuotedNames, joinSentences } from '../../document/wording'
import { getMethodName } from '../../draft/describe-candidate'
import { describeStep } from '../../prepare/describe-step'
import {
  createChecklistBlocks,
  listChecklistRows,
  type Answers,
} from '../../report/sections/checklist'
import { createValidationBlocks, describeCohort } from '../../report/sections/external'
import { withValidationAnswers } from '../../report/sections/external-answers'
import { createRegressionBlocks } from '../../report/sections/final-model'
import { createVerdictBlock } from '../../results/blocks/summary'
import { describeDevelopmentSize, listOutcomeCounts } from '../card/cohort-facts'
import { formatValidationSource } from '../card/performance'
import { listPredictorColumns } from '../card/predictor-columns'
import { formatRiskTitle, listCautionMessages, useModelLabels } from '../wording'

const PREFIX = 'external.model'
const MAX_LISTED_PREDICTORS = 100

const SECTIONS: ['summary' | 'final' | 'external', (report: ModelReport) => Blocks][] = [
  ['summary', createSummaryBlocks],
  ['final', createModelBlocks],
  ['external', ({ validation }) => createValidationBlocks(validation)],
]

/** Activates the model's labels for the calling scope, and builds its report. */
export function useModelDocument(report: ModelReport): PagedDocument {
  useModelLabels(() => report.validation.model)
  return withPaperWording(() => buildModelDocument(report))
}

function buildModelDocument(report: ModelReport): PagedDocument {
  const { validation, createdAt, appVersion } = report
  const { model } = validation
  const sectionNumbers = new Map(SECTIONS.map(([id], index) => [id, String(index + 1)]))
  const answers = withValidationAnswers(buildModelAnswers(model), validation)
  const blocks = numberBlocks([
    createParagraph(t(`${PREFIX}.subtitle`, { date: formatDate(createdAt), appVersion }), 'muted'),
    createParagraph(t('report.notice'), 'notice'),
    ...SECTIONS.flatMap(([id, build]) => [
      { ...createHeading(t(`${PREFIX}.sections.${id}`), 2), number: sectionNumbers.get(id) },
      ...build(report),
    ]),
    createHeading(t('report.sections.checklist'), 2),
    ...createChecklistBlocks(listChecklistRows(answers, sectionNumbers)),
  ])
  return { title: model.name, footer: t('report.footer'), blocks }
}

function createSummaryBlocks(report: ModelReport): Blocks {
  const { model, cohorts } = report.validation
  const { development, threshold } = model
  const facts = [
    { label: t(`${PREFIX}.output`), text: formatRiskTitle(model) },
    { label: t('library.card.purpose'), text: model.purpose },
    { label: t('library.card.data'), text: describeDevelopmentSize(model) },
    { label: t('library.card.classes'), text: listOutcomeCounts(model).join('\n') },
    { label: t('library.card.method'), text: getMethodName(development.candidate.model.method) },
    {
      label: t('library.card.threshold'),
      text: threshold === null ? '' : formatPercent(threshold),
    },
    { label: t('library.card.parent'), text: model.recalibrations.at(-1)?.parent.name ?? '' },
    { label: t('report.summary.validation'), text: formatValidationSource(model) },
    { label: t('library.card.checksum'), text: report.checksum },
  ]
  return [
    createCallout(listCautionMessages(report), 'error'),
    { kind: 'facts', facts: facts.filter(({ text }) => text !== '') },
    cohorts.length === 0 && createVerdictBlock(model.performance.verdict),
    ...cohorts.map((cohort) => createParagraph(describeCohort(model, { ...cohort, notes: [] }))),
  ]
}

function createModelBlocks({ validation, regression, redactedPredictors }: ModelReport): Blocks {
  const { predictors, preparation, recalibrations } = validation.model
  const introduction = joinSentences([
    t(`${PREFIX}.predictors`, { count: formatNumber(predictors.length) }),
    regression && recalibrations.length > 0 && t(`${PREFIX}.recalibratedEquation`),
    !regression && t('report.final.noEquation'),
    redactedPredictors.length > 0 &&
      t('report.final.withheld', {
        names: formatQuotedNames(redactedPredictors, MAX_LISTED_PREDICTORS),
        count: MIN_CELL_PATIENTS,
      }),
  ])
  return [
    createParagraph(introduction, 'lead'),
    predictors.length > 0 &&
      createTableBlock({
        title: t(`${PREFIX}.predictorTable`),
        hint:
          predictors.length > MAX_LISTED_PREDICTORS
            ? t(`${PREFIX}.shortened`, { count: MAX_LISTED_PREDICTORS })
            : undefined,
        columns: listPredictorColumns(),
        rows: predictors.slice(0, MAX_LISTED_PREDICTORS),
      }),
    ...createTitledList(t('prepare.stepList'), preparation?.steps.map(describeStep) ?? []),
    ...(regression ? createRegressionBlocks(regression) : []),
  ]
}

/** A model file does not record how its study was designed, so those items are the author's. */
function buildModelAnswers(model: ModelCard): Answers {
  const output = formatRiskTitle(model) + t('report.stop')
  const notUpdated = { known: [t('external.checklist.notUpdated')] }
  return {
    item2: { sectionId: 'summary', authorPromptKey: 'abstract' },
    item8a: { known: [output], authorPromptKey: 'assessment' },
    item11: { known: [t('external.checklist.missing')] },
    item12e: { sectionId: 'external' },
    item12f: notUpdated,
    item15: { known: [output], sectionId: 'summary' },
    item20b: { sectionId: 'external', authorPromptKey: 'demographics' },
    item22: { sectionId: 'final', authorPromptKey: 'sharing' },
    item23a: { sectionId: 'external' },
    item24: notUpdated,
    item27a: { known: [t('report.checklist.known.inputs')] },
  }
}
