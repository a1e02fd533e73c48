// Datasets and studies are told apart by name alone, in lists and in the dialogs that delete them.
export const MAX_NAME_LENGTH = 200

/** Names that differ only in case, width or spacing look the same. */
const toNameKey = (name: string): string =>
  name.normalize('NFKC').trim().replace(/\s+/g, ' ').toLowerCase()

function numberName(name: string, usedKeys: Set<string>, stem = name): string {
  let candidate = name
  for (let number = 2; usedKeys.has(toNameKey(candidate)); number++) {
    const suffix = ` (${number})`
    candidate = stem.slice(0, MAX_NAME_LENGTH - suffix.length).toWellFormed() + suffix
  }
  return candidate
}

/** `name`, or the first of “name (2)”, “name (3)” and so on that is not in `usedNames`. */
export function toDistinctName(name: string, usedNames: string[]): string {
  // A number of four digits is more likely a year than a counter.
  return numberName(name, new Set(usedNames.map(toNameKey)), name.replace(/ \(\d{1,3}\)$/, ''))
}

/** Appends a number to each repeat of an earlier name, which may end in its dataset's number. */
export function toDistinctNames(names: string[]): string[] {
  const usedKeys = new Set(names.map(toNameKey))
  const seenKeys = new Set<string>()
  return names.map((name) => {
    const distinctName = seenKeys.has(toNameKey(name)) ? numberName(name, usedKeys) : name
    seenKeys.add(toNameKey(name))
    usedKeys.add(toNameKey(distinctName))
    return distinctName
  })
}
