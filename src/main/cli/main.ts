// The command line. Each command's module is loaded lazily.
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander'
import { app } from 'electron'
import {
  DATE_ORDERS,
  DECIMAL_MARKS,
  HIDDEN_ROW_MODES,
  importOptionsSchema,
  type ImportOptions,
} from '#core/import/options'
import { serializeError } from '#core/base/messages'
import { parseInput } from '#core/base/parse'
import { PAPERS } from '#core/report/paper'
import { LANGUAGES, type Language } from '#locales/codes'
import type { CalculatorFlags } from './calculator'
import type { RunOptions } from './run'
import type { ReportFlags } from './report-files'
import { Terminal } from './terminal'
import { takeCohortSettings, withCohortFlags } from './validate-flags'

const EXIT_BAD_INPUT = 2
const EXIT_INTERNAL_ERROR = 1
const EXIT_INTERRUPTED = 130
const MAX_THREADS = 256

type ImportFlags = ImportOptions & { lang: Language }

/** Returns the exit code. */
export async function runCommand(args: string[]): Promise<number> {
  // On Ctrl-C, Electron exits with code 0, which scripts would treat as success.
  app.on('before-quit', () => app.exit(EXIT_INTERRUPTED))
  let terminal = new Terminal('en')
  const program = new Command('auscult')
    .description(
      'Build, validate and apply clinical prediction models. Alone, it opens the window.',
    )
    .version(app.getVersion())
    .exitOverride()
    .hook('preAction', (_program, command) => {
      terminal = new Terminal(command.opts<{ lang: Language }>().lang)
    })

  withImportFlags(program.command('inspect <file>'))
    .description('print how a data file is read, as JSON')
    .action(async (file: string, { lang: _lang, ...options }: ImportFlags) => {
      const { inspectCommand } = await import('./inspect')
      await inspectCommand(file, parseInput(importOptionsSchema, options), terminal)
    })

  withReportFlags(program.command('run <study>'))
    .description('run a study file')
    .requiredOption('--out <folder>', 'where to write the results, predictions and models')
    .option(
      '--threads <count>',
      'fits to run at once (default: by cores and memory)',
      parseThreadCount,
    )
    .option('--candidate <name>', 'that reports and tables describe (default: the recommended one)')
    .option('--include-patient-rows', "also write the models that hold patients' rows")
    .action(async (file: string, options: RunOptions) => {
      // Worker startup overlaps with loading the command and reading the data.
      const pool = (await import('../jobs/pool')).createPool(options.threads)
      try {
        const { runStudyCommand } = await import('./run')
        await runStudyCommand(pool, file, options, terminal)
      } finally {
        await pool.close()
      }
    })

  withImportFlags(program.command('score <model> <file>'))
    .description('give each row of a data file its risks')
    .requiredOption('--out <csv>', 'where to write the scored rows')
    .action(async (model: string, patients: string, flags: ImportFlags & { out: string }) => {
      const { lang: _lang, out, ...options } = flags
      const { scoreCommand } = await import('./score')
      await scoreCommand(
        { model, patients, out },
        parseInput(importOptionsSchema, options),
        terminal,
      )
    })

  withReportFlags(withCohortFlags(withImportFlags(program.command('validate <model> <file>'))))
    .description('validate a model on other patients')
    .requiredOption('--out <folder>', 'where to write results.json and any report')
    .action(async (modelPath: string, dataPath: string, flags: ReportFlags & { name?: string }) => {
      const { name, out, lang: _lang, paper, pdf, docx, xlsx, ...rest } = flags
      const [settings, importFlags] = takeCohortSettings(rest)
      const importOptions = parseInput(importOptionsSchema, importFlags)
      const { validateCommand } = await import('./validate')
      await validateCommand({ modelPath, dataPath, name, settings, importOptions }, flags, terminal)
    })

  program
    .command('calculator <model>')
    .description('export a model as one web page that works offline')
    .requiredOption('--out <file>', 'where to write the .html file')
    .option('--include-patient-rows', "consent to a model that holds patients' rows")
    .action(async (model: string, flags: CalculatorFlags) => {
      const { calculatorCommand } = await import('./calculator')
      await calculatorCommand(model, flags, terminal)
    })

  for (const command of program.commands)
    command.addOption(
      new Option('--lang <language>', 'of messages and the report')
        .choices(LANGUAGES)
        .default('en'),
    )

  try {
    await program.parseAsync(args, { from: 'user' })
    return 0
  } catch (error) {
    // Commander has already printed the usage error or the help text.
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT_BAD_INPUT
    const cause = serializeError(error)
    terminal.printMessage(cause)
    return cause.code === 'common.errors.unexpected' ? EXIT_INTERNAL_ERROR : EXIT_BAD_INPUT
  }
}

function withReportFlags(command: Command): Command {
  return command
    .option('--pdf', 'also write report.pdf')
    .option('--docx', 'also write the report for Word, report.docx')
    .option('--xlsx', "also write the report's tables for Excel, report.xlsx")
    .addOption(new Option('--paper <size>', 'of the report').choices(PAPERS).default('A4'))
}

function withImportFlags(command: Command): Command {
  return command
    .option('--sheet <name>', "a workbook's sheet")
    .addOption(
      new Option('--hidden-rows <mode>', "a sheet's filtered-out and hidden rows").choices(
        HIDDEN_ROW_MODES,
      ),
    )
    .option('--allow-uncalculated-formulas', 'read formulas with no saved value as missing')
    .option('--encoding <name>', 'such as utf-8, gb18030, big5 or windows-1252')
    .option('--separator <text>', 'between cells; \\t is a tab', (text) =>
      text.replace('\\t', '\t'),
    )
    .option('--header-row <line>', 'the line at which the table starts', Number)
    .option('--header-rows <count>', 'how many rows hold the column names', Number)
    .addOption(new Option('--decimal-mark <mark>', 'in numbers').choices(DECIMAL_MARKS))
    .addOption(new Option('--date-order <order>', 'in dates').choices(DATE_ORDERS))
}

function parseThreadCount(text: string): number {
  const count = Number(text)
  if (Number.isInteger(count) && count >= 1 && count <= MAX_THREADS) return count
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MAX_THREADS}.`)
}
