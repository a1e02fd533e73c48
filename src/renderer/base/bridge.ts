import { getCurrentScope, onScopeDispose } from 'vue'
import { UserError } from '#core/base/messages'
import type { ChosenFile } from '#ipc/app'
import type { Reply } from '#ipc/channel'
import type {
  Bridge,
  ChannelName,
  EventName,
  PayloadOf,
  RequestOf,
  ResponseOf,
} from '#ipc/contract'

declare global {
  interface Window {
    auscult: Bridge<File>
  }
}

type Arguments<Request> = undefined extends Request ? [request?: Request] : [request: Request]

/** Sends an IPC request to the main process. Rethrows its failure as a `UserError`. */
export async function invokeChannel<Name extends ChannelName>(
  name: Name,
  ...[request]: Arguments<RequestOf<Name>>
): Promise<ResponseOf<Name>> {
  return unwrapReply(
    await window.auscult.request(name, withoutProxies(request)),
  ) as ResponseOf<Name>
}

/** Subscribes to a main process event until the current effect scope is disposed. */
export function onEvent<Name extends EventName>(
  name: Name,
  listener: (payload: PayloadOf<Name>) => void,
): void {
  const unsubscribe = window.auscult.listen(name, (payload) => listener(payload as PayloadOf<Name>))
  if (getCurrentScope()) onScopeDispose(unsubscribe)
}

export async function registerFile(file: File): Promise<ChosenFile> {
  return unwrapReply(await window.auscult.registerDroppedFile(file))
}

function unwrapReply<Value>(reply: Reply<Value>): Value {
  if ('error' in reply) throw new UserError(reply.error.code, reply.error.values)
  return reply.value
}

/** Vue's reactive proxies cannot be sent to another process. */
function withoutProxies(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutProxies)
  if (Object.prototype.toString.call(value) !== '[object Object]') return value
  const entries = Object.entries(value as object)
  return Object.fromEntries(
    entries.map(([key, propertyValue]) => [key, withoutProxies(propertyValue)]),
  )
}
