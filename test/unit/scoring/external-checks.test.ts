import { describe, expect, test } from 'vitest'
import { applyCalibration } from '#core/predictors/calibration'
import { isModelRiskOverstated, withdrawBiasedVerdict } from '#core/bedside/censoring-bias'
import { reviewColumns } from '#core/external/column-review'
import { fitUpdate } from '#core/external/fit-update'
import { recalibrateModel } from '#core/external/recalibrate'
import { validateExternally } from '#core/external/validate'
import type { Model } from '#core/model/model'
import { NO_MAPPING, type ExternalPlan } from '#core/model/requests'
import censoredFit from '../../oracle/expected/censored-fit.json'
import expected from '../../oracle/expected/censored-recalibration.json'
import {
  readGbsgRows,
  readPublicRows,
  ROTTERDAM_STUDY,
  toColumns,
} from '../../support/breast-cancer'
import { HORIZON, simulateCensoredCohort } from '../../support/censored-cohort'
import { lacksPublicData } from '../../support/public-data'
import { captureRefusal } from '../../support/run'
import { createTable } from '../../support/tables'
import { Random } from '#core/numerics/random'
import { createClinicColumns, fitClinicModel, CREATININE } from './clinic'

type Columns = Parameters<typeof createTable>[0]
const createPlan = (keys: Partial<ExternalPlan> = {}): ExternalPlan => ({
  mapping: NO_MAPPING,
  outcome: 'y',
  classes: [0, 1].map((classIndex) => ({ level: String(classIndex), classIndex })),
  patientId: null,
  followUp: null,
  prevalence: null,
  ...keys,
})
const createDataset = (columns: Columns, source?: Columns) => ({
  name: 'B',
  hash: 'b',
  table: createTable(columns),
  sources: source && [{ hash: '', table: createTable(source) }],
})
const validate = (model: Model, columns: Columns, keys = {}, source?: Columns) =>
  validateExternally(model, createDataset(columns, source), createPlan(keys))
const recalibrateOn = (model: Model, columns: Columns, keys = {}) =>
  recalibrateModel(model, createDataset(columns), {
    ...{ name: 'child', createdAt: '', appVersion: '0', parentChecksum: '' },
    method: 'intercept',
    plan: createPlan(keys),
  })

describe('censoring', async () => {
  const simulate = (seed: number) => simulateCensoredCohort(800, new Random(seed)).columns
  const model = await fitClinicModel(simulate(1) as never, { horizon: HORIZON })
  const columns = simulate(2)
  const keys = { followUp: 'time' }

  test.each([
    ['intercept', expected.intercept],
    ['intercept-slope', expected.interceptSlope],
  ] as const)('weighted recalibration of the %s agrees with R', (method, fitted) => {
    const { time, y } = censoredFit.columns
    const scores = Float64Array.from(
      expected.risks.flatMap((risk) => [1 - risk, risk]),
      Math.log,
    )
    const update = fitUpdate(method, scores, {
      outcome: Int32Array.from(y, (event, row) => event * Number(time[row] <= censoredFit.horizon)),
      followUp: { horizon: censoredFit.horizon, times: Float64Array.from(time) },
      classCount: 2,
      truePrevalence: null,
    })
    const risks = applyCalibration(update, scores)
    fitted.forEach((risk, row) => expect(risks[2 * row + 1]).toBeCloseTo(risk, 5))
  })

  test.each([
    [1 / 30, 'shortFollowUp'],
    [30, 'timeUnit'],
  ])('follow-up multiplied by %f stops with %s', (factor, kind) => {
    const scaled = { ...columns, time: columns.time.map((time) => time * factor) }
    expect(captureRefusal(() => validate(model, scaled, keys)).code).toBe(`library.columns.${kind}`)
  })

  test('the last fit decides whether a model overstates risk', () => {
    const oldModel = { ...model, development: { ...model.development, censoring: undefined } }
    const child = recalibrateOn(oldModel, columns, keys)
    const oldStep = { ...child.recalibrations[0], censoring: undefined }
    const models = [oldModel, child, { ...model, recalibrations: [oldStep] }]
    expect(models.map(isModelRiskOverstated)).toEqual([true, false, true])
  })

  test('a validation that excluded censored rows loses its verdict', () => {
    const results = validate(model, columns, keys)
    expect(withdrawBiasedVerdict(results)).toBe(results)
    const stored = { ...results, flow: { ...results.flow, lostToFollowUp: 9 } }
    expect(withdrawBiasedVerdict(stored).verdict.headline.code).toBe('library.external.biased')
  })

  test.skipIf(lacksPublicData)('Rotterdam’s model is calibrated in GBSG', async () => {
    const rotterdam = toColumns(readPublicRows('rotterdam.csv'))
    const parent = await fitClinicModel(rotterdam as never, ROTTERDAM_STUDY)
    const gbsg = toColumns(readGbsgRows())
    const gbsgKeys = { outcome: 'status', followUp: 'rfstime' }
    const { evaluation, flow, kaplanMeierRisk } = validate(parent, gbsg, gbsgKeys, rotterdam)
    const { metrics, verdict } = recalibrateOn(parent, gbsg, gbsgKeys).performance
    expect(flow).toMatchObject({ analysed: 686, seenBefore: 0 })
    expect(kaplanMeierRisk).toBeCloseTo(0.508, 3)
    for (const { observedExpected } of [evaluation.metrics, metrics])
      expect(observedExpected?.value).toBeCloseTo(1, 1)
    expect(verdict.severity).not.toBe('serious')
  })
})

