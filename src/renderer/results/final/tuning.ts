// The inner folds' loss for each setting that was tried.
import type { Loss } from '#core/outcomes/fold-losses'
import type { TuningResult } from '#core/pipeline/tuning'
import type { Tuning } from '#core/study/candidate'
import type { Chart } from '../../charts/chart'
import { createIntervalChart } from '../../charts/interval-chart'
import { createLineChart, type Point, type Series } from '../../charts/line-chart'
import { t } from '../../base/i18n'
import { describeSettings, type Setting, listSettings, listTunedKeys } from './settings'

const MAX_LINES = 6
const MAX_LISTED = 25
/** Values that span this ratio are drawn on a log axis. */
const MIN_LOG_AXIS_RATIO = 100

interface TrialSummary {
  settings: Setting[]
  loss: Loss
}

export function createTuningView(
  { trials, chosen }: Pick<TuningResult, 'trials' | 'chosen'>,
  model: string,
  criterion: Tuning['criterion'],
): { chart: Chart; chosen: string } {
  const trialSummaries = trials.map((trial) => ({
    settings: listSettings(trial, model),
    loss: trial[criterion],
  }))
  const keys = listTunedKeys(trialSummaries.map(({ settings }) => settings))
  const axisKey = keys.find((key) =>
    trialSummaries.every((trial) => typeof getSettingValue(trial, key) === 'number'),
  )
  const title = t(`candidates.tuning.${criterion}`)
  return {
    chart: axisKey
      ? createLossCurves(trialSummaries, trialSummaries[chosen], { axisKey, keys, title })
      : createLossIntervalChart(trialSummaries, keys, title),
    chosen: describeSettings(trialSummaries[chosen].settings, keys),
  }
}

function getSettingValue({ settings }: TrialSummary, key: string): Setting['value'] {
  return settings.find((setting) => setting.key === key)?.value
}

/** A line for each combination of the other settings: the chosen one, then the next best. */
function createLossCurves(
  trialSummaries: TrialSummary[],
  chosen: TrialSummary,
  { axisKey, keys, title }: { axisKey: string; keys: string[]; title: string },
): Chart {
  const others = keys.filter((key) => key !== axisKey)
  const getX = (trial: TrialSummary): number => Number(getSettingValue(trial, axisKey))
  const bestFirst = new Set([
    chosen,
    ...trialSummaries.toSorted((a, b) => a.loss.mean - b.loss.mean),
  ])
  const lines = Map.groupBy(bestFirst, ({ settings }) => describeSettings(settings, others))
  const series = [...lines].slice(0, MAX_LINES).map(([name, lineTrials], index): Series => ({
    name: name || title,
    style: lineTrials.length > 20 ? 'line' : 'dotted',
    points: lineTrials
      .toSorted((a, b) => getX(a) - getX(b))
      .map((trial): Point => {
        const { mean, standardError: error } = trial.loss
        return index === 0 ? [getX(trial), mean, mean - error, mean + error] : [getX(trial), mean]
      }),
  }))
  const [min, max] = [Math.min(...trialSummaries.map(getX)), Math.max(...trialSummaries.map(getX))]
  return createLineChart({
    x: {
      title: chosen.settings.find(({ key }) => key === axisKey)?.label ?? '',
      log: min > 0 && max / min >= MIN_LOG_AXIS_RATIO,
    },
    y: { title },
    series,
    marks: [{ x: getX(chosen), label: t('results.final.tuning.chosen') }],
  })
}

function createLossIntervalChart(
  trialSummaries: TrialSummary[],
  keys: string[],
  title: string,
): Chart {
  const items = trialSummaries.map(({ settings, loss: { mean, standardError } }) => ({
    label: describeSettings(settings, keys),
    value: mean,
    low: mean - standardError,
    high: mean + standardError,
  }))
  items.sort((a, b) => a.value - b.value)
  return createIntervalChart({ items: items.slice(0, MAX_LISTED), x: { title } })
}
