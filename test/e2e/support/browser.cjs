// An Electron main script that opens one plain Chromium window, with none of the app's restrictions.
/* eslint-disable-next-line @typescript-eslint/no-require-imports -- It runs outside the package. */
const { app, BrowserWindow } = require('electron')

app.whenReady().then(() => new BrowserWindow({ width: 1280, height: 900 }).loadURL('about:blank'))
