import { fileURLToPath } from 'node:url'
import { describe, expect, test } from 'vitest'
import { Random } from '#core/numerics/random'
import type { RunResults } from '#core/run/results'
import { upgradeResults } from '#core/run/upgrade-results'
import { checkDraft } from '#core/previews/check-draft'
import { buildCohort } from '#core/study/cohort'
import { withRoles } from '#core/study/draft-edits'
import { describeTable } from '#core/study/table-schema'
import { withLevelRole } from '#core/study/outcome-edits'
import { assignOutcomeLevels, type OutcomeKeys } from '#core/outcomes/classification/outcome-levels'
import { summariseCohort } from '#core/study/summary'
import type { StudyDraft } from '#core/spec/draft'
import { createTranslator } from '#core/base/translator'
import { readTable } from '#main/files/read/read-table'
import competingRisks from '../../oracle/expected/competing-risks.json'
import { captureRefusal } from '../../support/run'
import { createStudy, createTable } from '../../support/tables'
import { rebuildCohort } from '#core/run/stored-cohort'

const ROLES = {
  E: 'event',
  N: 'noEvent',
  C: 'competing',
  K: 'class',
  U: 'unknown',
  '?': 'undecided',
}
const horizon = {}
const translate = createTranslator('en')

function createOutcomeTable(levels: string[]) {
  const rows = Array.from({ length: 120 }, (_, row) => row)
  return createTable({
    x: rows.map(Math.sin),
    days: rows.map((row) => row + 0.5),
    y: rows.map((row) => levels[row % levels.length]),
  })
}

test.each<[string, OutcomeKeys, string]>([
  ['0|1|否|是', {}, 'NENE'],
  ['0|1|否|是|Y|FALSE', { event: '1' }, 'NENEEN'],
  ['0|1|否|是', { event: '0' }, 'ENEN'],
  ['+|-|阳性|阴性', {}, 'ENEN'],
  ['alive|dead|Died|存活', { event: 'dead' }, 'NEEN'],
  ['0|1|9', {}, 'NEU'],
  ['−1|0|1', { event: '1' }, 'UNE'],
  ['1|2|9', { event: '2' }, 'NEU'],
  ['1|2|3|99', {}, 'KKKU'],
  ['1|4|9', {}, 'KKK'],
  ['-1|1', { event: '1' }, 'NE'],
  ['是|否|失访', {}, 'ENU'],
  ['yes|no|Lost to follow-up|LTFU|/', {}, 'ENUUU'],
  ['存活|死亡|失访', {}, '??U'],
  ['存活|死亡|联系不上', {}, '???'],
  ['0|1|1.0|yes', {}, 'NEEE'],
  ['死亡|失访', { event: '死亡' }, 'EU'],
  ['completed|lost', { event: 'lost' }, 'NE'],
  ['0|1|2', {}, 'KKK'],
  ['0|1|2', { event: '1' }, '?E?'],
  ['0|1|2', { event: ['1', '2'] }, 'NEE'],
  ['0|1|7', {}, 'NE?'],
  ['1|2|是', { event: '2' }, '?E?'],
  ['是|否|联系不上', {}, 'EN?'],
  ['yes|no|maybe', { classes: ['no', 'maybe', 'yes'] }, 'KKK'],
  ['存活|死亡|自动出院', { event: '死亡' }, 'NE?'],
  ['CR|PR|SD|NE', { event: ['CR', 'PR'] }, 'EE??'],
  ['CR|PR|SD|NE', { event: ['CR', 'PR'], noEvent: 'SD' }, 'EEN?'],
  ['CR|PR|SD|NE', { event: ['CR', 'PR'], unknown: 'NE' }, 'EENU'],
  ['psoriasis|eczema|rosacea|lichen planus', { event: 'eczema' }, 'NENN'],
  ['mild|moderate|severe', { event: 'severe' }, 'NNE'],
  ['relapse|remission|moved away', { event: 'relapse' }, 'E??'],
  ['response|stable|progression|not evaluable', { event: 'response' }, 'E???'],
  ['CR|PR|SD|PD|NE', { event: ['CR', 'PR'] }, 'EE???'],
  ['0|1|9', { noEvent: ['0', '9'] }, 'NEN'],
  ['存活|死亡|失访|不详', { event: '死亡', horizon }, 'NENU'],
  ['无复发|复发|失访', { event: '复发', horizon }, 'NEN'],
  ['censored|death|ltx', { event: 'death', horizon }, 'NE?'],
  ['relapse|death|lost', { event: 'relapse', horizon }, 'E?N'],
  ['0|1|2', { event: '1', horizon }, '?E?'],
  ['0|1|2', { event: '1', horizon: { competing: '2' } }, 'NEC'],
])('%s with %j is %s', (levels, keys, expected) => {
  expect(assignOutcomeLevels(levels.split('|'), keys)).toEqual(
    Array.from(expected, (letter) => ROLES[letter as keyof typeof ROLES]),
  )
})

