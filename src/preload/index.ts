import { contextBridge, ipcRenderer, webUtils } from 'electron'
import { DROPPED_FILE, EVENT, REQUEST } from '#ipc/channel-names'
import type { Bridge } from '#ipc/contract'

const bridge: Bridge<File> = {
  request: (name, request) => ipcRenderer.invoke(REQUEST, name, request),
  listen(name, listener) {
    const forward = (_event: unknown, payload: unknown): void => listener(payload)
    ipcRenderer.on(`${EVENT}:${name}`, forward)
    return () => void ipcRenderer.off(`${EVENT}:${name}`, forward)
  },
  // A `File` created by a script has no path, so only real files can be registered.
  registerDroppedFile: (file) => ipcRenderer.invoke(DROPPED_FILE, webUtils.getPathForFile(file)),
}

contextBridge.exposeInMainWorld('auscult', bridge)
