import type { Random } from '#core/numerics/random'

const COEFFICIENTS = [0.7, -0.5, 0.3, 0, 0]

export interface SurvivalScenario {
  patientCount: number
  /** Scales the log hazard ratios; 0 is noise. */
  signal?: number
  /** Censoring times are uniform up to this. */
  maxFollowUp?: number
  competingRate?: number
  /** A patient's rows share their predictors and a normal frailty. */
  rowsPerPatient?: number
  missingProportion?: number
}

/** Exponential times, rounded up to tenths so that they tie. Status `y` is 2 for a competing event. */
export function simulateSurvivalCohort(scenario: SurvivalScenario, random: Random) {
  const { patientCount, signal = 1, maxFollowUp = 15, competingRate = 0 } = scenario
  const { rowsPerPatient = 1, missingProportion = 0 } = scenario
  const drawTime = (rate: number) => -Math.log(1 - random.uniform()) / rate
  const rows = Array.from({ length: patientCount }, (_, id) => {
    const x = COEFFICIENTS.map(() => random.normal())
    const frailty = rowsPerPatient > 1 ? 0.7 * random.normal() : 0
    const logHazard = x.reduce(
      (total, value, index) => total + signal * value * COEFFICIENTS[index],
      frailty,
    )
    const hazard = 0.08 * Math.exp(logHazard)
    const totalHazard = hazard + competingRate
    return Array.from({ length: rowsPerPatient }, () => {
      const ends = [maxFollowUp * random.uniform(), drawTime(hazard), drawTime(competingRate)].map(
        (time) => Math.ceil(10 * time) / 10,
      )
      const time = Math.min(...ends)
      return {
        id,
        x: x.map((value) => (random.uniform() < missingProportion ? NaN : value)),
        time,
        y: ends.findLastIndex((end) => end === time),
        getRisk: (horizon: number) =>
          (hazard / totalHazard) * (1 - Math.exp(-totalHazard * horizon)),
      }
    })
  }).flat()
  return {
    columns: {
      ...Object.fromEntries(
        COEFFICIENTS.map((_, index) => [`x${index}`, rows.map(({ x }) => x[index])]),
      ),
      ...(rowsPerPatient > 1 && { id: rows.map(({ id }) => id) }),
      time: rows.map(({ time }) => time),
      y: rows.map(({ y }) => y),
    },
    listTrueRisks: (horizon: number) => rows.map(({ getRisk }) => getRisk(horizon)),
  }
}

/** The study settings for such a cohort. */
export function getSurvivalSettings({ competingRate, rowsPerPatient = 1 }: SurvivalScenario) {
  return {
    event: '1',
    horizon: {
      followUp: 'time',
      time: [5, 2],
      unit: 'years',
      ...(competingRate && { competing: ['2'] }),
    },
    ...(rowsPerPatient > 1 && { patientId: 'id' }),
  }
}
