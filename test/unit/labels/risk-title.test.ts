import { expect, test } from 'vitest'
import { effectScope } from 'vue'
import { formatRiskTitle, useModelLabels } from '../../../src/renderer/models/wording'

const toLevels = (...labels: string[]) =>
  labels.map((label, index) => ({ level: String(index), label }))

test.each([
  [{}, ['0', '1'], 'Risk that “rfs” is “1”'],
  [{ label: 'Relapse' }, ['0', '1'], 'Risk of “Relapse”'],
  [{ label: 'Relapse', levels: toLevels('No', 'Yes') }, ['0', '1'], 'Risk of “Relapse”'],
  [{ label: 'Relapse', levels: toLevels('Yes', 'No') }, ['0', '1'], 'Risk that “Relapse” is “No”'],
  [{ label: 'Relapse' }, ['1', '0'], 'Risk that “Relapse” is “0”'],
  [{ label: 'Status' }, ['1', '2'], 'Risk that “Status” is “2”'],
  [{ levels: toLevels('Well', 'Relapsed') }, ['0', '1'], 'Risk of “Relapsed”'],
  [
    { label: 'Recovery', levels: toLevels('Good', 'Poor') },
    ['0', '1'],
    'Risk of “Poor” (Recovery)',
  ],
])('an outcome with %j and the classes %j has the title %s', (labels, classes, expected) => {
  const model = { outcome: 'rfs', classes, predictors: [], labels: [{ name: 'rfs', ...labels }] }
  const scope = effectScope()
  scope.run(() => useModelLabels(() => model))
  const title = formatRiskTitle(model)
  scope.stop()
  expect(title).toBe(expected)
  expect(formatRiskTitle(model)).toBe(`Risk that “rfs” is “${classes[1]}”`)
})
