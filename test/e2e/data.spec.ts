import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { utils, write } from '@e965/xlsx'
import type { App } from './support/app'
import { expect, test } from './support/fixture'
import { ROOT } from './support/launch'
import { seedDataset } from './support/seed'

const getFixturePath = (name: string) => join(ROOT, 'test', 'fixtures', 'inputs', name)
const createLines = (count: number, formatLine: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => `${formatLine(index)}\n`).join('')

function createPageObject(app: App) {
  const { page } = app
  const getButton = (name: string | RegExp) => page.getByRole('button', { name, exact: true })
  return {
    page,
    button: getButton,
    cell: (createRow: number, column: number) =>
      page.locator(`.ag-row[row-index="${createRow}"] [col-id="${column}"]`),
    file(name: string, content: string | Buffer) {
      writeFileSync(join(app.directory, name), content)
      return join(app.directory, name)
    },
    async drop(path: string) {
      await app.goTo('/data')
      await app.drop(path, page.getByText('Drop a table of patients here'))
      await getButton('Import only').waitFor()
    },
    async choose(label: string, option: string) {
      await page.locator('.el-select', { has: page.getByRole('combobox', { name: label }) }).click()
      await app.pickOption(option)
    },
  }
}

test('a file is previewed, corrected, stored, inspected and deleted', async ({ app }) => {
  const {
    page,
    button: getButton,
    cell: getCell,
    drop: dropFile,
    choose: selectOption,
  } = createPageObject(app)
  await page.getByText('Datasets that you import').waitFor()
  await app.expectAccessible()

  await dropFile(getFixturePath('lab-values.csv'))
  await expect(getCell(0, 4)).toHaveText('missing')
  await getButton(/^Reverse: “region”/).click()
  await expect(getCell(0, 4)).toHaveText('NA')
  await page.getByRole('columnheader', { name: /^bp_2/ }).click()
  await selectOption('Type', 'Category')
  await expect(page.getByRole('columnheader', { name: /^bp_2/ })).toContainText('Category')
  await getButton('Undo last change').click()
  await expect(page.getByRole('columnheader', { name: /^bp_2/ })).toContainText('Number')
  await page.getByRole('textbox', { name: 'Also missing' }).fill('80')
  await page.keyboard.press('Enter')
  await expect(getCell(0, 6)).toHaveText('missing')
  await app.expectAccessible()
  await page.getByText('As written').click()
  await expect(page.getByRole('cell', { name: '<0.5' })).toBeVisible()
  expect(await app.call('datasets.list')).toEqual([])

  await getButton('Import only').click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('lab-values')
  await expect(getCell(0, 4)).toHaveText('NA')
  await page.getByRole('columnheader', { name: /^crp/ }).click()
  // The mean of 0.5, 12.5, 3, 200 and 8.
  await expect(page.locator('dt:text-is("Mean") + dd')).toHaveText('44.8')
  await page.getByRole('textbox', { name: 'Search columns' }).fill('SMO')
  await page.getByRole('radio', { name: /smoker/ }).check()
  await expect(page.locator('dt:text-is("Different values") + dd')).toHaveText('2')
  await app.expectAccessible()
  await page.getByRole('tab', { name: 'Missing values' }).click()
  await expect(page.getByText('Missing cells: 3 ')).toBeVisible()

  await page.getByRole('tab', { name: /Import notes/ }).click()
  await getButton(/^Reverse: “bp_2”/).click()
  await expect(getCell(0, 6)).toHaveText('80')
  await expect(getCell(0, 4)).toHaveText('NA')
  await getButton('Cancel').click()

  await getButton('Rename').click()
  await page.getByRole('dialog').getByRole('textbox').fill('<b>检验</b>')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('<b>检验</b>')
  const [{ id }] = await app.call('datasets.list')
  await app.call('studies.create', { datasetId: id, study: { title: 'Sepsis' } })
  await getButton('Delete').click()
  await expect(page.getByRole('dialog', { name: /Delete/ })).toContainText('“Sepsis”')
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click()
  await page.getByText('Datasets that you import').waitFor()
  expect(await app.call('studies.list')).toEqual([])
})

