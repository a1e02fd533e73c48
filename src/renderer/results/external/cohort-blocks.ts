// The blocks of one external validation, for the screen and for reports.
import { createMessage, type Message } from '#core/base/messages'
import type { ModelCard } from '#core/model/model'
import { getModelTimeUnit } from '#core/model/time-unit'
import type { ExternalValidation } from '#core/model/validation'
import { listScoredHorizons } from '#core/model/horizons'
import { formatFollowUpTime, formatNumber, formatPercent } from '../../base/format'
import { t } from '../../base/i18n'
import { formatClass } from '../../base/labels'
import type { Blocks, FigureBlock, FlowBlock, FlowEntry } from '../../document/blocks'
import { listStatusGroups } from '../../document/censoring-notes'
import { formatList } from '../../document/wording'
import { describeExclusion } from '../../prepare/describe-step'
import { createConfusionFigure, createCurveFigures } from '../blocks/figures'
import { createRegressionFigures } from '../blocks/regression'
import { createRiskGroupBlocks } from '../blocks/risk-groups'
import { createOtherHorizonBlocks } from '../blocks/survival'
import type { Evaluated } from '../metric-labels'

export type NamedValidation = ExternalValidation & { name: string }

const EXCLUSION_KEYS = ['noOutcome', 'seenBefore', 'notScored'] as const
const FLOW_KEYS = ['seenBefore', 'noOutcome', 'censored', 'notScored', 'withWarnings'] as const

export function toEvaluated({ name, evaluation }: NamedValidation): Evaluated {
  return { ...evaluation, name }
}

export function formatHorizons({ horizon }: ModelCard, times: readonly number[]): string {
  const unit = horizon ? getModelTimeUnit(horizon) : undefined
  return formatList(times.toSorted((a, b) => a - b).map((time) => formatFollowUpTime(time, unit)))
}

/** Empty unless follow-up is too short for some of the model's horizons. */
export function listHorizonNotes(model: ModelCard, { horizons }: ExternalValidation): Message[] {
  const modelHorizons = listScoredHorizons(model)
  const unsupported = modelHorizons.filter((time) => horizons?.includes(time) === false)
  if (!horizons || unsupported.length === 0) return []
  const values = {
    times: formatHorizons(model, unsupported),
    time: formatHorizons(model, [horizons[0]]),
  }
  const isPrimaryKept = horizons[0] === modelHorizons[0]
  return [createMessage(`external.notes.${isPrimaryKept ? 'horizons' : 'primaryHorizon'}`, values)]
}

/** The counts that a flow chart would show, as sentences. */
export function listFlowNotes({ flow }: ExternalValidation): Message[] {
  return [
    ...(flow.exclusions ?? []).map((exclusion) =>
      createMessage('prepare.flow.count', {
        label: describeExclusion(exclusion),
        count: exclusion.count,
      }),
    ),
    ...FLOW_KEYS.filter((reason) => flow[reason]).map((reason) =>
      createMessage(`library.external.flow.${reason}`, { count: formatNumber(flow[reason]) }),
    ),
  ]
}

export function createCohortFlow(model: ModelCard, cohort: NamedValidation): FlowBlock {
  const { name, flow, classCounts, evaluation } = cohort
  const createEntry = (label: string, count: number, suffix = ''): FlowEntry => ({
    label,
    count: t('report.flow.count', { count: formatNumber(count) }) + suffix,
  })
  const excluded = [
    ...(flow.exclusions ?? []).map((entry) => createEntry(describeExclusion(entry), entry.count)),
    ...EXCLUSION_KEYS.flatMap((key) =>
      flow[key] ? createEntry(t(`external.flow.${key}`), flow[key]) : [],
    ),
  ]
  const groups =
    listStatusGroups(cohort)?.map((group) => createEntry(group.name, group.count)) ??
    model.classes.map((className, k) =>
      createEntry(
        formatClass(className),
        classCounts[k],
        ` (${formatPercent(classCounts[k] / flow.analysed)})`,
      ),
    )
  const analysed = t('results.flow.analysed', { patients: formatNumber(evaluation.patients) })
  return {
    kind: 'flow',
    title: t('external.flow.title', { name }),
    excluded: excluded.length > 0 ? excluded : [{ label: t('report.flow.none') }],
    stages: [
      [createEntry(t('results.flow.inTable'), flow.inTable)],
      [createEntry(analysed, flow.analysed)],
      ...(cohort.measurement ? [] : [groups]),
    ],
  }
}

/** At the horizon of the evaluation, if it has one. The first three are those that a paper shows. */
export function createCohortFigures(
  { classes }: ModelCard,
  cohort: NamedValidation,
  classIndex?: number,
): FigureBlock[] {
  const candidate = toEvaluated(cohort)
  if (cohort.measurement) return createRegressionFigures([candidate])
  return [
    ...createCurveFigures({ candidates: [candidate], classes, classIndex }, [
      'roc',
      'calibration',
      'decision',
      'precisionRecall',
      'impact',
    ]),
    createConfusionFigure(candidate, classes),
  ]
}

/** Nothing for any other outcome type. */
export function createCohortSurvivalBlocks(model: ModelCard, cohort: NamedValidation): Blocks {
  const candidate = toEvaluated(cohort)
  return [
    ...createRiskGroupBlocks(candidate),
    ...createOtherHorizonBlocks(candidate, model.classes),
  ]
}
