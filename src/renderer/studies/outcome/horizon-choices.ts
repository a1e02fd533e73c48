// The horizons that the wizard offers, those that the user types, and the follow-up at each.
import { UserError } from '#core/base/messages'
import { DAYS_PER_UNIT, MAX_HORIZONS, type TimeUnit } from '#core/table/horizons'
import { readNumbers } from '../preprocess/settings'
import type { FollowUpSummary, HorizonCounts } from '#core/survival/follow-up-summary'
import { findIncidence } from '#core/survival/incidence-curve'
import { formatFollowUpTime, formatPercent } from '../../base/format'
import { t } from '../../base/i18n'
import { createNumberColumn, type Column } from '../../components/columns'

const COMMON_YEARS = [1, 2, 3, 5, 10]
const COMMON_SHORT_TIMES: Record<TimeUnit, number[]> = {
  days: [30, 90],
  weeks: [4, 12],
  months: [3, 6],
  years: [],
}

export function listCommonHorizons(unit: TimeUnit): number[] {
  const years = COMMON_YEARS.map((count) => (count * DAYS_PER_UNIT.years) / DAYS_PER_UNIT[unit])
  return [...COMMON_SHORT_TIMES[unit], ...years.map(Math.round)]
}

export function readHorizons(text: string): number[] {
  const times = [...new Set(readNumbers(text))]
  if (times.length <= MAX_HORIZONS && times.every((time) => time > 0)) return times
  throw new UserError('wizard.errors.horizonList', { limit: MAX_HORIZONS })
}

export function createHorizonColumns({ unit, curve }: FollowUpSummary): Column<HorizonCounts>[] {
  const getRisk = ({ time }: HorizonCounts): number => findIncidence(curve, time)?.risk ?? NaN
  return [
    {
      key: 'time',
      label: t('wizard.followUp.table.time'),
      value: ({ time }) => formatFollowUpTime(time, unit),
    },
    ...(['atRiskCount', 'eventCount'] as const).map((key) =>
      createNumberColumn(key, t(`wizard.followUp.table.${key}`), (row: HorizonCounts) => row[key]),
    ),
    createNumberColumn('risk', t('wizard.followUp.table.risk'), getRisk, formatPercent),
  ]
}
