import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Locator } from '@playwright/test'
import { Random } from '#core/numerics/random'
import type { App } from './support/app'
import { expect, test } from './support/fixture'

/** Writes 120 patients, with the first three rows duplicated. */
function writeCohort(app: App, name = 'cohort.csv'): string {
  const random = new Random('ways in')
  const lines = Array.from({ length: 120 }, () => {
    const [marker, age] = [random.normal(), 60 + 10 * random.normal()]
    const status = marker + random.normal() > 0 ? 'ill' : 'well'
    return [marker, age, random.normal() > 0 ? 'female' : 'male', status].join()
  })
  const path = join(app.directory, name)
  writeFileSync(path, ['marker,age,sex,status', ...lines, ...lines.slice(0, 3)].join('\n'))
  return path
}

test('the keyboard alone leads from a file to a scored patient', async ({ app }) => {
  const { page } = app
  const { keyboard } = page
  const getButton = (name: string) => page.getByRole('button', { name, exact: true })
  async function tabTo(target: Locator): Promise<void> {
    await expect(target).toBeEnabled()
    const element = await target.elementHandle()
    for (let pressCount = 0; pressCount < 80; pressCount++) {
      if (await element.evaluate((node) => node === document.activeElement)) return
      await keyboard.press('Tab')
    }
    throw new Error(`The Tab key never reached ${target}`)
  }
  async function focusAndPress(target: Locator, key = 'Enter'): Promise<void> {
    await tabTo(target)
    await keyboard.press(key)
  }

  await app.answerOpenDialog(writeCohort(app))
  await focusAndPress(getButton('Choose a file…'))
  await focusAndPress(getButton('Import and start a study'))
  await expect(page.getByRole('heading', { name: 'Study of cohort' })).toBeFocused()
  await focusAndPress(getButton('status'))
  await focusAndPress(page.getByRole('radio', { name: /^ill/ }), 'Space')

  await expect(page.getByText('Rows: 123 · Patients: 120')).toBeVisible()
  await focusAndPress(page.getByRole('radio', { name: /^Keep them, as the same/ }), 'ArrowDown')
  await expect(page.getByText('Rows: 120 · Patients: 120')).toBeVisible()
  await focusAndPress(page.getByRole('checkbox', { name: 'marker' }), 'ArrowDown')
  await expect(page.getByRole('checkbox', { name: 'age', exact: true })).toBeFocused()
  await keyboard.press('Tab')
  await keyboard.press('Tab')
  const patientQuestion = page.getByRole('radiogroup', { name: /^Is each row/ })
  await expect(patientQuestion.getByRole('radio', { name: 'Yes' })).toBeFocused()
  await keyboard.press('Tab')
  await expect(page.getByRole('combobox', { name: 'Patient column' })).toBeFocused()
  await focusAndPress(getButton('Run recommended study'))
  await page.waitForURL(/#\/runs\/\d+/, { timeout: 240_000 })
  await expect(page.getByRole('row', { name: 'Left out: repeats another row' })).toContainText('3')

  await tabTo(page.locator('.verdict').getByText('AUC', { exact: true }))
  await expect(page.getByRole('tooltip', { name: /0.5 is chance/ })).toBeVisible()

  await test.step('candidates are renamed with the language, and still found', async () => {
    await focusAndPress(page.getByRole('combobox', { name: 'Language' }))
    await keyboard.press('ArrowDown')
    await keyboard.press('Enter')
    await expect(page.getByRole('table', { name: '模型排名' })).toContainText('随机森林')
    await focusAndPress(getButton('为患者预测'))
  })

  await tabTo(page.getByLabel('marker', { exact: true }))
  const risks: number[] = []
  for (const marker of ['-1.5', '1.5']) {
    await keyboard.press('ControlOrMeta+A')
    await keyboard.type(marker)
    if (risks.length === 0) {
      await keyboard.press('Tab')
      await keyboard.type('60')
      await keyboard.press('Shift+Tab')
    }
    await expect(page.getByRole('img').getByText(`marker = ${marker}`)).toBeVisible()
    risks.push(parseFloat(await page.getByTestId('risk').innerText()))
  }
  expect(risks[0]).toBeLessThan(35)
  expect(risks[1]).toBeGreaterThan(65)

  await test.step('a table dropped on the form is scored, and not imported', async () => {
    await app.drop(writeCohort(app, 'new.csv'), page.getByRole('heading', { level: 1 }))
    await expect(page.getByRole('radiogroup')).toContainText('123')
    expect(await app.call('datasets.list')).toHaveLength(1)
  })
})

test('a file opens wherever it is dropped, and the menu opens the glossary', async ({ app }) => {
  const { page } = app
  const heading = page.getByRole('heading', { level: 1 })
  await app.goTo('/models')
  for (const name of ['first.csv', 'second.csv']) {
    await app.drop(writeCohort(app, name), page.getByRole('navigation'))
    await expect(heading).toHaveText(`Import “${name}”`)
  }
  await page.getByRole('button', { name: 'Import only' }).click()
  await expect(heading).toHaveText('second')

  await app.chooseMenuItem('glossary')
  const glossary = page.getByRole('dialog', { name: 'Glossary' })
  await expect(glossary.getByRole('textbox')).toBeFocused()
  await page.keyboard.insertText('灵敏度')
  await expect(glossary.getByRole('term').first()).toContainText('Sensitivity')
  await app.expectAccessible()
  await page.keyboard.press('Escape')
  await expect(glossary).toBeHidden()
})
