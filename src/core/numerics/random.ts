import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator'

export type StreamKey = readonly (string | number)[]

/** A seeded stream. The same key gives the same draws on any thread, whatever ran before it. */
export class Random {
  readonly #generator: RandomGenerator

  constructor(...key: StreamKey) {
    const text = JSON.stringify(key)
    this.#generator = xoroshiro128plusFromState(
      [0, 1, 2, 3].map((wordIndex) => hashText(text, wordIndex)),
    )
  }

  /** Uniform on [0, 1). */
  uniform(): number {
    return uniformFloat64(this.#generator)
  }

  /** Uniform on 0 … bound − 1. */
  below(bound: number): number {
    return Math.floor(this.uniform() * bound)
  }

  /** Standard normal, by the Box–Muller transform. */
  normal(): number {
    return Math.sqrt(-2 * Math.log(1 - this.uniform())) * Math.cos(2 * Math.PI * this.uniform())
  }

  /** Shuffles in place. */
  shuffle<Items extends { length: number; [index: number]: unknown }>(items: Items): Items {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1)
      const item = items[last]
      items[last] = items[other]
      items[other] = item
    }
    return items
  }
}

/** FNV-1a with MurmurHash3's finaliser: xoroshiro's first draws are uneven from a small seed. */
export function hashText(text: string, wordIndex: number): number {
  let state = 0x811c9dc5 ^ Math.imul(wordIndex, 0x9e3779b9)
  for (let i = 0; i < text.length; i++) state = Math.imul(state ^ text.charCodeAt(i), 0x01000193)
  return mixBits(state)
}

/** MurmurHash3's finaliser. */
export function mixBits(bits: number): number {
  let state = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b)
  state = Math.imul(state ^ (state >>> 13), 0xc2b2ae35)
  return state ^ (state >>> 16)
}
