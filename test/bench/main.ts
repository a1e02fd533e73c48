// Runs the suites named on the command line, or all of them, and prints a Markdown table.
import { spawnSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { cpus } from 'node:os'
import { join } from 'node:path'

const suiteDirectory = join(import.meta.dirname, 'suites')
const availableSuites = readdirSync(suiteDirectory).map((file) => file.replace('.ts', ''))
const selectedSuites = process.argv.length > 2 ? process.argv.slice(2) : availableSuites
if (selectedSuites.some((suite) => !availableSuites.includes(suite))) {
  console.error(`The suites are: ${availableSuites.join(', ')}.`)
  process.exit(2)
}

console.log(`${cpus()[0].model}, ${cpus().length} cores, Electron ${process.versions.electron}\n`)
console.log('| Work | Auscult | Reached | Peer | Time | Reached | Ratio |')
console.log('| --- | --- | --- | --- | --- | --- | --- |')
// Like each peer, a suite gets a new process, free of the heap and compiled code of the one before.
for (const suite of selectedSuites) {
  const args = [...process.execArgv, join(suiteDirectory, `${suite}.ts`)]
  if (spawnSync(process.execPath, args, { stdio: 'inherit' }).status !== 0) process.exit(1)
}
