import type { IpcMainInvokeEvent, WebContents } from 'electron'
import { serializeError, UserError } from '#core/base/messages'
import type { ChannelGroup, Handlers, Reply } from '#ipc/channel'
import { REQUEST } from '#ipc/channel-names'
import { logIfDefect } from '../base/defect-log'
import { ORIGIN } from './electron-config'

type Handler = (request: unknown) => unknown

/** Handles the requests that `groups` declares for one window, and rejects all others. */
export function serveChannels<Groups extends Record<string, ChannelGroup>>(
  contents: WebContents,
  groups: Groups,
  handlers: { [Name in keyof Groups]: Handlers<Groups[Name]> },
): void {
  const routes = new Map<unknown, Handler>()
  for (const [groupName, declarations] of Object.entries(groups))
    for (const [key, declared] of Object.entries(declarations)) {
      if (!('request' in declared)) continue
      const name = `${groupName}.${key}`
      const handle = (handlers[groupName] as Record<string, Handler>)[key]
      routes.set(name, (request) => {
        const parsed = declared.request.safeParse(request)
        if (parsed.success) return handle(parsed.data)
        const field = [name, ...parsed.error.issues[0].path.map(String)].join('.')
        throw new UserError('shell.errors.refused', { field })
      })
    }

  handleRequest(contents, REQUEST, (name, request) => {
    const route = routes.get(name)
    if (!route) throw new UserError('shell.errors.refused', { field: String(name) })
    return route(request)
  })
}

/** Handles an Electron IPC channel, only for the main frame at the app's origin. */
export function handleRequest(
  contents: WebContents,
  channel: string,
  respond: (...args: unknown[]) => unknown,
): void {
  contents.ipc.handle(channel, async (event, ...args): Promise<Reply> => {
    try {
      if (!isFromApp(event)) throw new UserError('shell.errors.refused', { field: channel })
      return { value: await respond(...args) }
    } catch (error) {
      logIfDefect('A request failed.', error)
      return { error: serializeError(error) }
    }
  })
}

function isFromApp({ sender, senderFrame }: IpcMainInvokeEvent): boolean {
  return senderFrame === sender.mainFrame && senderFrame.origin === ORIGIN
}
