import { expect, test } from 'vitest'
import { createClinicColumns, fitClinicModel, scoreRows } from './clinic'

test('a level that only rows left out have is unknown to the model, not read as another', async () => {
  const analysed = createClinicColumns(400)
  const leftOut = {
    ...createClinicColumns(5),
    smoker: Array(5).fill('former'),
    y: Array(5).fill(null),
  }
  const both = Object.entries(analysed).map(([name, cells]) => [
    name,
    [...cells, ...leftOut[name as keyof typeof leftOut]],
  ])
  const model = await fitClinicModel(Object.fromEntries(both))
  expect(scoreRows(model, [['60', '90', 'former']])).toMatchObject([
    { status: 'not-scored', notes: ['unknownLevel'] },
  ])
  expect(model.fitted).toEqual((await fitClinicModel(analysed)).fitted)
})
