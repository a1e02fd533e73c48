import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { join, resolve } from 'node:path'
import { Option, program } from 'commander'
import { format, resolveConfig } from 'prettier'
import { startJobs } from './jobs'
import { renderPage } from './page'

const EXPERIMENTS = ['dermatology', 'relief', 'imbalance', 'sparse', 'noise', 'defaults']

program
  .name('npm run replicate --')
  .argument('<data>', 'the directory of public tables')
  .option('--quick', 'few repeats of small tables, written to out/replication')
  .option('--resume', 'keep the jobs that an earlier run finished')
  .addOption(
    new Option('--only <names...>', 'these experiments, written to out/replication').choices(
      EXPERIMENTS,
    ),
  )
  .option('--threads <count>', 'worker threads', Number, availableParallelism())
  .parse(process.argv, { from: 'node' })
const { quick = false, resume = false, only, threads } = program.opts()

// npm runs scripts in the project root; INIT_CWD is the caller's working directory.
const dataDirectory = resolve(process.env.INIT_CWD ?? '', program.args[0])
if (!existsSync(dataDirectory))
  program.error(`No such directory: ${dataDirectory}`, { exitCode: 2 })
// Read when the experiments are loaded, here and in the workers.
process.env.AUSCULT_DATA = dataDirectory
process.env.AUSCULT_QUICK = quick ? '1' : ''

const { compute, close } = startJobs({ threads, cacheDirectory: 'out/replication/jobs', resume })
const sections = []
for (const name of only ?? EXPERIMENTS) {
  console.error(name)
  const { default: experiment } = await import(`./experiments/${name}.ts`)
  sections.push(experiment.render(await experiment.run({ quick, compute })))
}
await close()

const outputDirectory = quick || only ? 'out/replication' : 'docs'
const pagePath = join(outputDirectory, 'replication.md')
mkdirSync(join(outputDirectory, 'images'), { recursive: true })
for (const [file, svg] of sections.flatMap(({ figures = {} }) => Object.entries<string>(figures)))
  writeFileSync(join(outputDirectory, 'images', file), svg)
const prettierOptions = {
  ...(await resolveConfig(pagePath)),
  parser: 'markdown',
  proseWrap: 'always' as const,
}
writeFileSync(pagePath, await format(renderPage(sections, quick), prettierOptions))
console.log(pagePath)