test('an unfamiliar level is never one of several non-events, in any order of levels', () => {
  const random = new Random('levels')
  const knownLevels = '0|1|2|9|是|否|dead|alive|censored|-|ill|转院|pending'.split('|')
  for (let trial = 0; trial < 500; trial++) {
    const subset = knownLevels.filter(() => random.uniform() < 0.3)
    const levels = ['unfamiliar', ...subset]
    const keys = { event: subset[random.below(subset.length)], ...(trial % 2 && { horizon }) }
    const roles = assignOutcomeLevels(levels, keys)
    const noEventCount = roles.filter((role) => role === 'noEvent').length
    expect(roles[0] === 'noEvent' && noEventCount > 1, String(levels)).toBe(false)
    expect(assignOutcomeLevels(levels.toReversed(), keys)).toEqual(roles.toReversed())
  }
})

test.each([
  ['outcome-mixed.csv', { outcome: 'died' }, [40, 40], '“1” (32), “是” (8)'],
  ['outcome-mixed.csv', { outcome: 'died', event: 1 }, [40, 40], '“0” (34), “否” (6)'],
  ['outcome-mixed.csv', { outcome: 'died', event: '是' }, [40, 40], '“0” (34), “否” (6)'],
  ['outcome-9.csv', { outcome: 'died' }, [33, 36], 'left out: “9” (11)'],
  ['outcome-lost.csv', { outcome: '结局', event: '死亡' }, [33, 36], 'left out: “失访” (11)'],
])('%s with %j', async (name, settings, classCounts, note) => {
  const path = fileURLToPath(new URL(`../../fixtures/inputs/${name}`, import.meta.url))
  const [checked, unchecked] = await Promise.all(
    [true, false].map(async (dataChecks) => {
      const { table } = await readTable({ path }, { dataChecks })
      return summariseCohort(buildCohort(table, createStudy(settings)))
    }),
  )
  expect([checked.classCounts, unchecked.classCounts]).toEqual([classCounts, classCounts])
  expect(unchecked.notes.map(translate).join()).toContain(note)
})

test.each([
  [{ event: 'a' }, /“y” has levels .*“b”, “c”.*“noEvent” or “unknown”/],
  [{ event: 'a', horizon: { followUp: 'days', time: 50 } }, /“b”, “c”.*“horizon.competing”/],
  [{ event: 'a', noEvent: ['b', 'd'] }, /“d” is not a level of the outcome/],
  [{ event: 'a', noEvent: ['b', 'c'], unknown: 'c' }, /“c” of “y” is listed under more than one/],
  [{ event: 'a', classes: ['a', 'b', 'c'] }, /cannot be combined/],
])('%j is refused', (settings, expected) => {
  const refusal = captureRefusal(() =>
    buildCohort(createOutcomeTable(['a', 'b', 'c']), createStudy(settings)),
  )
  expect(translate(refusal)).toMatch(expected)
})

