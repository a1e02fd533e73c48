import { describe, expect, test } from 'vitest'
import { logit } from '#core/numerics/log-odds'
import { mean, sum } from '#core/numerics/vectors'
import { applyCalibration } from '#core/predictors/calibration'
import { fitUpdate } from '#core/external/fit-update'
import { listOutcomeLevels } from '#core/external/prepare'
import { recalibrateModel } from '#core/external/recalibrate'
import { validateExternally } from '#core/external/validate'
import { isConsistentModel } from '#core/model/integrity'
import { NO_MAPPING, type ExternalPlan, type Recalibration } from '#core/model/requests'
import expected from '../../oracle/expected/recalibration.json'
import { captureRefusal } from '../../support/run'
import { createTable } from '../../support/tables'
import { createClinicColumns, fitClinicModel, CREATININE, scoreRows } from './clinic'

const model = await fitClinicModel()
const externalColumns = createClinicColumns(600, { seed: 2, older: 10, sicker: 1 })
const PLAN: ExternalPlan = {
  mapping: NO_MAPPING,
  outcome: 'y',
  classes: [0, 1].map((classIndex) => ({ level: String(classIndex), classIndex })),
  patientId: null,
  followUp: null,
  prevalence: null,
}
type Columns = Parameters<typeof createTable>[0]
const createDataset = (columns: Columns) => ({ name: 'B', hash: 'b', table: createTable(columns) })
const validate = (columns: Columns, plan = {}, testedModel = model) =>
  validateExternally(testedModel, createDataset(columns), { ...PLAN, ...plan })
const toRows = (columns: typeof externalColumns) =>
  columns.age.map((age, row) => [`${age}`, `${columns[CREATININE][row]}`, columns.smoker[row]])

describe('external validation', () => {
  test('measures the risks that scoring gives, and finds how the populations differ', () => {
    const { evaluation, shifts, verdict } = validate(externalColumns)
    const risks = scoreRows(model, toRows(externalColumns)).map(({ risk }) => risk)
    const [others, events] = [0, 1].map((k) =>
      risks.filter((_, row) => externalColumns.y[row] === k),
    )
    const auc = mean(events.flatMap((a) => others.map((b) => (1 + Math.sign(a - b)) / 2)))
    expect(evaluation.metrics.auc.value).toBeCloseTo(auc, 10)
    expect(evaluation.metrics.observedExpected?.value).toBeCloseTo(events.length / sum(risks), 10)
    // Ten years, against the standard deviation of ages spread evenly over sixty.
    expect(Math.abs((shifts[0].difference ?? NaN) - 10 / 17.3)).toBeLessThan(0.15)
    expect(Math.abs(shifts[1].difference ?? NaN)).toBeLessThan(0.15)
    expect(verdict.findings.map(({ message }) => message.code)).toContain('metrics.verdict.tooLow')
  })

  test('mapped columns, levels and outcomes give the same results', () => {
    const { age, smoker, y, ...rest } = externalColumns
    const renamed = {
      ...rest,
      年龄: age,
      smoker: smoker.map((level) => (level === 'yes' ? '是' : level)),
      结局: y.map((k) => ['存活', '死亡'][k]),
    }
    const mapping = {
      columns: [{ predictor: 'age', column: '年龄' }],
      levels: [{ predictor: 'smoker', text: '是', level: 'yes' }],
    }
    const classes = ['存活', '死亡'].map((level, classIndex) => ({ level, classIndex }))
    expect(validate(renamed, { mapping, outcome: '结局', classes })).toEqual(
      validate(externalColumns),
    )
    expect(captureRefusal(() => validate(renamed, { mapping, outcome: '结局' })).code).toBe(
      'library.errors.unmappedOutcomes',
    )
  })

  test('an outcome coded 1 and 2 is not guessed from a model’s 0 and 1', () => {
    const listClassIndices = (y: (string | number)[]) =>
      listOutcomeLevels(model, createTable({ y }), 'y').map(({ classIndex }) => classIndex)
    expect(listClassIndices([1, 2])).toEqual([undefined, undefined])
    expect(listClassIndices(['no', 'yes'])).toEqual([0, 1])
    expect(listClassIndices([0, 1, 9])).toEqual([0, 1, null])
    expect(listClassIndices(['0', '1', '否', '失访', '是', '转院'])).toEqual([
      0,
      1,
      0,
      null,
      1,
      undefined,
    ])
  })

  test('counts every row left out, and respects patients and the horizon', () => {
    const withHorizon = { ...model, horizon: { followUp: 'days', time: 30 } }
    const columns = {
      ...externalColumns,
      y: [null, 0, 1, 0, ...externalColumns.y.slice(4)],
      days: [40, 10, 50, 40, ...externalColumns.y.slice(4).map((k) => (k ? 20 : 40))],
      smoker: externalColumns.smoker.with(3, 'pipe'),
      id: externalColumns.y.map((_, row) => row >> 1),
    }
    const { flow, classCounts, evaluation } = validate(
      columns,
      { followUp: 'days', patientId: 'id' },
      withHorizon,
    )
    expect(flow).toMatchObject({
      inTable: 600,
      noOutcome: 1,
      censored: 1,
      notScored: 1,
      analysed: 598,
    })
    expect([classCounts[1], evaluation.patients]).toEqual([sum(externalColumns.y.slice(4)), 300])
    expect(captureRefusal(() => validate(columns, {}, withHorizon)).code).toBe(
      'library.errors.needsFollowUp',
    )
  })

  test('detects its development rows, in any order', () => {
    const reversed = Object.entries(createClinicColumns(400)).map(([name, cells]) => [
      name,
      cells.toReversed(),
    ])
    expect(captureRefusal(() => validate(Object.fromEntries(reversed))).code).toBe(
      'library.overlap.sameData',
    )
  })
})

