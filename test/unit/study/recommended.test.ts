import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { isCandidateUsable } from '#core/pipeline/outcome-support'
import { resolveCandidates } from '#core/study/candidate'
import { CLINICAL_ROUTES } from '#core/study/presets'
import { recommendCandidates } from '#core/study/recommended'
import { OUTCOME_TYPE_IDS } from '#core/table/frame'
import { createStudy } from '../../support/tables'

const USUAL = ['elastic-net', 'additive', 'random-forest', 'gradient-boosting']

test.each([
  [{ limitingCount: 100 }, ['logistic', ...USUAL]],
  [{ limitingCount: 99 }, USUAL],
  [{ rows: 199 }, ['elastic-net', 'additive', 'random-forest']],
  [{ classCount: 6, terms: 20 }, ['elastic-net', 'random-forest']],
  [{ rows: 100_001 }, ['elastic-net', 'additive']],
  [{ limitingCount: 500, classCount: 1, outcomeType: 'regression' }, ['linear', ...USUAL]],
  [
    { limitingCount: 100, outcomeType: 'survival', hasCompetingEvents: true },
    ['cox', 'fine-gray', ...USUAL],
  ],
])('%j gets %j', (change, names) => {
  const candidates = recommendCandidates({ rows: 500, terms: 10, classCount: 2, ...change })
  expect(candidates.map(({ name }) => name)).toEqual(names)
})

test('every shape gets usable candidates, one of which can be nearly a ridge regression', async () => {
  const size = fc.integer({ min: 1, max: 1_000_000 })
  const outcomeType = fc.constantFrom(...OUTCOME_TYPE_IDS)
  const shapes = fc.record({
    rows: size,
    terms: size,
    limitingCount: size,
    classCount: fc.constant(2),
    outcomeType,
  })
  const property = fc.property(shapes, (shape) => {
    const specs = recommendCandidates(shape)
    expect(specs.every((spec) => isCandidateUsable(spec, shape.outcomeType))).toBe(true)
    const models = resolveCandidates(specs, createStudy()).map(({ model }) => model)
    expect(
      models.some(({ method, settings }) => method === 'additive' || settings.at(-1).alpha <= 0.1),
    ).toBe(true)
  })
  await fc.assert(property, { seed: 1 })
})

test.each(OUTCOME_TYPE_IDS)('every clinical route suits a %s outcome', (outcomeType) => {
  const shape = { rows: 500, terms: 10, classCount: 2, outcomeType }
  const specs = Object.values(CLINICAL_ROUTES).flatMap((createSpecs) => createSpecs(shape))
  expect(resolveCandidates(specs, createStudy()).length).toBeGreaterThanOrEqual(7)
  expect(specs.filter((spec) => !isCandidateUsable(spec, outcomeType))).toEqual([])
})
