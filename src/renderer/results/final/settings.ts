// A fit's methods and settings as text, and which settings were tuned on the inner folds.
import type { Parameters, ParameterValue } from '#core/contracts/method'
import type { Preparation } from '#core/pipeline/prepare'
import {
  describeKeep,
  describeValue,
  getMethodName,
  describeMethod,
} from '../../draft/describe-candidate'
import { formatNumber } from '../../base/format'
import { t } from '../../base/i18n'

interface Fit {
  preparation: Preparation
  parameters: Parameters
}

export interface Setting {
  /** The same for this setting in every trial. */
  key: string
  method: string
  label: string
  value: ParameterValue | undefined
  text: string
}

/** In the pipeline's order. A method without settings still has a line, with an empty label. */
export function listSettings({ preparation, parameters }: Fit, model: string): Setting[] {
  const stages = [
    ...preparation.select.map(({ method, parameters, keep }) => ({
      method,
      parameters: { ...parameters, keep: keep ?? undefined },
    })),
    ...(preparation.rebalance ? [preparation.rebalance] : []),
    { method: model, parameters },
  ]
  return stages.flatMap((stage, index) => {
    const method = getMethodName(stage.method)
    const stageSettings = Object.entries(stage.parameters).map(([name, value]) => ({
      key: `${index}.${name}`,
      method,
      value,
      label: getSettingLabel(stage.method, name),
      text: formatSettingValue(stage.method, name, value),
    }))
    return stageSettings.length > 0
      ? stageSettings
      : [{ key: `${index}`, method, label: '', value: undefined, text: '' }]
  })
}

function getSettingLabel(method: string, name: string): string {
  return name === 'keep'
    ? t('selection.keep.label')
    : describeMethod(method, `parameters.${name}.label`, name)
}

function formatSettingValue(method: string, name: string, value: Setting['value']): string {
  if (value === undefined) return t('results.final.automatic')
  if (name === 'keep') return describeKeep(value)
  return typeof value === 'number' ? formatNumber(value) : describeValue(method, name, value)
}

/** The keys of the settings that differ between trials, the one with the most values first. */
export function listTunedKeys(trials: readonly Setting[][]): string[] {
  return [...Map.groupBy(trials.flat(), ({ key }) => key)]
    .map(([key, trialSettings]) => ({
      key,
      count: new Set(trialSettings.map(({ value }) => value)).size,
    }))
    .filter(({ count }) => count > 1)
    .sort((a, b) => b.count - a.count)
    .map(({ key }) => key)
}

export function describeSettings(settings: readonly Setting[], keys: readonly string[]): string {
  return settings
    .filter(({ key }) => keys.includes(key))
    .map(({ label, text }) => `${label} = ${text}`)
    .join(', ')
}
