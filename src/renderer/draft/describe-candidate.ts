// Text descriptions of a candidate, for the wizard, the results and the report.
import type { CandidateSpec, StageSpec } from '#core/spec/study'
import { INTERACTION_SEPARATOR } from '#core/table/design'
import type { Language, MessageCode } from '#locales/codes'
import en from '#locales/en/index'
import zh from '#locales/zh/index'
import { getLanguage, t } from '../base/i18n'
import { toPercent } from '../base/percent'
import { formatColumn } from '../base/labels'

type Names = Record<string, { name: string } | undefined>
const NAMES: Record<Language, Names> = { en: en.methods, zh: zh.methods }
const MAX_LIST_SHOWN_LENGTH = 5

/** A study file may name a method that does not exist; the check of the study says so. */
export function getMethodName(method: string, language = getLanguage()): string {
  return NAMES[language][method]?.name ?? method
}

/** One of a method's sentences, such as `summary` or `parameters.trees.label`. */
export function describeMethod(method: string, path: string, fallback = ''): string {
  const message = [method, ...path.split('.')].reduce<unknown>(
    (node, key) => (node as Record<string, unknown> | undefined)?.[key],
    en.methods,
  )
  return typeof message === 'string' ? t(`methods.${method}.${path}` as MessageCode) : fallback
}

export function describeValue(method: string, parameter: string, value: unknown): string {
  if (typeof value === 'boolean') return t(value ? 'candidates.form.yes' : 'candidates.form.no')
  if (typeof value !== 'string') return JSON.stringify(value)
  return describeMethod(method, `parameters.${parameter}.${value}`, value)
}

/** Formats `keep`: a count, a proportion as a percentage, or `all`. */
export function describeKeep(keep: unknown): string {
  if (typeof keep !== 'number') return keep === 'all' ? '100%' : JSON.stringify(keep)
  return keep < 1 ? `${toPercent(keep)}%` : String(keep)
}

function describeSetting(method: string, key: string, setting: unknown): string {
  const isKeep = key === 'keep'
  const values = [setting]
    .flat()
    .map((value) => (isKeep ? describeKeep(value) : describeValue(method, key, value)))
  const visibleValues =
    values.length > MAX_LIST_SHOWN_LENGTH ? [...values.slice(0, 2), '…', values.at(-1)] : values
  return t(values.length > 1 ? 'candidates.words.tuned' : 'candidates.words.setting', {
    label: isKeep
      ? t('selection.keep.label')
      : describeMethod(method, `parameters.${key}.label`, key),
    value: visibleValues.join(t('candidates.words.comma')),
  })
}

/** A method with the settings that were given: "Random forest (Trees: 200)". */
export function describeStage({ method, ...parameters }: StageSpec): string {
  const name = getMethodName(method)
  const settings = Object.entries(parameters)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => describeSetting(method, key, value))
    .join(t('candidates.words.semicolon'))
  return settings ? t('candidates.words.stage', { name, settings }) : name
}

function listStages({ select = [], rebalance, model }: CandidateSpec): StageSpec[] {
  return [...select, ...(rebalance ? [rebalance] : []), model]
}

export function describeStages(stages: readonly StageSpec[]): string {
  return stages.map(describeStage).join(' → ')
}

export function formatInteraction(pair: readonly string[]): string {
  return pair.map(formatColumn).join(INTERACTION_SEPARATOR)
}

function describeTerms({ forced = [], interactions = [] }: CandidateSpec): string[] {
  const lists = {
    forced: forced.map(formatColumn),
    interactions: interactions.map(formatInteraction),
  }
  return (['forced', 'interactions'] as const)
    .filter((key) => lists[key].length > 0)
    .map((key) =>
      t('candidates.words.setting', {
        label: t(`coefficients.terms.${key}`),
        value: lists[key].join(t('candidates.words.comma')),
      }),
    )
}

/** Its stages in order with their settings, then whatever else sets it apart from the study. */
export function describeCandidate(spec: CandidateSpec): string {
  const { predictors, preprocess, tuning } = spec
  const names = predictors?.slice(0, 10).map(formatColumn).join(t('candidates.words.comma')) ?? ''
  return [
    describeStages(listStages(spec)),
    predictors &&
      t('candidates.words.predictors', { names: predictors.length > 10 ? `${names} …` : names }),
    ...describeTerms(spec),
    preprocess && t('candidates.words.ownPreprocessing'),
    tuning?.criterion === 'error' && t('candidates.words.byError'),
    tuning?.oneStandardError && t('candidates.words.oneStandardError'),
  ]
    .filter(Boolean)
    .join(t('candidates.words.semicolon'))
}

/** The names of its methods: "MAG + Random forest". */
export function getAutomaticName(spec: CandidateSpec, language = getLanguage()): string {
  return listStages(spec)
    .map(({ method }) => getMethodName(method, language))
    .join(' + ')
}