describe('recalibration', () => {
  const metadata = { name: 'child', createdAt: '', appVersion: '0', parentChecksum: 'abc' }
  const createRecalibratedModel = (
    method: Recalibration,
    columns: Columns = externalColumns,
    plan = {},
  ) =>
    recalibrateModel(model, createDataset(columns), {
      ...metadata,
      method,
      plan: { ...PLAN, ...plan },
    })

  test.each([
    ['intercept', expected.intercept],
    ['intercept-slope', expected.interceptSlope],
  ] as const)('of the %s agrees with R', (method, fitted) => {
    const scores = Float64Array.from(
      expected.risk.flatMap((risk) => [1 - risk, risk]),
      Math.log,
    )
    const observed = { outcome: Int32Array.from(expected.y), classCount: 2, truePrevalence: null }
    const risks = applyCalibration(fitUpdate(method, scores, observed), scores)
    fitted.forEach((risk, row) => expect(risks[2 * row + 1]).toBeCloseTo(risk, 5))
  })

  test('gives a valid new model whose mean risk is the new prevalence', () => {
    const child = createRecalibratedModel('intercept')
    const risks = scoreRows(child, toRows(externalColumns)).map(({ risk }) => risk)
    expect(mean(risks)).toBeCloseTo(mean(externalColumns.y), 8)
    expect(isConsistentModel(child)).toBe(true)
    expect(child.recalibrations).toMatchObject([{ parent: { checksum: 'abc' }, rows: 600 }])
  })

  test('reports held-out metrics, not apparent ones', () => {
    const child = createRecalibratedModel('intercept-slope')
    expect(captureRefusal(() => validate(externalColumns, {}, child)).code).toBe(
      'library.overlap.sameData',
    )
    const apparent = validate(externalColumns, {}, { ...child, recalibrations: [] })
    expect(child.performance.metrics.logLoss.value).toBeGreaterThan(
      apparent.evaluation.metrics.logLoss.value ?? NaN,
    )
  })

  test('corrects a case-control sample to the true prevalence', () => {
    const [plain, corrected] = [null, 0.05].map((prevalence) =>
      logit(
        scoreRows(createRecalibratedModel('intercept', externalColumns, { prevalence }), [
          ['60', '90', 'no'],
        ])[0].risk,
      ),
    )
    expect(corrected - plain).toBeCloseTo(logit(0.05) - logit(mean(externalColumns.y)), 8)
  })

  test.each([
    ['errors.tooFewToRecalibrate', createClinicColumns(15, { seed: 3 })],
    ['errors.noSlope', { ...externalColumns, y: externalColumns.y.map((k) => 1 - k) }],
    ['overlap.sameData', createClinicColumns(400)],
  ])('is refused with %s', (cause, columns) => {
    expect(captureRefusal(() => createRecalibratedModel('intercept-slope', columns)).code).toBe(
      `library.${cause}`,
    )
  })
})
