import { describe, expect, test } from 'vitest'
import { Random } from '#core/numerics/random'
import { toSharedModel } from '#core/privacy/shared-model'
import { scoreBatch } from '#core/bedside/batch'
import type { Model } from '#core/model/model'
import { NO_MAPPING } from '#core/model/requests'
import { readCells } from '#main/files/read/read-table'
import { CREATININE, createClinicColumns, fitClinicModel, scoreRows } from './clinic'

const random = new Random('bedside')
const drawColumn = (drawValue: () => number) => Array.from({ length: 400 }, drawValue)
const { age, y } = createClinicColumns(400)
const columns = {
  age: age.with(0, 650),
  albumin: drawColumn(() => 20 + random.below(350) / 10),
  height: drawColumn(() => 145 + random.below(500) / 10).with(1, 1.6),
  crp: drawColumn(() => 10 * Math.exp(1.3 * random.normal())),
  y,
}
const model = await fitClinicModel(columns as never)
const version1: Model = {
  ...model,
  predictors: model.predictors.map((predictor) => {
    const values = columns[predictor.name as 'age']
    const range = predictor.range && {
      ...predictor.range,
      min: Math.min(...values),
      max: Math.max(...values),
    }
    return { ...predictor, range, innerRange: undefined, rareLevels: undefined }
  }),
}

describe.each([
  ['a new model', model],
  ['a version 1 model', version1],
  ['an exported version 1 model', toSharedModel(version1)],
])('%s with one gross outlier in age and in height', (_, testedModel) => {
  const scoreValue = (name: string, text: string) => {
    const patient = { age: '60', albumin: '38', height: '170', crp: '12', [name]: text }
    return scoreRows(testedModel, [Object.values(patient)], { names: Object.keys(patient) })[0]
  }

  test.each([
    ['age', '720'],
    ['age', '600'],
    ['albumin', '4.0'],
    ['albumin', '380'],
    ['height', '1.72'],
    ['crp', '-5.5'],
  ])('gives no risk for %s %s', (name, text) => {
    expect(scoreValue(name, text)).toEqual({
      status: 'not-scored',
      risk: NaN,
      notes: ['farOutOfRange'],
    })
  })

  test.each([
    ['age', '22'],
    ['albumin', '14'],
    ['albumin', '66'],
    ['crp', '1500'],
    ['crp', '0'],
  ])('only warns of %s %s', (name, text) => {
    expect(scoreValue(name, text)).toMatchObject({ status: 'warning', notes: ['outOfRange'] })
  })
})

describe('a batch', async () => {
  const clinicalModel = await fitClinicModel()
  const header = `age,${CREATININE},smoker`
  const scoreLines = async (lines: string[], testedModel = clinicalModel) =>
    scoreBatch(testedModel, await readCells({ text: lines.join('\n') }, {}), {
      mapping: NO_MAPPING,
    })

  test.each([1, 2, 4])('refuses only a short or long line at position %i', async (position) => {
    for (const [line, code] of [
      ['61,90', 'files.errors.shortLine'],
      ['61,90,5,no', 'files.errors.longLine'],
    ]) {
      const lines = [header, '50,80,no', '60,90,yes', '70,100,no'].toSpliced(position, 0, line)
      const { batch } = await scoreLines(lines)
      expect(batch?.statuses).toEqual(['ok', 'ok', 'ok'].toSpliced(position - 1, 0, 'not-scored'))
      expect(batch?.notes[position - 1]).toMatchObject([{ code, values: { line: position + 1 } }])
    }
  })

  test.each([
    ['ward,住院号', '住院号'],
    ['name,patient_id', 'patient_id'],
    ['ward,reference', 'reference'],
  ])('with the spare columns %s is labelled by %s', async (spareNames, expected) => {
    const { review } = await scoreLines([
      `${spareNames},${header}`,
      'east,A101,50,80,no',
      'west,A102,60,90,no',
    ])
    expect(review.summary?.label).toBe(expected)
  })

  test('refuses an entire column in another unit, even if some values are in range', async () => {
    const scoreColumn = async (factor: number) => {
      const rows = createClinicColumns(30, { seed: 3 })[CREATININE].map(
        (value) => `60,${value * factor},no`,
      )
      return (await scoreLines([header, ...rows])).review.summary?.counts['not-scored']
    }
    expect(await scoreColumn(2.54)).toBe(30)
    expect(await scoreColumn(1)).toBe(0)
  })

  test('is labelled by the patient column of the model, and never by an arbitrary one', async () => {
    const lines = [`ward,folder,${header}`, 'east,7,50,80,no', 'west,7,60,90,no']
    const development = { ...clinicalModel.development, patientColumn: 'folder' }
    const { review } = await scoreLines(lines, { ...clinicalModel, development })
    expect(review.summary?.label).toBe('folder')
    expect((await scoreLines(lines)).review.summary?.label).toBeNull()
  })
})
