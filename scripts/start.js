// `npm start` and `npm run auscult -- ARGS`: sets up whatever is missing, then runs the app.
import { spawn } from 'node:child_process'
import { build } from './setup/build.js'
import { setUpElectron } from './setup/electron.js'
import { HAS_DISPLAY, IS_ROOT, ROOT, exitWithError } from './setup/process.js'

const args = process.argv.slice(2)
// Leading options are Chromium's, except the command line's own.
const userSwitches = []
while (/^-(?!(-|h|V|-help|-version)$)/.test(args[0])) userSwitches.push(args.shift())
const opensWindow = args.length === 0 || /\.auscult$/i.test(args[0])
const electron = setUpElectron()
build()

if (opensWindow && !HAS_DISPLAY)
  exitWithError(
    'There is no display to open the window on. To run an example study to a PDF instead:\n' +
      '  npm run -s auscult -- run resources/examples/breast-cancer.study.json --out example --pdf',
  )

const switches = [
  // Chromium refuses to start its sandbox as root.
  ...(IS_ROOT ? ['--no-sandbox'] : []),
  ...(!opensWindow && process.platform === 'linux' ? ['--ozone-platform=headless'] : []),
  '--log-level=3',
  ...userSwitches,
]
const env = { ...process.env }
// Editors that are built on Electron set this in their terminals.
delete env.ELECTRON_RUN_AS_NODE

// npm changes to the checkout directory; the user's paths are relative to `INIT_CWD`.
const cwd = process.env.INIT_CWD ?? process.cwd()
const app = spawn(electron, [...switches, ROOT, '--', ...args], { cwd, env, stdio: 'inherit' })
for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM']))
  process.on(signal, () => app.kill(signal))
app.on('exit', (code) => process.exit(code ?? 1))
