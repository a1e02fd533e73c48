/** Returns the stack without the error message, which may contain a patient's value. */
export function extractStackFrames(error: unknown): string | undefined {
  const stack = error instanceof Error ? error.stack?.replace(error.message, '') : ''
  return stack?.match(/^ {4}at .*/gm)?.join('\n')
}
