import { BrowserWindow } from 'electron'
import { EVENT } from '#ipc/channel-names'
import type { EventName, PayloadOf } from '#ipc/contract'

export function emitEvent<Name extends EventName>(name: Name, payload: PayloadOf<Name>): void {
  for (const { webContents } of BrowserWindow.getAllWindows())
    if (!webContents.isDestroyed()) webContents.send(`${EVENT}:${name}`, payload)
}
