import { describe, expect, test } from 'vitest'
import { createTranslator } from '#core/base/translator'
import { listOutcomeLevels } from '#core/external/prepare'
import { validateExternally } from '#core/external/validate'
import { isConsistentModel } from '#core/model/integrity'
import { NO_MAPPING } from '#core/model/requests'
import { mean, sum } from '#core/numerics/vectors'
import { explainPatient, scorePatient } from '#core/scoring/one-patient'
import { serializeScores } from '#main/files/scored-csv'
import {
  readGbsgRows,
  readPublicRows,
  ROTTERDAM_STUDY,
  toColumns,
} from '../../support/breast-cancer'
import { lacksPublicData } from '../../support/public-data'
import { captureRefusal } from '../../support/run'
import { createTable } from '../../support/tables'
import { fitClinicModel } from './clinic'
import {
  expectHorizonRisks,
  fitModel,
  oracle,
  recalibrateOn,
  scoreColumns,
  SURVIVAL_STUDY,
  validateOn,
} from './outcome-models'

const { external } = oracle
const cox = await fitModel('cox', SURVIVAL_STUDY)
const validation = validateOn(cox, external)

const censorAt = (maxTime: number) => ({
  ...external,
  time: external.time.map((time) => Math.min(time, maxTime)),
  y: external.y.map((event, row) => (external.time[row] > maxTime ? 0 : event)),
})

describe('scoring', () => {
  test('gives the risks of survfit at each horizon', () => {
    expectHorizonRisks(cox, oracle.cox.risks, 5)
  })

  test('one patient gets the same risks, on a curve that rises from 0', () => {
    const texts = [external.age[0], external.marker[0]].map(String)
    const { horizonRisks = [], curve = [], risks } = scorePatient(cox, texts)
    const [primary, first, last] = oracle.cox.risks[0]
    expect(horizonRisks).toEqual([
      { time: 12, risk: expect.closeTo(first, 5) },
      { time: 36, risk: expect.closeTo(primary, 5) },
      { time: 48, risk: expect.closeTo(last, 5) },
    ])
    expect(horizonRisks[1].risk).toBe(risks[1])
    expect(curve[0]).toEqual({ time: 0, risk: 0 })
    expect(curve.toSorted((a, b) => a.risk - b.risk)).toEqual(curve)
  })

  test('contributions sum to the risk, in the ratio of the changes in log hazard', () => {
    const getLogHazard = (...texts: string[]) =>
      Math.log(-Math.log(scorePatient(cox, texts).risks[0]))
    const [age, marker] = Array.from(cox.fitted.preprocess.fills, String)
    const reference = getLogHazard(age, marker)
    const { baseline, largest, risk } = explainPatient(cox, ['70', '1.5'])
    const parts = largest.toSorted((a, b) => a.predictor - b.predictor).map(({ value }) => value)
    expect(baseline).toBeCloseTo(scorePatient(cox, [age, marker]).risks[1], 12)
    expect(baseline + sum(parts)).toBeCloseTo(risk, 12)
    expect(parts[0] / parts[1]).toBeCloseTo(
      (getLogHazard('70', marker) - reference) / (getLogHazard(age, '1.5') - reference),
      6,
    )
  })

  test('the CSV has a column for each horizon, empty for a refused row', () => {
    const batch = scoreColumns(cox, { age: ['old', 60], marker: [0, 0] })
    const [header, refused, scored] = serializeScores(batch, createTranslator('en'))
      .toString()
      .split(/\r?\n/)
      .map((line) => line.split(','))
    expect(header.slice(2, 8).join()).toBe('p_0,p_1,risk_36,risk_12,risk_48,predicted')
    expect(refused.slice(2, 8).join('')).toBe('')
    expect(Number(scored[6])).toBe(scorePatient(cox, ['60', '0']).horizonRisks?.[2].risk)
  })

  test('a classifier gives a risk at the primary horizon alone, and is validated there', async () => {
    const logistic = await fitModel('logistic', SURVIVAL_STUDY)
    const { horizons, risks } = scoreColumns(logistic, external)
    expect([horizons?.times, horizons?.risks[0][0]]).toEqual([[36], risks[1]])
    expect(validateOn(logistic, external).evaluation.metrics.cIndex?.value).toBeGreaterThan(0.55)
    const { metrics } = recalibrateOn(logistic, external, 'intercept').performance
    expect(metrics.observedExpected?.value).toBeCloseTo(1, 1)
  })

  test('a model whose baseline was altered at another time is damaged', () => {
    const altered = structuredClone(cox)
    altered.fitted.calibration.baseline.logHazards[5] += 0.01
    expect(isConsistentModel(altered)).toBe(false)
  })
})

