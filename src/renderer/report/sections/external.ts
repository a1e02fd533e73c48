import type { ModelCard } from '#core/model/model'
import type { CohortResults } from '#core/model/validation'
import type { Characteristics } from '#core/report/characteristics'
import type { Report } from '#core/report/report'
import type { ValidationSummary } from '#core/report/validation-summary'
import { t, translateMessage } from '../../base/i18n'
import { formatNumber } from '../../base/format'
import { createHeading, createParagraph, createProse, type Blocks } from '../../document/blocks'
import { withCrossReference } from '../../document/inline'
import { joinSentences } from '../../document/wording'
import { createBandTable } from '../../risk-bands/band-table'
import { createVerdictBlock } from '../../results/blocks/summary'
import {
  createCohortFlow,
  createCohortSurvivalBlocks,
  formatHorizons,
  listHorizonNotes,
  toEvaluated,
} from '../../results/external/cohort-blocks'
import { createPopulationTable } from '../../results/external/populations'
import {
  createValidationTable,
  describeEstimates,
  listUnresolvedFailures,
} from '../../results/external/validation-table'
import { createCharacteristicsTables } from '../characteristics-table'
import { createClassFigures, createMainFigure, type Subject } from '../performance-figures'
import {
  describeClinicalUse,
  describeOtherHorizons,
  describePerformance,
} from '../prose/performance-text'
import { formatModel } from '../prose/terms'
import type { ReportSection } from './section'

const hasCohorts = ({ report }: { report?: Report }): boolean =>
  !report || report.validation.cohorts.length > 0

export const externalSection: ReportSection = {
  id: 'external',
  isApplicable: (context) => hasCohorts(context) || !!context.candidate.externalFailures?.length,
  build: ({ report: { validation, cohortCharacteristics }, results, candidate }) => [
    ...validation.cohorts.flatMap((cohort, index) =>
      createCohortResults(
        validation.model,
        cohort,
        formatModel(results, candidate.name),
        cohortCharacteristics[index],
      ),
    ),
    ...listUnresolvedFailures(validation, candidate).map(({ name, cause }) =>
      createParagraph(t('external.failed', { name, cause: translateMessage(cause) })),
    ),
  ],
}

export const externalDetailsSection: ReportSection = {
  id: 'externalDetails',
  isApplicable: hasCohorts,
  build: ({ report: { validation } }) =>
    validation.cohorts.flatMap((cohort) => [
      createHeading(cohort.name),
      ...createCohortDetails(validation.model, cohort),
    ]),
}

export function createValidationBlocks(summary: ValidationSummary): Blocks {
  const { model, apparent, cohorts } = summary
  const sentences = [
    apparent && t('external.report.apparent', { estimates: describeEstimates(model, apparent, 1) }),
    t(`external.report.${model.recalibrations.length > 0 ? 'recalibrated' : 'internal'}`, {
      estimates: describeEstimates(model, model.performance.metrics),
    }),
    cohorts.length === 0 ? t('external.report.none') : t('external.report.method'),
  ]
  return [
    createParagraph(joinSentences(sentences), 'lead'),
    createValidationTable(summary),
    ...cohorts.flatMap((cohort) => [
      createHeading(t('external.report.heading', { name: cohort.name })),
      ...createCohortResults(
        model,
        cohort,
        t('report.prose.terms.namedModel', { name: model.name }),
      ),
      createVerdictBlock(cohort.verdict),
      ...createCohortDetails(model, cohort),
    ]),
  ]
}

/** For `withCrossReference`, whose ids hold no space. */
function getBlockId(kind: string, { dataHash }: CohortResults): string {
  return `${kind}:${dataHash}`
}

function createSubject(model: ModelCard, cohort: CohortResults, modelText = ''): Subject {
  const setting = t('report.prose.settings.external', { name: cohort.name })
  return { candidates: [toEvaluated(cohort)], classes: model.classes, model: modelText, setting }
}

/** Without `characteristics`, the cohorts are compared by their stored summaries, with no tests. */
function createCohortResults(
  model: ModelCard,
  cohort: CohortResults,
  modelText: string,
  characteristics: Characteristics | null = null,
): Blocks {
  const { evaluation } = cohort
  const subject = createSubject(model, cohort, modelText)
  const [flowId, tableId, figureId] = ['flow', 'population', 'performance'].map((kind) =>
    getBlockId(kind, cohort),
  )
  const performance = joinSentences(describePerformance(subject.setting, evaluation))
  return [
    createProse([
      withCrossReference(describeCohortSize(model, cohort), tableId, flowId),
      withCrossReference(performance, 'validation', figureId),
      ...describeClinicalUse(evaluation),
      ...describeOtherHorizons(evaluation),
      ...[...listHorizonNotes(model, cohort), ...cohort.notes].map(translateMessage),
    ]),
    ...(characteristics
      ? createCharacteristicsTables({
          id: tableId,
          title: t('external.populations.title', { name: cohort.name }),
          characteristics,
          groupNames: [t('library.populations.development'), cohort.name],
          remarks: [
            (cohort.rows > evaluation.patients ||
              model.development.rows > model.development.patients) &&
              t('report.characteristics.perRow'),
          ],
          omitsTotal: true,
        })
      : [{ ...createPopulationTable(model, cohort, 'paper'), id: tableId }]),
    createMainFigure(figureId, subject),
  ]
}

function createCohortDetails(model: ModelCard, cohort: CohortResults): Blocks {
  return [
    { ...createCohortFlow(model, cohort), id: getBlockId('flow', cohort) },
    ...createClassFigures(createSubject(model, cohort)),
    ...createCohortSurvivalBlocks(model, cohort),
    cohort.riskBands && createBandTable(cohort.riskBands),
  ]
}

function describeCohortSize(model: ModelCard, cohort: CohortResults): string {
  const { name, evaluation, flow, horizons } = cohort
  const values = {
    name,
    patients: formatNumber(evaluation.patients),
    rows: formatNumber(flow.analysed),
    events: formatNumber(evaluation.classPatients[1]),
    time: horizons ? formatHorizons(model, [horizons[0]]) : '',
  }
  const size = horizons ? 'eventsByTime' : model.classes.length === 2 ? 'events' : 'patients'
  return joinSentences([
    t(`external.report.size.${size}`, values),
    flow.analysed > evaluation.patients && t('external.report.rows', values),
  ])
}

export function describeCohort(model: ModelCard, cohort: CohortResults): string {
  return joinSentences([
    describeCohortSize(model, cohort),
    t('external.report.estimates', { estimates: describeEstimates(model, cohort.metrics) }),
    ...[...listHorizonNotes(model, cohort), ...cohort.notes].map(translateMessage),
  ])
}