describe('with a horizon', () => {
  test('a patient lost to follow-up is censored, not excluded', () => {
    const study = createStudy({ event: '死亡', horizon: { followUp: 'days', time: 60 } })
    const { flow } = buildCohort(createOutcomeTable(['死亡', '存活', '失访']), study)
    expect(flow).toMatchObject({ analysed: 120, noOutcome: 0, censored: 40 })
  })

  test('a competing event gives the Aalen-Johansen risk of R’s survfit', () => {
    const { days, status, horizon: time, risk } = competingRisks
    const table = createTable({ x: days.map((_, row) => Math.sin(row)), days, y: status })
    const study = createStudy({ event: 1, horizon: { followUp: 'days', time, competing: 2 } })
    const { classes, kaplanMeierRisk } = summariseCohort(buildCohort(table, study))
    expect(classes).toEqual(['0 + (2)', '1'])
    expect(kaplanMeierRisk).toBeCloseTo(risk, 10)
  })
})

describe('the wizard', () => {
  const levels = ['存活', '死亡', '失访', '转院']
  const table = createOutcomeTable(levels)
  const edit = (draft: StudyDraft, ...change: [string[], 'event' | 'unknown' | 'class']) => ({
    ...draft,
    ...withLevelRole(draft, levels, ...change),
  })

  test('asks until every level is decided, and leaves 失访 to follow the horizon', () => {
    const undecidedDraft = edit({ outcome: 'y' }, ['死亡'], 'event')
    expect(checkDraft(table, undecidedDraft).error).toMatchObject({
      code: 'wizard.errors.undecidedLevels',
      values: { levels: '“转院”' },
      step: 'outcome',
    })
    const decidedDraft = edit(undecidedDraft, ['转院'], 'unknown')
    expect(checkDraft(table, decidedDraft).summary?.flow.noOutcome).toBe(60)
    const timed = { ...decidedDraft, horizon: { followUp: 'days', time: 60 } }
    expect(checkDraft(table, timed).summary?.flow.noOutcome).toBe(30)
  })

  test('asks again what is event-free when a horizon is added', () => {
    const draft = { outcome: 'y', event: '死亡', noEvent: ['存活', '转院'] }
    const change = withRoles(draft, describeTable(table), {
      horizon: { followUp: 'days', time: 60 },
    })
    expect(checkDraft(table, { ...draft, ...change }).error?.values.levels).toBe('“转院”')
  })

  test('returns from one event to several classes', () => {
    const draft = edit(edit({ outcome: 'y' }, ['死亡'], 'event'), ['转院'], 'class')
    expect(checkDraft(table, draft).summary?.classes).toEqual(['存活', '死亡', '转院'])
  })
})

test.each([
  [['0', '1', '9'], '1', ['0 + 9', '1']],
  [['0', '1', '9'], undefined, ['0', '1', '9']],
  [['mild', 'none', 'severe'], undefined, ['mild', 'none', 'severe']],
])('a version 1 run on %j keeps its classes', (levels, event, classes) => {
  const { study } = upgradeResults({ study: createStudy({ event }), classes } as RunResults)
  expect(buildCohort(createOutcomeTable(levels), study).classes).toEqual(classes)
})

test('a version 1 run keeps a predictor that is now withheld as a leak', () => {
  const rows = Array.from({ length: 40 }, (_, row) => row)
  const table = createTable({
    x: rows.map(Math.sqrt),
    length_of_stay: rows.map((row) => 1.5 + (row % 13)),
    y: rows.map((row) => row % 2),
  })
  const listPredictors = (flow: object) =>
    rebuildCohort(table, { study: createStudy(), flow }).training.frame.features.map(
      ({ name }) => name,
    )
  expect(listPredictors({})).toEqual(['x'])
  expect(listPredictors({ lostToFollowUp: 0 })).toEqual(['x', 'length_of_stay'])
})