describe('external validation', () => {
  test('agrees with R on the C-index and the observed risk', () => {
    expect(validation.evaluation.metrics.cIndex?.value).toBeCloseTo(oracle.cox.cIndex, 6)
    expect(validation.kaplanMeierRisk).toBeCloseTo(oracle.cox.kaplanMeierRisks[1], 8)
    expect(validation.horizons).toEqual([36, 12, 48])
  })

  test('a stated or named unit of time gives the same results', () => {
    const { time, ...rest } = external
    const years = time.map((months) => months / 12)
    const stated = validateOn(cox, { ...rest, t: years }, { followUp: 't', timeUnit: 'years' })
    const named = validateOn(cox, { ...rest, os_years: years }, { followUp: 'os_years' })
    for (const { evaluation } of [stated, named]) expect(evaluation).toEqual(validation.evaluation)
    expect(captureRefusal(() => validateOn(cox, { ...rest, time: years })).code).toBe(
      'library.columns.shortFollowUp',
    )
  })

  test('two dates give the same results', () => {
    const { time, ...rest } = external
    const start = time.map((_, row) => 18_000 + row)
    const end = time.map((months, row) => start[row] + Math.round(months * 30.4375))
    const table = createTable({ start, end, ...rest })
    table.columns[0].type = table.columns[1].type = 'date'
    const classes = [0, 1].map((classIndex) => ({ level: `${classIndex}`, classIndex }))
    const plan = { mapping: NO_MAPPING, outcome: 'y', classes, patientId: null, prevalence: null }
    const validate = (start?: string) =>
      validateExternally(cox, { name: 'B', hash: 'b', table }, { ...plan, followUp: 'end', start })
    expect(validate('start').evaluation.metrics).toEqual(validation.evaluation.metrics)
    expect(captureRefusal(validate).code).toBe('external.errors.needsStartDate')
  })

  test('short follow-up is judged at the horizons that it reaches', () => {
    expect(validateOn(cox, censorAt(38)).horizons).toEqual([36, 12])
    const { horizons, kaplanMeierRisk = NaN, evaluation } = validateOn(cox, censorAt(20))
    const meanRisk = mean(scoreColumns(cox, external).horizons.risks[1])
    expect(horizons).toEqual([12])
    expect(kaplanMeierRisk).toBeCloseTo(oracle.cox.kaplanMeierRisks[0], 8)
    expect(evaluation.metrics.observedExpected?.value).toBeCloseTo(kaplanMeierRisk / meanRisk, 2)
  })

  test.skipIf(lacksPublicData)('Cox on Rotterdam has its known performance in GBSG', async () => {
    const study = { ...ROTTERDAM_STUDY, candidates: [{ model: { method: 'cox' } }] }
    const model = await fitClinicModel(toColumns(readPublicRows('rotterdam.csv')) as never, study)
    const plan = { outcome: 'status', followUp: 'rfstime' }
    const { evaluation, kaplanMeierRisk = NaN } = validateOn(model, toColumns(readGbsgRows()), plan)
    expect([evaluation.patients, kaplanMeierRisk]).toEqual([686, expect.closeTo(0.508, 3)])
    expect(kaplanMeierRisk / evaluation.metrics.observedExpected.value).toBeCloseTo(0.499, 3)
    expect(evaluation.metrics.cIndex?.value).toBeCloseTo(0.657, 3)
  })
})

describe('recalibration', () => {
  test.each(['intercept', 'intercept-slope'] as const)('by %s agrees with R', (method) => {
    const child = recalibrateOn(cox, external, method)
    expectHorizonRisks(child, oracle.cox[method], 3)
    expect(child.performance.metrics.observedExpected?.value).toBeCloseTo(1, 1)
  })

  test('under competing events agrees with crr', async () => {
    const horizon = { ...SURVIVAL_STUDY.horizon, competing: '2' }
    const model = await fitModel('fine-gray', { outcome: 'cause', event: '1', horizon })
    const classes = listOutcomeLevels(model, createTable(external), 'cause') as never
    expect(classes).toContainEqual({ level: '2', classIndex: 0, isCompeting: true })
    const child = recalibrateOn(model, external, 'intercept-slope', { outcome: 'cause', classes })
    expectHorizonRisks(child, oracle.fineGray, 2)
  })

  test('of a forest gives the observed risk at every horizon', async () => {
    const forest = await fitModel({ method: 'random-forest', trees: 20 }, SURVIVAL_STUDY)
    const { horizons } = scoreColumns(recalibrateOn(forest, external, 'intercept'), external)
    const [early, primary] = oracle.cox.kaplanMeierRisks
    expect(mean(horizons.risks[0])).toBeCloseTo(primary, 6)
    expect(mean(horizons.risks[1])).toBeCloseTo(early, 2)
  })

  test('beyond the follow-up, the baseline keeps its shape and does not level off', () => {
    const child = recalibrateOn(cox, censorAt(38), 'intercept')
    const [before, after] = [cox, child].map(({ fitted }) => fitted.calibration.baseline)
    const getRise = ({ times, logHazards }: typeof before) =>
      logHazards[times.indexOf(48)] - logHazards[times.indexOf(36)]
    expect(getRise(after)).toBeCloseTo(getRise(before), 10)
    expect(child.recalibrations[0].unsupportedHorizons).toEqual([48])
    expect(captureRefusal(() => recalibrateOn(cox, censorAt(20), 'intercept')).code).toBe(
      'external.errors.recalibrationHorizon',
    )
  })

  test('is refused where higher scores go with later events', () => {
    const reversed = { ...external, marker: external.marker.map((value) => -value) }
    expect(captureRefusal(() => recalibrateOn(cox, reversed, 'intercept-slope')).code).toBe(
      'library.errors.noSlope',
    )
  })
})
