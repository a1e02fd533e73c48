// Writes resources/examples/obstetric-synthetic.csv: simulated pregnancies at a first-trimester
// visit. Four latent variables drive both the measurements and the outcome. The directions of the
// effects are the established ones, but their sizes are invented.
import { softmax } from '#core/numerics/log-odds'
import { clamp, createSimulator, formatDay, formatYesNo } from './simulation'

const PREGNANCY_COUNT = 1500
const FIRST_DAY = Date.UTC(2021, 0, 4)

const {
  random,
  drawNormal,
  drawLogNormal,
  drawBernoulli,
  drawCategory,
  maskAtRandom,
  writeRecords,
} = createSimulator('obstetric-synthetic')

function drawWoman() {
  const age = Math.round(clamp(drawNormal(30.5, 4.6), 18, 46))
  const bmi = clamp(drawLogNormal(22.6, 0.006 * (age - 30), 0.15), 16, 42)
  const parity = drawBernoulli(0.14 * (age - 32))
    ? Number(drawCategory({ 1: 0.78, 2: 0.18, 3: 0.04 }))
    : 0
  const ivf = drawBernoulli(-2.8 + 0.15 * (age - 30))
  const twins = drawBernoulli(ivf ? -1.6 : -4)
  const smoking = drawCategory({ Never: 0.85, Former: 0.1, Current: 0.05 })
  return {
    age,
    bmi,
    parity,
    ivf,
    twins,
    smoking,
    metabolic: drawNormal(0.12 * (bmi - 23) + 0.04 * (age - 30), 0.9),
    placental: drawNormal(0.05 * (bmi - 23) + (parity === 0 ? 0.2 : -0.2) + 0.5 * +twins, 0.95),
    cervical: drawNormal(0.9 * +twins + 0.5 * +(smoking === 'Current')),
    hepatic: drawNormal(0.7 * +twins + 0.3 * +ivf),
  }
}
type Woman = ReturnType<typeof drawWoman>

function drawOutcome({ metabolic, placental, cervical, hepatic, age }: Woman): string {
  const logOdds = {
    Uncomplicated: 0,
    'Gestational diabetes': -2.3 + 1.8 * metabolic,
    'Spontaneous preterm birth': -3.2 + 1.8 * cervical,
    'Pre-eclampsia': -3.9 + 2 * placental + 0.4 * metabolic + 0.006 * (age - 28) ** 2,
    Cholestasis: -4.6 + 2.1 * hepatic,
  }
  const names = Object.keys(logOdds)
  const risks = softmax(Float64Array.from(Object.values(logOdds)), names.length)
  return drawCategory(Object.fromEntries(names.map((name, k) => [name, risks[k]])))
}

function drawRecord(index: number): Record<string, string | number> {
  const woman = drawWoman()
  const { age, bmi, parity, metabolic, placental, cervical, hepatic } = woman
  const site = drawCategory({ 'Site A': 0.42, 'Site B': 0.27, 'Site C': 0.19, 'Site D': 0.12 })
  const day = Math.floor(((index + random.uniform()) * 1090) / PREGNANCY_COUNT)
  const height = drawNormal(162, 5.5)
  const systolic = drawNormal(112 + 6 * placental + 0.5 * (bmi - 23), 7)
  const diastolic = drawNormal(69 + 0.45 * (systolic - 112) + 2 * placental, 5)
  const haemoglobin = drawNormal(124, 10)
  const alt = drawLogNormal(16, 0.3 * hepatic + 0.08 * metabolic, 0.3)
  return {
    'Patient ID': `SYNTHETIC-${String(index + 1).padStart(4, '0')}`,
    Site: site,
    'Visit date': formatDay(FIRST_DAY, day),
    'Age (years)': age,
    'Height (cm)': height.toFixed(0),
    'Weight (kg)': (bmi * (height / 100) ** 2).toFixed(1),
    'BMI (kg/m²)': bmi.toFixed(1),
    'Previous births': parity,
    Conception: woman.ivf ? 'IVF' : 'Spontaneous',
    'Twin pregnancy': formatYesNo(woman.twins),
    Smoking: maskAtRandom(0.04, woman.smoking),
    'Family history of diabetes': maskAtRandom(
      0.03,
      formatYesNo(drawBernoulli(-1.9 + 0.7 * metabolic)),
    ),
    'Previous preterm birth': formatYesNo(parity > 0 && drawBernoulli(-2.8 + 1.2 * cervical)),
    'Blood group': drawCategory({ O: 0.34, A: 0.3, B: 0.28, AB: 0.08 }),
    'Systolic pressure (mmHg)': systolic.toFixed(0),
    'Diastolic pressure (mmHg)': diastolic.toFixed(0),
    'Mean arterial pressure (mmHg)': ((systolic + 2 * diastolic) / 3).toFixed(0),
    'Heart rate (per min)': drawNormal(81, 9).toFixed(0),
    'Fasting glucose (mmol/L)': maskAtRandom(
      0.02,
      drawNormal(4.55 + 0.28 * metabolic, 0.22).toFixed(2),
    ),
    'HbA1c (%)': maskAtRandom(0.12, drawNormal(5.1 + 0.2 * metabolic, 0.2).toFixed(1)),
    'Triglycerides (mmol/L)': maskAtRandom(
      0.06,
      drawLogNormal(1.3, 0.17 * metabolic, 0.28).toFixed(2),
    ),
    'Haemoglobin (g/L)': haemoglobin.toFixed(0),
    'Haematocrit (%)': drawNormal(haemoglobin * 0.296, 0.5).toFixed(1),
    'Platelets (10⁹/L)': drawNormal(232, 45).toFixed(0),
    'TSH (mIU/L)': maskAtRandom(0.08, drawLogNormal(1.3, 0, 0.55).toFixed(2)),
    'ALT (U/L)': alt.toFixed(0),
    'AST (U/L)': drawLogNormal(18, 0.7 * Math.log(alt / 16), 0.1).toFixed(0),
    'Total bile acids (µmol/L)': maskAtRandom(
      0.07,
      drawLogNormal(2.8, 0.5 * hepatic, 0.25).toFixed(1),
    ),
    // One site seldom orders this test, so its missingness depends on the site.
    'PlGF (pg/mL)': maskAtRandom(
      site === 'Site D' ? 0.7 : 0.1,
      drawLogNormal(38, -0.35 * placental, 0.22).toFixed(1),
    ),
    'Uterine artery pulsatility index': maskAtRandom(
      0.1,
      drawLogNormal(1.6, 0.17 * placental, 0.16).toFixed(2),
    ),
    'Cervical length (mm)': maskAtRandom(0.09, drawNormal(36 - 4 * cervical, 2.2).toFixed(0)),
    Outcome: drawOutcome(woman),
  }
}

writeRecords(Array.from({ length: PREGNANCY_COUNT }, (_, index) => drawRecord(index)))
