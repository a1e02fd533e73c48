import { join } from 'node:path'
import type { TrainingData } from '#core/table/frame'
import { createPeerInput, runPeer } from '../support/peer'

export { withTempDirectory } from '../support/peer'

/** `accuracy` describes the result: an objective value or a test error. */
export interface Timing {
  seconds: number
  accuracy: string
}

/** The best of a few runs, as the peers are timed: up to five, but none begun after 3 s. */
export async function timeWork<Result>(
  action: () => Result | Promise<Result>,
  describeAccuracy: (result: Result) => string = () => '',
): Promise<Timing> {
  const runs: number[] = []
  const firstStart = performance.now()
  let result: Result
  do {
    const start = performance.now()
    result = await action()
    runs.push((performance.now() - start) / 1000)
  } while (runs.length < 5 && performance.now() - firstStart < 3000)
  return { seconds: Math.min(...runs), accuracy: describeAccuracy(result) }
}

/** Runs a script of peers/ on one thread. harness.R and harness.py there read what it is sent. */
export function timePeer(script: string, training: TrainingData, settings = {}): Promise<Timing> {
  return runPeer(join(import.meta.dirname, 'peers', script), createPeerInput(training, settings))
}

/** Prints one row of the benchmark's table. */
export function reportTiming(label: string, timing: Timing, peerName = '', peer?: Timing) {
  const formatTiming = ({ seconds, accuracy }: Timing) =>
    `${seconds.toPrecision(3)} s | ${accuracy}`
  const ratio = peer ? `${(peer.seconds / timing.seconds).toFixed(2)}×` : ''
  console.log(
    `| ${label} | ${formatTiming(timing)} | ${peerName} | ${peer ? formatTiming(peer) : ' | '} | ${ratio} |`,
  )
}
