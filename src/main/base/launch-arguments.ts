/** The command line's own top-level options. Any other leading option is Chromium's. */
const COMMAND_OPTIONS = ['--help', '-h', '--version', '-V']

export interface LaunchArguments {
  /** Leading Chromium switches, such as `--disable-gpu`. */
  switches: string[]
  /** A command with its options, model files, or nothing. */
  args: string[]
}

/** A launcher ends its own switches with "--". A shortcut to the executable has no such marker. */
export function parseLaunchArguments(argv: string[], isPackaged: boolean): LaunchArguments {
  const args = argv.slice(argv.indexOf('--') + 1 || (isPackaged ? 1 : Infinity))
  const index = args.findIndex((arg) => !arg.startsWith('-') || COMMAND_OPTIONS.includes(arg))
  const switches = args.splice(0, index < 0 ? args.length : index)
  return { switches, args }
}
