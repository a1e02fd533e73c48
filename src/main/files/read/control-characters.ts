// Stray control characters, which databases and word processors leave in exported text.

/** All but tab, line feed and carriage return. */
const CONTROL_CHARACTERS = /[^\t\n\r -~\x80-\uffff]+/g
/** Random bytes have 12%, and UTF-16 has more. */
const MAX_STRAY_PROPORTION = 0.05
/** The allowance of a file too short for a proportion. */
const MAX_STRAY_COUNT = 3

/** `text` without its control characters, unless they are as frequent as in binary data. */
export function dropStrayControls(text: string): string {
  const cleaned = text.replace(CONTROL_CHARACTERS, '')
  const controlCount = text.length - cleaned.length
  return controlCount <= Math.max(MAX_STRAY_COUNT, MAX_STRAY_PROPORTION * text.length)
    ? cleaned
    : text
}

/**
 * Removes control characters other than `delimiter`'s, and passes each offset to `onRemove`.
 * A space replaces those between ASCII letters or digits, so that two numbers are never joined.
 */
export function removeControls(
  text: string,
  delimiter: string,
  onRemove: (offset: number) => void,
): string {
  return text.replace(CONTROL_CHARACTERS, (controls, offset: number) => {
    if (controls.includes(delimiter)) return controls
    onRemove(offset)
    return /^\w\w$/.test(text.charAt(offset - 1) + text.charAt(offset + controls.length)) ? ' ' : ''
  })
}
