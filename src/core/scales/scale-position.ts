export interface ScalePosition {
  /** Compared element by element: a stage, then its sub-stage. */
  rank: number[]
  /** The rest of the text, such as a unit. The levels of one scale share it, or have none. */
  label: string
}

/** `text` is a level in lower case, with full-width and Roman numeral characters as ASCII. */
export type ScaleParser = (text: string) => ScalePosition | null

export function normalizeLevel(level: string): string {
  return level
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[−–—]/g, '-')
    .replace(/[\s_]+/g, ' ')
    .trim()
}
