/** Comparing a new text with this many others is quicker than hashing it. */
const MAX_LINEAR_SEARCH_SIZE = 8

/** Distinct texts in insertion order, with their counts. */
export class StringPool {
  readonly words: string[] = []
  readonly counts: number[] = []
  private indexByWord?: Map<string, number>

  /** Returns the word's index. */
  add(word: string): number {
    const { words, counts, indexByWord } = this
    const existingIndex = indexByWord ? (indexByWord.get(word) ?? -1) : words.indexOf(word)
    if (existingIndex >= 0) {
      counts[existingIndex]++
      return existingIndex
    }
    indexByWord?.set(word, words.length)
    counts.push(1)
    if (words.push(word) === MAX_LINEAR_SEARCH_SIZE + 1)
      this.indexByWord = new Map(words.map((entry, index) => [entry, index]))
    return words.length - 1
  }
}
