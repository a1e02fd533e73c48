// A study's preprocessing in sentences.
import { preprocessSchema, type Overrides, type Preprocess } from '#core/preprocess/spec'
import type { RunResults } from '#core/run/results'
import { formatProportion } from '../base/format'
import { translateMessage, t } from '../base/i18n'
import { formatList, joinSentences, formatQuotedNames, type Sentence } from '../document/wording'
import { formatLevel } from '../base/labels'

const MAX_COLUMNS = 15
const DEFAULT_PREPROCESS = preprocessSchema.parse({})
const CODING_NOTES = ['study.notes.unknownOrder', 'study.notes.manyLevels']
const PREFIX = 'report.methods.preprocess'

type Switch =
  | 'treatAsMissing'
  | 'missingIndicator'
  | 'order'
  | 'poolBelow'
  | 'winsorise'
  | 'log'
  | 'splineKnots'

/** A paragraph for each different preprocessing, which names its candidates if there are several. */
export function describePreprocessing({ study, notes }: RunResults): string[] {
  const groups = Map.groupBy(study.candidates, ({ preprocess }) =>
    JSON.stringify(preprocess ?? study.preprocess),
  )
  const paragraphs = Array.from(groups.values(), (candidateSpecs) => {
    const names = formatQuotedNames(
      candidateSpecs.map(({ name }) => name ?? ''),
      Infinity,
    )
    return joinSentences([
      groups.size > 1 && t('report.methods.predictors.own', { names }),
      ...describePreprocess(candidateSpecs[0].preprocess ?? study.preprocess),
    ])
  })
  return [
    ...paragraphs,
    ...notes.filter(({ code }) => CODING_NOTES.includes(code)).map(translateMessage),
  ]
}

function describePreprocess(preprocess: Preprocess): Sentence[] {
  const { missing, coding, neighbours: neighbourCount } = preprocess
  const changed = Object.entries(preprocess).filter(
    ([key, value]) =>
      JSON.stringify(value) !== JSON.stringify(DEFAULT_PREPROCESS[key as keyof Preprocess]),
  )
  const columns = Object.entries(preprocess.columns)
    .map(([name, overrides]) => ({
      name,
      text: describeOverrides(overrides, neighbourCount, name),
    }))
    .filter(({ text }) => text)
  return [
    describeOverrides({ ...Object.fromEntries(changed), missing, coding }, neighbourCount),
    ...columns
      .slice(0, MAX_COLUMNS)
      .flatMap(({ name, text }) => [t('report.methods.predictors.column', { name }), text]),
    columns.length > MAX_COLUMNS && t('report.methods.predictors.moreColumns'),
  ]
}

/** In the order in which the steps are applied. */
function describeOverrides(settings: Overrides, neighbourCount: number, column = ''): string {
  const { missing, coding, bins, scale, direction } = settings
  const describeSwitch = (
    key: Switch,
    format: (proportion: number) => string = String,
  ): Sentence => {
    const setting = settings[key]
    if (setting === undefined) return null
    const value = Array.isArray(setting)
      ? setting.map((level) => formatLevel(column, String(level))).join(', ')
      : setting && format(Number(setting))
    return value ? t(`${PREFIX}.${key}.on`, { value }) : t(`${PREFIX}.${key}.off`)
  }
  return joinSentences([
    describeSwitch('treatAsMissing'),
    missing && t(`${PREFIX}.missing.${missing}`, { neighbours: neighbourCount }),
    describeSwitch('missingIndicator'),
    describeSwitch('poolBelow', formatProportion),
    describeSwitch('order'),
    coding && t(`${PREFIX}.coding.${coding}`),
    describeSwitch('winsorise', formatProportion),
    describeSwitch('log'),
    bins === null && t(`${PREFIX}.bins.off`),
    bins &&
      t(`${PREFIX}.bins.${bins.by}`, {
        value: bins.by === 'edges' ? formatList(bins.edges.map(String)) : bins.count,
      }),
    scale && t(`${PREFIX}.scale.${scale}`),
    describeSwitch('splineKnots'),
    direction && t(`treeModels.direction.prose.${direction}`),
  ])
}
