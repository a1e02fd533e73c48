// Types and helpers with which each channel group declares its requests and events.
import type { z } from 'zod'
import type { Message } from '#core/base/messages'

export interface Channel<Schema extends z.ZodType = z.ZodType, Response = unknown> {
  request: Schema
  /** Never set: it only carries the type. */
  response?: Response
}

export interface Broadcast<Payload = unknown> {
  broadcast: true
  /** Never set: it only carries the type. */
  payload?: Payload
}

export type ChannelGroup = Record<string, Channel | Broadcast>

/** Declares a renderer request: `defineChannel(schema).returns<Response>()`. */
export function defineChannel<Schema extends z.ZodType>(
  request: Schema,
): { returns: <Response = void>() => Channel<Schema, Response> } {
  return { returns: () => ({ request }) }
}

/** Declares an event that the main process sends to the renderer. */
export function defineBroadcast<Payload>(): Broadcast<Payload> {
  return { broadcast: true }
}

/** One handler for each channel of a group. It receives the parsed request. */
export type Handlers<Group> = {
  [Name in keyof Group as Group[Name] extends Channel ? Name : never]: Group[Name] extends Channel<
    infer Schema,
    infer Response
  >
    ? (request: z.output<Schema>) => Response | Promise<Response>
    : never
}

/** Electron preserves only the text of a thrown error, so errors are returned as values. */
export type Reply<Response = unknown> = { value: Response } | { error: Message }
