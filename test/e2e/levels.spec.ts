import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Random } from '#core/numerics/random'
import { expect, test } from './support/fixture'
import { seedDataset } from './support/seed'

test('the wizard asks about outcome levels, and about an unknown order', async ({ app }) => {
  const { page } = app
  const random = new Random('levels')
  const outcomes = ['存活', '存活', '死亡', '失访', '自动出院']
  const rows = Array.from({ length: 200 }, (_, row) => [
    (40 + 45 * random.uniform()).toFixed(1),
    ['pink', 'grey', 'blue'][random.below(3)],
    outcomes[row % outcomes.length],
  ])
  const path = join(app.directory, 'ward.csv')
  writeFileSync(path, ['age,colour,status', ...rows].join('\n'))
  await app.goTo(`/studies/new?dataset=${await seedDataset(app, path)}`)

  const status = page.locator('footer').getByRole('status')
  const clickButton = (name: string) => page.getByRole('button', { name, exact: true }).click()
  async function selectOption(name: string, option: string | RegExp) {
    const has = page.getByRole('combobox', { name, exact: true })
    await page.locator('.el-select', { has }).click()
    await app.pickOption(option)
  }

  await clickButton('status')
  await selectOption('Count 死亡 as', 'Event')
  await expect(status).toContainText('Say how to count “自动出院”')
  await app.expectAccessible()
  await app.screenshot('outcome-levels')
  await selectOption('Count 自动出院 as', 'Unknown: leave out')
  await expect(status).toContainText('Rows: 120')

  await clickButton('Next')
  await page.getByText('One column', { exact: true }).click()
  await selectOption('Column to set', 'colour')
  await selectOption('Coding', /^Ordinal/)
  await expect(page.getByText('This is not a known scale')).toBeVisible()
  await app.expectAccessible()
  await app.screenshot('level-order')
  const moveDown = page.getByRole('button', { name: 'Move blue down' })
  await moveDown.press('Enter')
  await expect(moveDown).toBeFocused()
  await moveDown.press('Enter')
  await expect(page.getByText('This is not a known scale')).toBeHidden()

  await clickButton('Review')
  await expect(page.getByText('“grey”, “pink”, “blue”')).toBeVisible()
  await expect(page.getByText('left out: “失访” (40), “自动出院” (40)')).toBeVisible()
  await app.screenshot('levels-review')
})
