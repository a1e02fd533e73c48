import { app } from 'electron'
import { parseLaunchArguments } from './base/launch-arguments'
import { collectOpenedModels, isModelFile } from './window/opened-models'
import { configureElectron } from './window/electron-config'

const { switches, args } = parseLaunchArguments(process.argv, app.isPackaged)
// Chromium itself reads no switch after a launcher's "--".
for (const chromiumSwitch of switches) {
  const [name, ...value] = chromiumSwitch.replace(/^-+/, '').split('=')
  app.commandLine.appendSwitch(name, value.join('='))
}

configureElectron()
// Electron is not ready until this module has finished, so nothing here may await readiness.
if (args.length === 0 || isModelFile(args[0])) {
  collectOpenedModels(args)
  void import('./app/start').then(({ openApp }) => openApp())
} else {
  void import('./cli/main').then(async ({ runCommand }) => app.exit(await runCommand(args)))
}
