import { describe, expect, test } from 'vitest'
import { patchOptions } from '#core/import/options'
import { needsAnswer, listPendingQuestions } from '#core/import/questions'
import { formatCell } from '#core/import/cell-text'
import { countMissingByColumn } from '#core/table/missingness'
import { readTable } from '#main/files/read/read-table'

describe('questions in the window', () => {
  test('one about a number needs an answer, and one about a date does not', async () => {
    const { questions } = await readTable(
      { text: 'n\tday\n1,234\t03/04/2024\n5,678\t05/06/2024' },
      {},
    )
    expect(questions.map((question) => [question.column, needsAnswer(question)])).toEqual([
      ['n', true],
      ['day', false],
    ])
  })

  test.each([
    ['decimalPoint', '1234'],
    ['decimalComma', '1.234'],
    ['text', '1,234'],
  ])('similar columns share one question, and “%s” resolves them all', async (answer, cell) => {
    const createLine = (text: (column: number) => string) =>
      Array.from({ length: 30 }, (_, column) => text(column)).join('\t')
    const text = [
      createLine((index) => `c${index}`),
      createLine(() => '1,234'),
      createLine(() => '5,678'),
    ].join('\n')
    const pendingQuestions = listPendingQuestions((await readTable({ text }, {})).questions)
    expect(pendingQuestions).toMatchObject([{ column: 'c0', otherColumns: { count: 29 } }])

    const chosenAnswer = pendingQuestions[0].answers.find(
      ({ label }) => label.code === `files.answers.${answer}`,
    )
    const { table, questions } = await readTable(
      { text },
      patchOptions({}, chosenAnswer?.patch ?? {}),
    )
    expect(questions).toEqual([])
    expect(table.columns.map((_, index) => formatCell(table, 0, index))).toEqual(
      Array(30).fill(cell),
    )
  })
})

test('a cell is formatted at full precision, and a missing cell as null', async () => {
  const text = 'n,day,sex\n0.123456789,2024-01-31 08:30,女\n,,男\nNA,2024-02-01,女'
  const { table } = await readTable({ text }, {})
  const formatRow = (row: number) => [0, 1, 2].map((column) => formatCell(table, row, column))
  expect(formatRow(0)).toEqual(['0.123456789', '2024-01-31 08:30:00', '女'])
  expect(formatRow(1)).toEqual([null, null, '男'])
  expect([...countMissingByColumn(table)]).toEqual([2, 1, 0])
})
