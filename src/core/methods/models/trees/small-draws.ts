// A forest draws many small integers, and one uniform number has the bits for several.
import type { Random } from '../../../numerics/random'

/** Of 53 bits, 20 are left unused, so that outcomes are equally likely to one part in a million. */
const MAX_OUTCOMES = 2 ** 33

export class SmallDraws {
  readonly #random: Random
  /** What earlier draws left of a uniform number, and how many joint outcomes they had. */
  #remainder = 0
  #outcomeCount = Infinity

  constructor(random: Random) {
    this.#random = random
  }

  /** Uniform on 0 … bound − 1. */
  below(bound: number): number {
    this.#outcomeCount *= bound
    if (this.#outcomeCount > MAX_OUTCOMES) {
      this.#remainder = this.#random.uniform()
      this.#outcomeCount = bound
    }
    const scaled = this.#remainder * bound
    const drawn = scaled | 0
    this.#remainder = scaled - drawn
    return drawn
  }
}
