import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Papa from 'papaparse'
import { Random } from '#core/numerics/random'
import { expect, test } from './support/fixture'
import { seedRun } from './support/seed'

const MISLABELLED = [10, 41, 72, 103, 134, 165]

test('mislabelled records rank first for re-checking, and the noise stress test runs', async ({
  app,
}) => {
  const { page } = app
  const random = new Random('label noise')
  const lines = Array.from({ length: 200 }, (_, row) => {
    const centre = row % 2 === 1 ? 2 : -2
    const isRecordedIll = centre > 0 !== MISLABELLED.includes(row)
    const markers = [centre + random.normal(), centre + random.normal()]
    return [`P${1000 + row}`, ...markers, isRecordedIll ? 'yes' : 'no'].join()
  })
  const path = join(app.directory, 'charts.csv')
  writeFileSync(path, ['patient_id,first,second,ill', ...lines].join('\n'))
  const { runId } = await seedRun(app, path, {
    outcome: 'ill',
    validation: { folds: 3, repeats: 1 },
    candidates: [{ name: 'Two markers', model: { method: 'logistic' } }],
  })
  await app.goTo(`/runs/${runId}`)
  await page.getByRole('tab', { name: 'Label noise' }).click()

  const csv = await app.saveFile('records.csv', () =>
    page.getByRole('button', { name: /^Export .*Records to re-check/ }).click(),
  )
  const { data } = Papa.parse<Record<string, string>>(readFileSync(csv, 'utf8'), { header: true })
  const mislabelledRecords = MISLABELLED.map((row) => `P${1000 + row} in row ${row + 1}`)
  const topRanked = data.filter(({ Rank }) => Number(Rank) <= 2)
  expect(topRanked).toHaveLength(4)
  for (const { Row, patient_id } of topRanked)
    expect(mislabelledRecords).toContain(`${patient_id} in row ${Row}`)
  await app.screenshot('noise-records')

  await page.getByRole('button', { name: 'Run the stress test' }).click()
  const errors = page.getByRole('table', { name: 'Noise stress test' })
  await expect(errors.getByRole('columnheader')).toContainText(['0%', '10%', '20%', '30%'])
  const chart = page.getByRole('img', { name: /^Error under label noise/ })
  await expect(chart).toBeVisible()
  await app.expectAccessible()
  await chart.scrollIntoViewIfNeeded()
  await app.screenshot('noise-stress')
})
