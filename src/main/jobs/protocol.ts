// Typed calls to a worker thread. Errors are sent as coded messages, since cloning drops their
// class.
import { serializeError, type Message } from '#core/base/messages'
import { extractStackFrames } from '../base/stack-frames'
import { unpackIfTable } from './wide-tables'

export type Tasks = Record<string, (...args: never[]) => unknown>

export interface Call {
  name: string
  args: unknown[]
}

export type Reply = { value: unknown } | { failure: Message; frames?: string }

/** Returns the handler that a worker module exports as its default. */
export function serveTasks(tasks: Tasks): (call: Call) => Promise<Reply> {
  return async ({ name, args }) => {
    try {
      return { value: await tasks[name](...(args.map(unpackIfTable) as never[])) }
    } catch (error) {
      return { failure: serializeError(error), frames: extractStackFrames(error) }
    }
  }
}
