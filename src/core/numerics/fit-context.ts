import type { Message } from '../base/messages'
import type { Random } from './random'

export interface FitContext {
  random: Random
  /** Reports a decision made by the method to the user. The run counts repeats of a note. */
  note(message: Message): void
}