test('an invalid or ambiguous file is not stored until it is corrected', async ({ app }) => {
  const {
    page,
    button: getButton,
    cell: getCell,
    drop: dropFile,
    choose: selectOption,
    file: writeFile,
  } = createPageObject(app)
  await dropFile(getFixturePath('ragged.csv'))
  await expect(page.getByRole('alert')).toContainText('Line 3 has 4 cells')
  await expect(page.getByRole('cell', { name: 'left over' })).toBeVisible()
  await expect(getButton('Import only')).toBeDisabled()

  await dropFile(getFixturePath('cohort-gbk.csv'))
  await selectOption('Encoding', 'Unicode (UTF-8)')
  await expect(page.getByRole('alert')).toContainText('not valid utf-8')
  await selectOption('Encoding', 'Simplified Chinese (GBK)')
  await expect(getButton('Import only')).toBeEnabled()

  const createSheet = (age: number) =>
    utils.aoa_to_sheet([
      ['age', 'ill'],
      [age, 'yes'],
      [50, 'no'],
    ])
  const book = {
    SheetNames: ['2023', '2024'],
    Sheets: { 2023: createSheet(61), 2024: createSheet(72) },
  }
  await dropFile(writeFile('years.xlsx', write(book, { type: 'buffer' })))
  await expect(getCell(0, 0)).toHaveText('61')
  await expect(getButton('Import only')).toBeDisabled()
  await getButton('Sheet “2024”').click()
  await expect(getCell(0, 0)).toHaveText('72')

  const cancelled = await page.evaluate(async () => {
    const importPromise = window.auscult.request('datasets.import', {
      source: { example: 'breast-cancer' },
    })
    await window.auscult.request('datasets.cancel', undefined)
    return importPromise
  })
  expect(cancelled).toMatchObject({ error: { code: 'run.errors.cancelled' } })

  // Only the last line, far below the first rows, raises the question.
  const latePath = writeFile(
    'late.tsv',
    `id\tcount\n${createLines(3000, (index) => `${index}\t${index % 900}`)}3000\t1,250`,
  )
  await expect(seedDataset(app, latePath)).rejects.toThrow('decimalOrThousands')
  await dropFile(latePath)
  await expect(page.getByText('Answer the questions above')).toBeVisible()
  await expect(getButton('Import and start a study')).toBeDisabled()
  expect(await app.call('datasets.list')).toEqual([])
  await getButton('Decimal point (1,234.5)').click()
  await getButton('Import and start a study').click()
  await expect(page).toHaveURL(/studies\/\d+/)
  const [{ id }] = await app.call('datasets.list')
  expect((await app.call('datasets.profileColumn', { id, column: 1 })).summary?.max).toBe(1250)
})

test('rows are imported by pasting, from the menu and from an example', async ({ app }) => {
  const { page, button: getButton, cell: getCell, file: writeFile } = createPageObject(app)
  await getButton('Paste rows…').click()
  await page.getByRole('textbox').click()
  await app.electron.evaluate(({ clipboard }) => clipboard.writeText('年龄\t性别\n61\t男\n47\t女'))
  await page.keyboard.press('ControlOrMeta+V')
  await expect(getCell(1, 1)).toHaveText('女')

  const createRow = (formatCell: (column: number) => string) =>
    Array.from({ length: 600 }, (_, column) => formatCell(column)).join()
  const body = createLines(1500, (index) => createRow((column) => String(index * 1000 + column)))
  await app.answerOpenDialog(
    writeFile('wide.csv', `${createRow((column) => `gene${column}`)}\n${body}`),
  )
  await app.chooseMenuItem('importData')
  await expect(getCell(1, 1)).toHaveText('1001')
  await getButton('Import only').click()
  await page.getByRole('tab', { name: 'Columns' }).click()
  await page.getByRole('textbox', { name: 'Search columns' }).fill('gene577')
  await page.getByRole('radio').check()
  await getButton('Show in the table').click()
  await getCell(0, 577).hover()
  await page.mouse.wheel(0, 100_000)
  await expect(getCell(1499, 577)).toHaveText('1499577')

  await app.goTo('/data')
  await getButton('Start a study: Breast cancer (Wisconsin)').click()
  await expect(page).toHaveURL(/studies\/\d+/)
  const [{ id }] = await app.call('studies.list')
  const { study } = await app.call('studies.get', id)
  expect(study).toMatchObject({ outcome: 'Diagnosis', event: 'malignant' })
  expect((await app.call('datasets.list')).map(({ rowCount }) => rowCount)).toEqual([569, 1500])
})