const withCodes = (columns: ReturnType<typeof createClinicColumns>) => ({
  ...columns,
  smoker: columns.smoker.map((level) => Number(level === 'yes')),
})
const development = withCodes(createClinicColumns(400))
const model = await fitClinicModel(development as never)
const externalColumns = withCodes(createClinicColumns(400, { seed: 2, older: 10 }))

describe('units and codes', () => {
  const baseline = validate(model, externalColumns).evaluation.metrics.brier.value ?? NaN

  test('another unit stops both steps, cannot be confirmed, and converts back', () => {
    const columns = {
      ...externalColumns,
      [CREATININE]: externalColumns[CREATININE].map((value) => value / 88.4),
    }
    const confirmed = { adjustments: [{ column: CREATININE, isConfirmed: true }] }
    for (const step of [validate, recalibrateOn])
      expect(captureRefusal(() => step(model, columns, confirmed)).code).toBe(
        'library.columns.unit',
      )
    const [{ suggestion }] = reviewColumns(model, createTable(columns), createPlan())
    expect(suggestion).toEqual({ factor: 88.4, offset: 0 })
    const adjustments = [{ column: CREATININE, conversion: suggestion }]
    expect(validate(model, columns, { adjustments }).evaluation.metrics.brier.value).toBeCloseTo(
      baseline,
      10,
    )
  })

  test.each([
    ['codes', (code: number) => code + 1],
    ['reversed', (code: number) => 1 - code],
  ])('%s of a binary predictor must be recoded', (kind, recode) => {
    const columns = { ...externalColumns, smoker: externalColumns.smoker.map(recode) }
    expect(captureRefusal(() => validate(model, columns)).code).toBe(`library.columns.${kind}`)
    const adjustments = [
      { column: 'smoker', codes: [0, 1].map((to) => ({ from: recode(to), to })) },
    ]
    expect(validate(model, columns, { adjustments }).evaluation.metrics.brier.value).toBe(baseline)
  })

  test('a column that mixes units stops', () => {
    const mixed = externalColumns[CREATININE].map((value, row) => (row % 5 ? value : value / 88.4))
    const { code } = captureRefusal(() =>
      validate(model, { ...externalColumns, [CREATININE]: mixed }),
    )
    expect(code).toBe('library.columns.mixedUnits')
  })
})

describe('development patients', () => {
  const mixRows = (seenCount: number, newCount: number) =>
    Object.fromEntries(
      Object.entries(development).map(([name, cells]) => [
        name,
        [
          ...cells.slice(0, seenCount),
          ...externalColumns[name as 'y'].slice(0, newCount),
        ].reverse(),
      ]),
    )

  test('are left out and counted where the development dataset is present', () => {
    const { seenBefore = 0 } = validate(model, mixRows(100, 300), {}, development).flow
    expect(seenBefore).toBeGreaterThanOrEqual(100)
    expect(seenBefore).toBeLessThan(104)
    expect(validate(model, externalColumns, {}, development).flow.seenBefore).toBe(0)
    const { code } = captureRefusal(() => validate(model, mixRows(200, 5), {}, development))
    expect(code).toBe('library.overlap.tooFewNew')
  })

  test('are followed by their identifier through edited cells', () => {
    const createIds = (first: number, count: number) =>
      Array.from({ length: count }, (_, row) => first + row)
    const columns = mixRows(60, 100)
    columns.id = [...createIds(0, 60), ...createIds(1000, 100)].reverse()
    columns.age[159] += 1
    const source = { ...development, id: createIds(0, 400) }
    expect(validate(model, columns, {}, source).flow.seenBefore).toBe(60)
  })

  test('are estimated from the model file alone, also after a recalibration', () => {
    const { code, values } = captureRefusal(() => recalibrateOn(model, mixRows(200, 200)))
    expect(code).toBe('library.overlap.estimated')
    expect(Math.abs(Number(values.percent) - 50)).toBeLessThan(12)
    const child = recalibrateOn(model, externalColumns)
    const subset = { ...createDataset(mixRows(0, 150)), hash: 'c' }
    expect(captureRefusal(() => validateExternally(child, subset, createPlan())).code).toBe(code)
  })
})
