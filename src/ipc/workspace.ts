import type { Message } from '#core/base/messages'
import { defineBroadcast, type ChannelGroup } from './channel'

export const workspace = {
  /** A notification that needs no response. */
  notice: defineBroadcast<Message>(),
} satisfies ChannelGroup
