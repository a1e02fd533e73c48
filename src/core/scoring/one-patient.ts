// One patient, as typed into a form: a batch of one row.
import { UserError, type Message } from '../base/messages'
import { argSortDescending, sum } from '../numerics/vectors'
import { computeContributions, type Contributions } from './contributions'
import { listInputs } from '../model/inputs'
import type { Model } from '../model/model'
import { MAX_STEPS } from './sampled-shapley'
import { scorePatients } from './score'
import { getOutcomePredictor } from '../predictors/outcome-predictor'
import type { Status } from './status'
import { computePredictionInterval, type Interval } from './outputs'
import { listScoredHorizons } from '../model/horizons'
import { predictCurves } from '../predictors/fitted-pipeline'
import type { Frame } from '../table/frame'

export interface TimedRisk {
  time: number
  risk: number
}

export interface PatientScore {
  status: Status
  notes: Message[]
  /** One per class, or the predicted value of a continuous outcome; empty if none is given. */
  risks: number[]
  predicted: number
  /** Of a survival model, by ascending time. `curve` starts at time 0 and includes each horizon. */
  horizonRisks?: TimedRisk[]
  curve?: TimedRisk[]
  /** Of a continuous outcome: the 95% prediction interval. */
  interval?: Interval
}

export interface PatientExplanation extends Pick<Contributions, 'method' | 'baseline'> {
  classIndex: number
  risk: number
  /** Sampled among so many predictors that no single contribution is reliable. */
  isImprecise: boolean
  /** The largest first, by predictor index. */
  largest: { predictor: number; value: number; isMissing: boolean; text: string }[]
  /** What the other predictors add together; null if none of them has an effect. */
  rest: number | null
}

const MAX_SHOWN = 10

/** `texts` has one entry for each of `listInputs(model)`. */
export function scorePatient(model: Model, texts: string[]): PatientScore {
  const { statuses, notes, risks, predicted, frame } = scoreTexts(model, texts)
  const score = { status: statuses[0], notes: notes[0], predicted: predicted[0] }
  if (score.status === 'not-scored') return { ...score, risks: [] }
  const interval = computePredictionInterval(model, risks[0])
  return {
    ...score,
    risks: [...risks],
    ...predictCurve(model, frame),
    ...(interval && { interval }),
  }
}

function predictCurve(model: Model, frame: Frame): Pick<PatientScore, 'horizonRisks' | 'curve'> {
  const risks = predictCurves(model.fitted, frame)
  const times = model.fitted.calibration.baseline?.times
  if (!risks || !times) return {}
  const points = times.map((time, index) => ({ time, risk: risks[index] }))
  const horizons = listScoredHorizons(model)
  return {
    horizonRisks: points.filter(({ time }) => horizons.includes(time)),
    curve: [{ time: 0, risk: 0 }, ...points],
  }
}

/** Explains the event's risk, or the likeliest class's. Null if no risk is given. */
export function explainPatient(model: Model, texts: string[]): PatientExplanation | null {
  const { frame, predicted } = scoreTexts(model, texts)
  if (predicted[0] < 0) return null
  const classIndex = getOutcomePredictor(model.fitted).selectExplainedIndex(
    model.classes.length,
    predicted[0],
  )
  const { method, baseline, risks, values } = computeContributions(model, frame, classIndex)
  const parts = Array.from(argSortDescending(values[0].map(Math.abs)), (predictor) => ({
    predictor,
    value: values[0][predictor],
    isMissing: Number.isNaN(frame.columns[predictor][0]),
    text: formatPredictorValue(model.predictors[predictor].levels, frame.columns[predictor][0]),
  })).filter(({ value }) => value !== 0)
  const others = parts.slice(MAX_SHOWN).map(({ value }) => value)
  const rest = others.length > 0 ? sum(others) : null
  const isImprecise = method === 'sampled' && parts.length > MAX_STEPS
  return {
    method,
    baseline,
    isImprecise,
    classIndex,
    risk: risks[0],
    largest: parts.slice(0, MAX_SHOWN),
    rest,
  }
}

/** The model's raw input, as one row. Throws the reason if the patient is not scored. */
export function readPatient(model: Model, texts: string[]): Frame {
  const { frame, predicted, notes } = scoreTexts(model, texts)
  if (predicted[0] < 0) throw new UserError(notes[0][0].code, notes[0][0].values)
  return frame
}

function formatPredictorValue(levels: string[] | null, value: number): string {
  return levels?.[value] ?? String(Number.isInteger(value) ? value : Number(value.toPrecision(4)))
}

function scoreTexts(model: Model, texts: string[]): ReturnType<typeof scorePatients> {
  const names = listInputs(model).map(({ name }) => name)
  return scorePatients(model, {
    names,
    rowCount: 1,
    columns: names.map((_, index) => [texts[index] ?? '']),
  })
}
