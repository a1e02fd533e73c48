// The methods section's sentences on the horizon and on censoring.
import type { RunResults } from '#core/run/results'
import { isRunRiskOverstated } from '#core/bedside/censoring-bias'
import { formatNumber, formatPercent } from '../base/format'
import { t } from '../base/i18n'
import { describeSurvivalCensoring } from './survival-text'
import { SOURCES } from './references'
import { withCitation } from '../document/inline'
import type { Sentence } from '../document/wording'
import { getPrimaryHorizon } from '#core/table/horizons'

const PREFIX = 'censoring.report'

export function describeHorizon(results: RunResults): Sentence {
  const { horizon } = results.study
  if (!horizon) return false
  const values = { followUp: horizon.followUp, time: getPrimaryHorizon(horizon) }
  return isRunRiskOverstated(results)
    ? t('report.methods.outcome.horizon', values)
    : t(`${PREFIX}.horizon`, values)
}

export function describeCensoring(results: RunResults): Sentence[] {
  const { study, flow, kaplanMeierRisk = NaN } = results
  if (results.survival) return describeSurvivalCensoring(results)
  if (!study.horizon || isRunRiskOverstated(results)) return []
  if (!flow.censored) return [t(`${PREFIX}.noneCensored`)]
  const estimator = study.horizon.competing ? 'aalenJohansen' : 'kaplanMeier'
  return [
    withCitation(
      t(`${PREFIX}.weights`, { count: formatNumber(flow.censored) }),
      SOURCES.censoringWeights,
    ),
    t(`${PREFIX}.fits`),
    study.candidates.some(({ select }) => select?.length) && t(`${PREFIX}.selection`),
    t(`${PREFIX}.${estimator}`, { risk: formatPercent(kaplanMeierRisk) }),
  ]
}
