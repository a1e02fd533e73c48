// Loaded before the app. It stands in for the user at the system's dialogs, which may open before
// there is a page, by way of two files beside the workspace.
/* eslint-disable @typescript-eslint/no-require-imports -- Electron preloads only CommonJS. */
const { appendFileSync, readFileSync, writeFileSync } = require('node:fs')
const { join } = require('node:path')
const threads = require('node:worker_threads')
const { app, dialog } = require('electron')

const beside = (name) => join(process.env.AUSCULT_WORKSPACE || process.env.APPDATA, '..', name)
const record = (text) => appendFileSync(beside('shown.txt'), `${JSON.stringify(text)}\n`)

function nextAnswer() {
  const [answer, ...rest] = JSON.parse(readFileSync(beside('answers.json'), 'utf8'))
  writeFileSync(beside('answers.json'), JSON.stringify(rest))
  return answer
}

dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [nextAnswer()] })
dialog.showMessageBox = async (_window, { message, detail, buttons, cancelId }) => {
  const chosen = buttons.indexOf(nextAnswer())
  record(`${message} ${detail} [${buttons.join('|')}]`)
  return { response: chosen < 0 ? cancelId : chosen }
}
app.relaunch = () => record('restart')

// Only the main thread sees this platform, so the store still loads this system's SQLite binary.
if (process.env.STUB_PLATFORM)
  Object.defineProperty(process, 'platform', { value: process.env.STUB_PLATFORM })

const heapMegabytes = Number(process.env.WORKER_HEAP_MB)
if (heapMegabytes)
  threads.Worker = class extends threads.Worker {
    constructor(file, options) {
      super(file, { ...options, resourceLimits: { maxOldGenerationSizeMb: heapMegabytes } })
    }
  }
