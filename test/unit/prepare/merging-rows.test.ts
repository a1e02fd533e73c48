import { expect, test } from 'vitest'
import { prepareColumns } from './support'

test('the highest of ranked levels is taken, and unranked ones are noted', () => {
  const visits = {
    id: [1, 1],
    died: ['no', 'yes'],
    grade: ['III', 'I'],
    protein: ['-', '3+'],
    risk: ['amber', 'red'],
    ward: ['surgery', 'medicine'],
  }
  const collapse = (take: string) =>
    prepareColumns(visits, [
      { step: 'order', column: 'risk', levels: ['amber', 'red'] },
      { step: 'collapse', on: 'id', take },
    ])
  const { content, counts } = collapse('max')
  expect(Object.values(content).flat()).toEqual([1, 'yes', 'III', '3+', 'red', 'surgery'])
  expect(counts).toHaveProperty('unranked')
  expect(Object.values(collapse('min').content).flat()).toEqual([
    1,
    'no',
    'I',
    '-',
    'amber',
    'surgery',
  ])
})

test('a later visit does not fill a blank of the first', () => {
  const visits = {
    id: [1, 1, 1],
    visit: ['2024-09-01', '2024-01-01', null],
    crp: [200, null, null],
    age: [null, null, 60],
  }
  const collapse = (take: string) =>
    prepareColumns(visits, [{ step: 'collapse', on: 'id', take, orderBy: 'visit' }]).content
  expect(collapse('first')).toEqual({ id: [1], visit: ['2024-01-01'], crp: [null], age: [60] })
  expect(collapse('last')).toEqual({ id: [1], visit: ['2024-09-01'], crp: [200], age: [60] })
})

test('one patient’s time of day does not change another’s window', () => {
  const { content } = prepareColumns(
    { id: [1, 2], surgery: ['2024-01-10', '2024-01-10 07:00'] },
    [
      {
        step: 'join',
        on: 'id',
        take: 'last',
        orderBy: 'sampled',
        window: { index: 'surgery', to: 0 },
      },
    ],
    { id: [1, 2], sampled: ['2024-01-10 08:00', '2024-01-10 08:00'], k: [4, 5] },
  )
  expect(content.k).toEqual([4, null])
})

test('leading zeros count where the table has both spellings', () => {
  const { content } = prepareColumns(
    { id: ['0017', '17', '0018'] },
    [{ step: 'join', on: 'id', take: 'first' }],
    { id: ['17', '0017', '18'], k: [9, 5, 7] },
  )
  expect(content.k).toEqual([5, 9, 7])
})

test('an appended file in another unit is noted', () => {
  const append = (creatinine: number[]) =>
    prepareColumns({ id: [1, 2], creatinine: [88, 95] }, [{ step: 'append' }], {
      id: [31, 32],
      creatinine,
    }).counts
  expect(append([1.1, 0.9])).toHaveProperty('otherScale')
  expect(append([70, 120])).toEqual({})
})

test('the other file’s key may differ in case', () => {
  const { content } = prepareColumns({ id: [1] }, [{ step: 'join', on: 'id' }], { ID: [1], k: [4] })
  expect(content).toEqual({ id: [1], k: [4] })
})
