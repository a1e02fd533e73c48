// An event over time. At the primary horizon it is a two-class outcome under censoring, so it shares
// classification's strata, counts and thresholds, and classifiers can predict it there.
import { UserError } from '../../base/messages'
import { evaluateSurvival } from '../../metrics/evaluate-survival'
import { gather } from '../../numerics/vectors'
import type { StudyColumns } from '../../spec/columns'
import type { Horizon, Study } from '../../spec/study'
import { getSurvivalFollowUp, takeFollowUp, type Labels } from '../../table/censoring'
import { listCurveTimes, listHorizons } from '../../table/horizons'
import { classification } from '../classification/classification'
import { applyHorizon, checkHorizonSupport, computeStatusCodes } from '../classification/horizon'
import { describeOutcomeLevels, readOutcome } from '../classification/outcome-column'
import type { OutcomeType, TableOutcome } from '../outcome-type'
import { computeLoss, fitPostProcessing, fitSlopeCalibration } from './post-processing'
import { computeSurvivalSampleSize } from './sample-size'

export const survival: OutcomeType = {
  ...classification,
  fallbackType: 'classification',
  read: readSurvivalOutcome,
  selectRows,
  encodeOutcomes,
  computeSampleSize: computeSurvivalSampleSize,
  toFittingData: (training) => training,
  fitNullScores: () => [0, 0],
  fitCalibration: fitSlopeCalibration,
  computeLoss,
  fitPostProcessing,
  // The C-index is not proper for risks at one time (Blanche, Kattan and Gerds, Biostatistics, 2019).
  rankingMetrics: { ...classification.rankingMetrics, reported: 'cIndex' },
  evaluate: evaluateSurvival,
}

function readSurvivalOutcome(columns: StudyColumns, study: Study): TableOutcome {
  const horizon = study.horizon as Horizon
  const outcome = readOutcome(columns, study)
  const { codes, followUp, notes } = applyHorizon(
    columns,
    horizon,
    outcome.codes,
    outcome.competing,
  )
  const horizons = listHorizons(horizon)
  return {
    classes: outcome.classes,
    levels: outcome.levels,
    codes,
    followUp: {
      ...followUp,
      events: outcome.codes,
      horizons,
      curveTimes: listCurveTimes(horizons),
      unit: horizon.unit ?? (horizon.start ? 'days' : undefined),
    },
    levelNotes: describeOutcomeLevels(study.outcome, outcome),
    followUpNotes: notes,
  }
}

/** Throws unless every horizon has an event before it and enough rows beyond it. */
function selectRows(tableOutcome: TableOutcome, rows: Int32Array): Labels {
  const followUp = takeFollowUp(getSurvivalFollowUp(tableOutcome), rows)
  for (const horizon of followUp.horizons) {
    const status = computeStatusCodes({ ...followUp, horizon }, followUp.events)
    if (!status.includes(1))
      throw new UserError('study.errors.noEventsByHorizon', { horizon, count: rows.length })
    checkHorizonSupport({ ...followUp, horizon }, status)
  }
  return { outcome: gather(tableOutcome.codes, rows), classCount: 2, followUp }
}

/** Rows with different follow-up times are different records, whatever their status. */
function encodeOutcomes(labels: Labels): Int32Array {
  const { times, events, competing } = getSurvivalFollowUp(labels)
  const codeByTime = new Map(Array.from(times, (time, row) => [time, 3 * row]))
  return events.map(
    (event, row) =>
      (codeByTime.get(times[row]) as number) + (competing?.[row] ? 2 : Number(event === 1)),
  )
}
