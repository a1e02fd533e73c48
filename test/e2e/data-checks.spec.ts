import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './support/fixture'

test('a data check shows its rows and is answered in one click', async ({ app }) => {
  const { page } = app
  const getButton = (name: string | RegExp) => page.getByRole('button', { name, exact: true })
  const getCell = (row: number, column: number) =>
    page.locator(`.ag-row[row-index="${row - 1}"] [col-id="${column}"]`)
  const lines = Array.from({ length: 300 }, (_, index) => {
    const row = index + 1
    const age = row === 140 ? 650 : row % 25 === 0 ? 888 : 30 + ((row * 7) % 60)
    const sex = row === 77 ? 'Femal' : row === 9 ? '男' : ['Male', 'Female'][row % 2]
    return [age, row === 251 ? 1.72 : 150 + ((row * 11) % 40), sex, Number(row % 3 === 0)].join()
  })
  const path = join(app.directory, 'ward.csv')
  writeFileSync(path, ['age,height,sex,died', ...lines].join('\n'))
  await app.goTo('/data')
  await app.drop(path, page.getByText('Drop a table of patients here'))

  await getButton('Show row 251').click()
  await expect(getCell(251, 1)).toHaveText('1.72')
  await expect(getCell(251, 1)).toBeFocused()
  await expect(getButton('Import only')).toBeDisabled()
  await app.expectAccessible()
  await app.screenshot('data-checks-en')
  await app.setLanguage('zh')
  await app.screenshot('data-checks-zh')
  await app.setLanguage('en')

  await getButton('Multiply by 100').click()
  await getButton('Merge').click()
  await expect(getButton('Import only')).toBeEnabled()
  await getButton('Show row 251').click()
  await expect(getCell(251, 1)).toHaveText('172')
  await getButton('Import only').click()
  await page.getByRole('tab', { name: /^Import notes/ }).click()
  await app.screenshot('data-checks-notes')
  await getButton('Show row 140').click()
  await expect(getCell(140, 0)).toHaveText('missing')
  await expect(getCell(140, 0)).toBeInViewport()
})
