import type { WebContents } from 'electron'
import { UserError } from '#core/base/messages'
import { DROPPED_FILE } from '#ipc/channel-names'
import { contract } from '#ipc/contract'
import { appHandlers } from './app'
import { datasetsHandlers } from './datasets'
import { explainHandlers } from './explain'
import { exportsHandlers } from './exports'
import { registerFile } from '../application/file-tokens'
import { modelReportsHandlers } from './model-reports'
import { modelsHandlers } from './models'
import { noiseHandlers } from './noise'
import { prepareHandlers } from './prepare'
import { previewsHandlers } from './previews'
import { reportsHandlers } from './reports'
import { runsHandlers } from './runs'
import { scoringHandlers } from './scoring'
import { handleRequest, serveChannels } from '../window/serve'
import { studiesHandlers } from './studies'

export function serveMainWindow(contents: WebContents): void {
  serveChannels(contents, contract, {
    app: appHandlers,
    exports: exportsHandlers,
    datasets: datasetsHandlers,
    prepare: prepareHandlers,
    studies: studiesHandlers,
    previews: previewsHandlers,
    runs: runsHandlers,
    noise: noiseHandlers,
    explain: explainHandlers,
    models: modelsHandlers,
    modelReports: modelReportsHandlers,
    scoring: scoringHandlers,
    reports: reportsHandlers,
    workspace: {},
  })
  handleRequest(contents, DROPPED_FILE, (path) => {
    if (typeof path !== 'string' || path === '') throw new UserError('shell.errors.notAFile')
    return registerFile(path)
  })
}
