import type { Message } from '#core/base/messages'
import { Random } from '#core/numerics/random'

/** A context for calling a method directly, which records its notes in `notes`. */
export function createTestFitContext(seed = 1, depth = 0) {
  const notes: Message[] = []
  return { random: new Random(seed), note: (note: Message) => void notes.push(note), depth, notes }
}
