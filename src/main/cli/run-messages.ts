// The progress and summary messages of `run`.
import { createMessage } from '#core/base/messages'
import { listMetricIds, METRICS, type MetricId } from '#core/metrics/registry'
import type { RunProgress } from '#core/run/progress'
import type { RunResults } from '#core/run/results'
import { isRowLossNote } from '#core/study/row-loss'
import { DEFAULT_OUTCOME_TYPE } from '#core/table/frame'
import type { Terminal } from './terminal'

/** Minimum interval between progress lines when stderr is not a TTY. */
const LOG_INTERVAL_MS = 5000

const CANDIDATE_CODES = {
  classification: 'cli.candidateDone',
  survival: 'survival.candidateDone',
  regression: 'continuous.candidateDone',
} as const

function formatMetric(id: MetricId, value: number | null | undefined): string {
  if (typeof value !== 'number') return '–'
  return METRICS[id].hasOutcomeUnits ? String(Number(value.toPrecision(4))) : value.toFixed(3)
}

export function createProgressReporter(terminal: Terminal): (progress: RunProgress) => void {
  let lastPrintTime = -Infinity
  return ({ stage, fraction, secondsLeft }) => {
    if (!process.stderr.isTTY && performance.now() - lastPrintTime < LOG_INTERVAL_MS) return
    lastPrintTime = performance.now()
    const values = {
      stage: terminal.translate(createMessage(`run.stages.${stage}`)),
      percent: Math.floor(100 * fraction),
      seconds: Math.ceil(secondsLeft ?? 0),
    }
    terminal.printStatus(
      createMessage(secondsLeft === null ? 'cli.progress' : 'cli.progressWithTime', values),
    )
  }
}

export function printRunSummary(results: RunResults, terminal: Terminal): void {
  const notes = results.notes.filter((note) => !isRowLossNote(note))
  for (const note of [...notes, ...results.flags.slice(0, 10).map((flag) => flag.message)])
    terminal.printMessage(note)
  for (const { name, cause } of results.failures)
    terminal.printMessage(
      createMessage('run.candidateFailed', { name, cause: terminal.translate(cause) }),
    )
  for (const { name, metrics, fitNotes } of results.candidates) {
    const figures = listMetricIds().map((id) => [id, formatMetric(id, metrics[id]?.value)])
    const code = CANDIDATE_CODES[results.outcomeType ?? DEFAULT_OUTCOME_TYPE]
    terminal.printMessage(createMessage(code, { name, ...Object.fromEntries(figures) }))
    for (const note of fitNotes) terminal.printMessage(note)
  }
  // Last, so that it is the line left on screen.
  for (const note of results.notes.filter(isRowLossNote))
    terminal.printMessage(createMessage('cli.warning', { text: terminal.translate(note) }))
}
