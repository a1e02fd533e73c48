// The cumulative incidence of an event by Aalen and Johansen (Scandinavian Journal of Statistics,
// 1978), which without competing events is one minus the Kaplan-Meier curve. At a tied time,
// events precede censoring.
import { NORMAL_975 } from '../numerics/normal'
import { countByCode, createIndices } from '../numerics/vectors'
import type { EventTimes } from './risk-sets'

/** The rows whose follow-up ends at one time. */
export interface TimeStep {
  time: number
  rows: Int32Array
  /** Rows followed to at least `time`. */
  atRiskCount: number
  eventCount: number
  competingCount: number
}

/** The risk of the event by `time`, with its pointwise 95% interval. */
export interface IncidencePoint {
  time: number
  risk: number
  low: number
  high: number
}

/** In ascending order of time. */
export function* iterateTimeSteps({ times, events, competing }: EventTimes): Generator<TimeStep> {
  const order = createIndices(times.length).sort((a, b) => times[a] - times[b])
  for (let start = 0, end = 0; start < order.length; start = end) {
    const time = times[order[start]]
    let [eventCount, competingCount] = [0, 0]
    for (; end < order.length && times[order[end]] === time; end++) {
      eventCount += events[order[end]]
      competingCount += competing?.[order[end]] ?? 0
    }
    const rows = order.subarray(start, end)
    yield { time, rows, atRiskCount: order.length - start, eventCount, competingCount }
  }
}

export function countAtRisk(times: Float64Array, time: number): number {
  return times.reduce((count, rowTime) => count + Number(rowTime >= time), 0)
}

/**
 * The incidence at each of the ascending `gridTimes`, as far as follow-up determines it. The
 * variance is the infinitesimal jackknife over `patients`, as in R's `survfit`: for independent
 * rows without competing events it equals Greenwood's.
 */
export function estimateIncidence(
  data: EventTimes,
  patients: Int32Array,
  gridTimes: readonly number[],
): IncidencePoint[] {
  const influence = new IncidenceInfluence(patients)
  const points: IncidencePoint[] = []
  let [survival, risk] = [1, 0]
  const addPoint = (): void => {
    const interval = computeLogLogInterval(risk, influence.computeStandardError(risk))
    points.push({ time: gridTimes[points.length], risk, ...interval })
  }
  let lastTime = -Infinity
  for (const step of iterateTimeSteps(data)) {
    while (gridTimes[points.length] < step.time) addPoint()
    const { atRiskCount, eventCount, competingCount } = step
    risk = Math.min(1, risk + (survival * eventCount) / atRiskCount)
    influence.addStep(data, step, survival, risk)
    survival *= 1 - (eventCount + competingCount) / atRiskCount
    lastTime = step.time
  }
  // Past the last time the incidence is known only if no row was censored then.
  while (
    points.length < gridTimes.length &&
    (survival === 0 || gridTimes[points.length] === lastTime)
  )
    addPoint()
  return points
}

/**
 * A patient's influence on the risk F(t) is `direct` − F(t) · `hazard`, where both terms are sums
 * over the times up to t. Rows that are still at risk all have the same two sums.
 */
class IncidenceInfluence {
  readonly #patients: Int32Array
  /** By patient: the rows still at risk, and the sums of the other rows. */
  readonly #atRiskCounts: Int32Array
  readonly #direct: Float64Array
  readonly #hazard: Float64Array
  #atRiskDirect = 0
  #atRiskHazard = 0

  constructor(patients: Int32Array) {
    const patientCount = patients.reduce((max, patient) => Math.max(max, patient), 0) + 1
    this.#patients = patients
    this.#atRiskCounts = countByCode(patients, patientCount)
    this.#direct = new Float64Array(patientCount)
    this.#hazard = new Float64Array(patientCount)
  }

  /** `survival` is the event-free probability before the step, and `risk` the incidence after it. */
  addStep({ events, competing }: EventTimes, step: TimeStep, survival: number, risk: number): void {
    const { atRiskCount, eventCount, competingCount } = step
    const failureCount = eventCount + competingCount
    const eventTerm = survival / atRiskCount
    const failureTerm = failureCount < atRiskCount ? 1 / (atRiskCount - failureCount) : 0
    const expectedFailureTerm = (failureTerm * failureCount) / atRiskCount
    this.#atRiskHazard -= expectedFailureTerm
    this.#atRiskDirect -= (eventTerm * eventCount) / atRiskCount + risk * expectedFailureTerm
    for (const row of step.rows) {
      const patient = this.#patients[row]
      const rowTerm = events[row] || competing?.[row] ? failureTerm : 0
      this.#atRiskCounts[patient]--
      this.#hazard[patient] += this.#atRiskHazard + rowTerm
      this.#direct[patient] += this.#atRiskDirect + events[row] * eventTerm + risk * rowTerm
    }
  }

  computeStandardError(risk: number): number {
    const atRiskInfluence = this.#atRiskDirect - risk * this.#atRiskHazard
    const [atRiskCounts, direct, hazard] = [this.#atRiskCounts, this.#direct, this.#hazard]
    let variance = 0
    for (let patient = 0; patient < direct.length; patient++)
      variance +=
        (direct[patient] - risk * hazard[patient] + atRiskCounts[patient] * atRiskInfluence) ** 2
    return Math.sqrt(variance)
  }
}

/** Symmetric in log(−log(1 − risk)). At a risk of 0 or 1 the interval has no width. */
function computeLogLogInterval(
  risk: number,
  standardError: number,
): Pick<IncidencePoint, 'low' | 'high'> {
  if (risk === 0 || risk > 1 - 1e-12) return { low: risk, high: risk }
  const survival = 1 - risk
  const factor = Math.exp((NORMAL_975 * standardError) / (survival * -Math.log(survival)))
  return { low: 1 - survival ** (1 / factor), high: 1 - survival ** factor }
}

/** The first time at which the Kaplan-Meier curve is at or below one half; null if it never is. */
export function estimateMedianTime(data: Omit<EventTimes, 'competing'>): number | null {
  let survival = 1
  for (const { time, atRiskCount, eventCount } of iterateTimeSteps(data)) {
    survival *= 1 - eventCount / atRiskCount
    if (survival <= 0.5 + 1e-12) return time
  }
  return null
}
