// Writes resources/examples/colorectal-synthetic.csv: simulated patients after resection, followed
// until recurrence, death without recurrence or the last contact. The effect sizes are invented.
import { clamp, createSimulator, formatDay, formatYesNo } from './simulation'

const PATIENT_COUNT = 1200
const FIRST_DAY = Date.UTC(2014, 0, 2)
const DAYS_PER_YEAR = 365.25
const RECRUITMENT_DAYS = 7 * DAYS_PER_YEAR
const STUDY_DAYS = 9 * DAYS_PER_YEAR
const STAGE_EFFECTS: Record<string, number> = { I: -0.9, II: 0, III: 0.55 }
const GRADE_EFFECTS: Record<string, number> = { Well: -0.25, Moderate: 0, Poor: 0.45 }

const {
  random,
  drawNormal,
  drawLogNormal,
  drawBernoulli,
  drawCategory,
  maskAtRandom,
  writeRecords,
} = createSimulator('colorectal-synthetic')

/** A Weibull time whose cumulative hazard at one year is exp(`logHazard`). */
function drawDays(logHazard: number, shape: number): number {
  return DAYS_PER_YEAR * (-Math.log(1 - random.uniform()) / Math.exp(logHazard)) ** (1 / shape)
}

function drawRecord(index: number): Record<string, string | number> {
  const age = Math.round(clamp(drawNormal(64, 11), 28, 90))
  const stage = drawCategory({ I: 0.18, II: 0.41, III: 0.41 })
  const grade = drawCategory({ Well: 0.16, Moderate: 0.64, Poor: 0.2 })
  const nodeCount = stage === 'III' ? Math.ceil(drawLogNormal(2.4, 0, 0.8)) : 0
  const hasInvasion = drawBernoulli(-1.3 + STAGE_EFFECTS[stage])
  const cea = drawLogNormal(3.6, 0.4 * STAGE_EFFECTS[stage], 0.85)
  const albumin = drawNormal(40 - 0.08 * (age - 64), 4)
  const recurrenceEffect =
    STAGE_EFFECTS[stage] +
    GRADE_EFFECTS[grade] +
    0.07 * nodeCount +
    0.5 * +hasInvasion +
    0.4 * Math.log(cea / 3.6)
  const surgeryDay = Math.floor(random.uniform() * RECRUITMENT_DAYS)
  const [[status, days]] = Object.entries({
    Recurrence: drawDays(-2.9 + recurrenceEffect, 0.95),
    'Died without recurrence': drawDays(-4.4 + 0.07 * (age - 64) - 0.07 * (albumin - 40), 1.25),
    'No recurrence': Math.min(STUDY_DAYS - surgeryDay, drawDays(-3.3, 1)),
  }).sort(([, a], [, b]) => a - b)
  return {
    'Patient ID': `C${String(index + 1).padStart(4, '0')}`,
    'Surgery date': formatDay(FIRST_DAY, surgeryDay),
    'Age (years)': age,
    Sex: drawCategory({ Male: 0.57, Female: 0.43 }),
    'Tumour location': drawCategory({ 'Right colon': 0.3, 'Left colon': 0.33, Rectum: 0.37 }),
    'Tumour size (cm)': drawLogNormal(4.2, 0.15 * STAGE_EFFECTS[stage], 0.35).toFixed(1),
    Stage: stage,
    Differentiation: grade,
    'Positive nodes': nodeCount,
    'Vascular invasion': formatYesNo(hasInvasion),
    'CEA (ng/mL)': maskAtRandom(0.08, cea.toFixed(1)),
    'Albumin (g/L)': maskAtRandom(0.04, albumin.toFixed(0)),
    'End of follow-up': formatDay(FIRST_DAY, surgeryDay + Math.ceil(days)),
    Status: status,
  }
}

writeRecords(Array.from({ length: PATIENT_COUNT }, (_, index) => drawRecord(index)))
