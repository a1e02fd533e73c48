// The horizons at which a survival outcome was evaluated.
import { selectHorizon } from '#core/metrics/evaluate-survival'
import type { Evaluation } from '#core/metrics/evaluation'
import { formatFollowUpTime } from '../base/format'
import { t } from '../base/i18n'

/** The evaluation at each horizon, in ascending order. Empty for any other outcome type. */
export function listHorizonViews<Source extends Evaluation>(evaluation: Source): Source[] {
  const { survival } = evaluation
  if (!survival) return []
  return [survival.horizon, ...survival.otherHorizons.map(({ time }) => time)]
    .sort((a, b) => a - b)
    .flatMap((time) => selectHorizon(evaluation, time) ?? [])
}

/** The evaluations at `time`, without those that predict no risk then. */
export function listAtHorizon<Source extends Evaluation>(
  evaluations: readonly Source[],
  time: number | undefined,
): Source[] {
  return evaluations.flatMap((evaluation) =>
    time === undefined ? evaluation : (selectHorizon(evaluation, time) ?? []),
  )
}

export function formatHorizon({ survival }: Evaluation): string {
  return survival ? formatFollowUpTime(survival.horizon, survival.unit) : ''
}

/** Adds the horizon of `evaluation`, if it has one. */
export function formatHorizonTitle(title: string, evaluation: Evaluation): string {
  return evaluation.survival
    ? t('survival.atHorizon', { title, horizon: formatHorizon(evaluation) })
    : title
}
