// Runs an R or Python script of a peer library on one thread.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, dirname, join } from 'node:path'
import { getTermColumn, listDesignTerms } from '#core/table/design'
import type { TrainingData } from '#core/table/frame'

export async function withTempDirectory<Result>(
  action: (directory: string) => Result | Promise<Result>,
) {
  const directory = mkdtempSync(join(tmpdir(), 'auscult-bench-'))
  try {
    return await action(directory)
  } finally {
    rmSync(directory, { recursive: true })
  }
}

/** The files, by name, that harness.R and harness.py in test/bench/peers read. */
export function createPeerInput({ frame, outcome }: TrainingData, settings = {}) {
  const columns = listDesignTerms(frame.features).map((term) => getTermColumn(frame, term))
  const toBytes = (values: Float64Array | Int32Array) =>
    new Uint8Array(values.buffer, values.byteOffset, values.byteLength)
  const shape = { rows: frame.rowCount, columns: columns.length }
  return {
    'x.bin': Buffer.concat(columns.map(toBytes)),
    'y.bin': toBytes(outcome),
    'settings.json': JSON.stringify({ ...shape, ...settings }),
  }
}

export type PeerInput = ReturnType<typeof createPeerInput>

/** Returns the JSON on the last line that the script prints. */
export function runPeer<Output>(script: string, input: PeerInput) {
  return withTempDirectory((directory): Output => {
    for (const [name, content] of Object.entries(input))
      writeFileSync(join(directory, name), content)
    const program = script.endsWith('.R') ? 'Rscript' : 'python'
    const stdout = execFileSync(
      join(process.env.AUSCULT_PEERS ?? '', 'bin', program),
      ['./' + basename(script), directory],
      {
        cwd: dirname(script),
        encoding: 'utf8',
        env: {
          ...process.env,
          OMP_NUM_THREADS: '1',
          OPENBLAS_NUM_THREADS: '1',
          PYTHONDONTWRITEBYTECODE: '1',
          // If set, these pin the peer libraries to an older, slower kernel.
          OPENBLAS_CORETYPE: undefined,
          OPENBLAS_L2_SIZE: undefined,
        },
      },
    )
    return JSON.parse(stdout.trim().split('\n').at(-1) ?? '')
  })
}
