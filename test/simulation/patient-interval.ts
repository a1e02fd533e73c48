// The coverage of a patient's bootstrap interval where the true prediction is known, and for the
// logistic model its width beside the delta method's.
// Usage: npm run -s tsx -- test/simulation/patient-interval.ts SCENARIO [STUDY_COUNT]
import { inverse, Matrix } from 'ml-matrix'
import { logit, sigmoid } from '#core/numerics/log-odds'
import { Random } from '#core/numerics/random'
import { mean } from '#core/numerics/vectors'
import { predictRisks } from '#core/predictors/fitted-pipeline'
import { scorePatient } from '#core/scoring/one-patient'
import { refitStudy } from '../unit/explain/refits'

const PATIENT_COUNT = 300
const NEW_PATIENT_COUNT = 20
const drawPredictors = (random: Random) => ({ a: random.normal(), b: random.normal() })
const getEffect = ({ a, b }) => 0.8 * a - 0.5 * b
const getLogisticRisk = (patient) => sigmoid(getEffect(patient) - 1)
const drawEvent = (patient, random: Random) => Number(random.uniform() < getLogisticRisk(patient))

const SCENARIOS = {
  logistic: {
    method: 'logistic',
    getTruth: getLogisticRisk,
    drawRows: (patient, random) => [{ ...patient, y: drawEvent(patient, random) }],
  },
  // Three rows for each patient share one outcome, and 15% of the patients lack `b`.
  repeated: {
    method: 'logistic',
    study: { patientId: 'id' },
    getTruth: getLogisticRisk,
    drawRows(patient, random, index) {
      const row = { ...patient, y: drawEvent(patient, random), id: `P${index}` }
      if (random.uniform() < 0.15) row.b = null
      return [0, 1, 2].map((visit) => ({ ...row, a: row.a + 0.001 * visit }))
    },
  },
  cox: {
    method: 'cox',
    study: { event: 1, horizon: { followUp: 'time', time: 12 } },
    getTruth: (patient) => 1 - Math.exp(-12 * 0.03 * Math.exp(getEffect(patient))),
    drawRows(patient, random) {
      const [eventTime, censoringTime] = [0.03 * Math.exp(getEffect(patient)), 0.04].map(
        (rate) => -Math.log(random.uniform()) / rate,
      )
      const time = Math.min(eventTime, censoringTime)
      return [{ ...patient, y: Number(eventTime < censoringTime), time }]
    },
  },
  linear: {
    method: 'linear',
    getTruth: getEffect,
    drawRows: (patient, random) => [{ ...patient, y: getEffect(patient) + random.normal() }],
  },
}

function createDeltaWidth(model, { frame }) {
  const risks = predictRisks(model.fitted, frame).filter((_, index) => index % 2 === 1)
  const design = new Matrix(Array.from(risks, (_, row) => [1, ...frame.columns.map((x) => x[row])]))
  const weighted = design.clone().mulColumnVector(Array.from(risks, (risk) => risk * (1 - risk)))
  const covariance = inverse(design.transpose().mmul(weighted))
  return ({ a, b }) => {
    const x = Matrix.rowVector([1, a, b])
    const margin = 1.96 * Math.sqrt(x.mmul(covariance).mmul(x.transpose()).get(0, 0))
    const centre = logit(scorePatient(model, [`${a}`, `${b}`]).risks[1])
    return sigmoid(centre + margin) - sigmoid(centre - margin)
  }
}

const [name, studyCount = 200] = process.argv.slice(2)
const { method, study, getTruth, drawRows } = SCENARIOS[name]
const coverages: number[] = []
const widthRatios: number[] = []
for (let seed = 1; seed <= Number(studyCount); seed++) {
  const random = new Random(name, seed)
  const rows = Array.from({ length: PATIENT_COUNT }, (_, index) =>
    drawRows(drawPredictors(random), random, index),
  ).flat()
  const { model, job, computeLimits } = await refitStudy(
    rows,
    { model: { method } },
    { ...study, seed },
  )
  const getDeltaWidth = name === 'logistic' && createDeltaWidth(model, job.training)
  const hits = Array.from({ length: NEW_PATIENT_COUNT }, () => {
    const patient = drawPredictors(random)
    const [low, high] = computeLimits(patient)
    if (getDeltaWidth) widthRatios.push((high - low) / getDeltaWidth(patient))
    return Number(low <= getTruth(patient) && getTruth(patient) <= high)
  })
  coverages.push(mean(hits))
}
const coverage = mean(coverages)
const variance = mean(coverages.map((value) => (value - coverage) ** 2))
console.log(name, {
  coverage,
  standardError: Math.sqrt(variance / coverages.length),
  ...(widthRatios.length > 0 && { widthRatio: mean(widthRatios) }),
})
