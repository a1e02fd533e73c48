// The flags of `validate` that describe its cohort.
import { InvalidArgumentError, Option, type Command } from 'commander'
import { parseInput } from '#core/base/parse'
import { cohortSettingsSchema, type CohortSettings } from '#core/spec/external'
import { TIME_UNITS } from '#core/table/horizons'

const collect = (text: string, previous: string[] = []): string[] => [...previous, text]

export function withCohortFlags(command: Command): Command {
  return command
    .option('--name <text>', 'of the cohort (default: that of the file)')
    .option('--outcome <column>', "default: the model's outcome column")
    .option('--event <level>', 'a level that is the event; may be repeated', collect)
    .option('--event-free <level>', 'a level that is no event; may be repeated', collect)
    .option('--competing <level>', 'a competing event; may be repeated', collect)
    .option('--unknown <level>', 'a level whose rows have no outcome; may be repeated', collect)
    .option('--follow-up <column>', 'the follow-up time, or its end date')
    .option('--start <column>', 'the date on which follow-up began')
    .addOption(new Option('--unit <unit>', 'of the follow-up time').choices(TIME_UNITS))
    .option('--patient-id <column>', 'where a patient can have several rows')
    .option('--prevalence <proportion>', 'the true one, for a case-control sample', Number)
    .option('--column <predictor=column>', "a predictor's column; may be repeated", collectPair)
    .option('--confirm <column>', 'its unit and codes are right; may be repeated', collect)
}

/** Returns the cohort's settings, and the flags that are not among them. */
export function takeCohortSettings(flags: object): [CohortSettings, Record<string, unknown>] {
  const { column, confirm, eventFree, ...rest } = flags as Record<string, unknown>
  const isSetting = ([key]: [string, unknown]): boolean => key in cohortSettingsSchema.shape
  const entries = Object.entries(rest)
  const settings = {
    ...Object.fromEntries(entries.filter(isSetting)),
    noEvent: eventFree,
    columns: column,
    confirmed: confirm,
  }
  const others = Object.fromEntries(entries.filter((entry) => !isSetting(entry)))
  return [parseInput(cohortSettingsSchema, settings), others]
}

function collectPair(text: string, previous = {}): Record<string, string> {
  const index = text.indexOf('=')
  if (index < 1) throw new InvalidArgumentError('Write it as predictor=column.')
  return { ...previous, [text.slice(0, index)]: text.slice(index + 1) }
}
