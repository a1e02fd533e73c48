import { expect, test } from 'vitest'
import { h } from 'vue'
import DataTable from '../../src/renderer/components/DataTable.vue'
import { renderHtml } from './render'

const DOSES = Array.from({ length: 30 }, (_, index) => index + 1)
const COLUMNS = [{ key: 'dose', label: 'Dose', value: (row: unknown) => row }]

const createTable = (props = {}) =>
  h(DataTable, { name: 'Doses', columns: COLUMNS, rows: DOSES, ...props })
const listNumericCells = (html: string) =>
  [...html.matchAll(/<td[^>]*>(\d+)<\/td>/g)].map(([, text]) => Number(text))

test('all rows are sorted before the first page is taken', async () => {
  const html = await renderHtml(
    createTable({ pageSize: 3, sortBy: { key: 'dose', descending: true } }),
  )
  expect(listNumericCells(html)).toEqual([30, 29, 28])
  expect(html).toContain('aria-sort="descending"')
  expect(html).toContain('el-pagination')
})

test('a printed table has every row and no button', async () => {
  const html = await renderHtml(createTable(), { printing: true })
  expect(listNumericCells(html)).toEqual(DOSES)
  expect(html).not.toContain('<button')
})

test('markup in a name, a header or a cell is escaped', async () => {
  const markup = '"><img src=x>'
  const columns = [{ ...COLUMNS[0], label: markup }]
  const html = await renderHtml(createTable({ name: markup, columns, rows: [markup] }))
  expect(html).toMatch(/<td[^>]*>&quot;&gt;&lt;img src=x&gt;<\/td>/)
  expect(html).not.toContain('<img')
})

test('`emptyText` replaces a table with no rows', async () => {
  const html = await renderHtml(createTable({ rows: [], emptyText: 'No doses' }))
  expect(html).toContain('No doses')
  expect(html).not.toContain('<table')
})
