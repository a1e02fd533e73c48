// A study in plain sentences, by the step that sets each part.
import { formatQuotedList } from '#core/base/messages'
import { preprocessSchema, type Overrides } from '#core/preprocess/spec'
import { getPredictorType, listDraftPredictors } from '#core/study/draft-columns'
import type { TableSchema, SchemaColumn } from '#core/study/table-schema'
import type { CohortSummary } from '#core/study/summary'
import type { StudyDraft } from '#core/spec/draft'
import { describeStatusCounts } from '../../document/censoring-notes'
import { formatFollowUpTime, formatNumber } from '../../base/format'
import { t } from '../../base/i18n'
import { toPercent } from '../../base/percent'
import { formatLevel, formatColumnChoice } from '../../base/labels'
import { listHorizons } from '#core/table/horizons'

/** Plain text, or the `label` of a list that is shown in full. */
export type Sentence = string | { label: string; items: string[]; multiline?: boolean }

type Maybe<Item> = Item | false | null | undefined | 0
const filterPresent = <Item>(items: Maybe<Item>[]): Item[] =>
  items.filter((item): item is Item => !!item)

function describePrediction({ outcome = '', horizon }: StudyDraft, summary: CohortSummary): string {
  const { classes, classCounts, outcomeType } = summary
  if (outcomeType === 'regression') return t('wizard.review.measurement', { outcome })
  if (horizon) {
    const times = listHorizons(horizon).map((time) => formatFollowUpTime(time, horizon.unit))
    return t('wizard.review.survival', {
      outcome,
      event: classes[1],
      times: times.join(t('wizard.review.and')),
    })
  }
  const counts = classes.map((name, index) =>
    t('wizard.review.classCount', { name, count: formatNumber(classCounts[index]) }),
  )
  return classes.length === 2
    ? t('wizard.review.twoClasses', { outcome, event: counts[1], other: counts[0] })
    : t('wizard.review.manyClasses', { outcome, classes: counts.join(t('wizard.review.and')) })
}

export function describeOutcomeSettings(study: StudyDraft, summary: CohortSummary): string[] {
  const { horizon, prevalence, design } = study
  const { rows, patients } = summary
  const { followUp = '', start = '' } = horizon ?? {}
  return filterPresent([
    describePrediction(study, summary),
    horizon && t(`wizard.review.${start ? 'followUpDates' : 'followUpTime'}`, { followUp, start }),
    horizon && describeStatusCounts(summary),
    t('wizard.review.rows', { rows: formatNumber(rows), patients: formatNumber(patients) }),
    summary.patientId
      ? t('wizard.review.patientId', { name: summary.patientId })
      : patients === rows && t('wizard.review.noPatientId'),
    !horizon && design?.followUpComplete && t('wizard.review.followedUp'),
    prevalence
      ? t('wizard.review.caseControl', { percent: toPercent(prevalence) })
      : summary.outcomeType !== 'regression' && t('wizard.review.cohort'),
  ])
}

export function describePredictorSettings(
  study: StudyDraft,
  predictors: SchemaColumn[],
  tableSchema: TableSchema,
): Sentence[] {
  const { design, site, date, subgroups = [] } = study
  const used = new Set(predictors)
  const excluded = listDraftPredictors(
    { ...study, predictors: undefined, exclude: [] },
    tableSchema,
  )
    .filter((column) => !used.has(column))
    .map(({ name }) => formatColumnChoice(name))
  const numericCount = predictors.filter(
    (column) => getPredictorType(study, column) === 'numeric',
  ).length
  return filterPresent<Sentence>([
    {
      label: t('wizard.review.predictors', {
        numbers: formatNumber(numericCount),
        categories: formatNumber(predictors.length - numericCount),
      }),
      items: predictors.map(({ name }) => formatColumnChoice(name)),
    },
    excluded.length > 0 && {
      label: t('wizard.review.excluded', { count: formatNumber(excluded.length) }),
      items: excluded,
    },
    design?.predictionMoment && t('wizard.review.moment', { moment: design.predictionMoment }),
    site && t('wizard.review.site', { name: site }),
    date && t('wizard.review.date', { name: date }),
    subgroups.length > 0 &&
      t('wizard.review.subgroups', { names: formatQuotedList(subgroups, Infinity) }),
  ])
}

export function describePreprocessSettings({ preprocess }: StudyDraft): Sentence[] {
  const defaults = preprocessSchema.parse({})
  const { columns, ...shared } = { ...defaults, ...preprocess }
  const items = Object.entries(columns).flatMap(([name, overrides]) => {
    const settings = describeOverrides(overrides, shared, name)
    return settings ? t('wizard.review.oneColumn', { name, settings }) : []
  })
  const label = t('wizard.preprocess.overridden', { count: formatNumber(items.length) })
  return filterPresent<Sentence>([
    t('wizard.review.allColumns', {
      settings: describeOverrides(shared, { ...defaults, missing: undefined, coding: undefined }),
    }),
    items.length > 0 && { label, items, multiline: true },
  ])
}

/** The settings that differ from `base`, as a list of phrases. */
function describeOverrides(settings: Overrides, base: Overrides, column = ''): string {
  const formatLevels = (levels: (string | number)[]): string =>
    formatQuotedList(
      levels.map((level) => formatLevel(column, String(level))),
      Infinity,
    )
  const keys = Object.keys(settings) as (keyof Overrides)[]
  const differing = keys.filter(
    (key) => JSON.stringify(settings[key]) !== JSON.stringify(base[key]),
  )
  const overrides: Overrides = Object.fromEntries(differing.map((key) => [key, settings[key]]))
  const { missing, treatAsMissing, coding, order, poolBelow, winsorise, bins, scale } = overrides
  const { missingIndicator, log, splineKnots, direction } = overrides
  const hasDisabledSetting = differing.some(
    (key) => !settings[key] || settings[key] === 'none' || String(settings[key]) === '',
  )
  return filterPresent([
    treatAsMissing?.length && t('wizard.phrases.codes', { values: formatLevels(treatAsMissing) }),
    missing && t(`wizard.phrases.${missing}`),
    missingIndicator && t('wizard.phrases.indicator'),
    coding && t(`wizard.phrases.${coding}`),
    order && t('wizard.phrases.order', { levels: formatLevels(order) }),
    poolBelow && t('wizard.phrases.pool', { percent: toPercent(poolBelow) }),
    winsorise && t('wizard.phrases.winsorise', { percent: toPercent(winsorise) }),
    log && t('wizard.phrases.log'),
    bins?.by === 'edges'
      ? t('wizard.phrases.edges', { edges: bins.edges.join(', ') })
      : bins && t(`wizard.phrases.${bins.by}`, { count: bins.count }),
    scale && scale !== 'none' && t(`wizard.phrases.${scale}`),
    splineKnots && t('wizard.phrases.spline', { count: splineKnots }),
    direction && t(`treeModels.direction.phrases.${direction}`),
    hasDisabledSetting && t('wizard.phrases.exempt'),
  ]).join(t('wizard.review.and'))
}
