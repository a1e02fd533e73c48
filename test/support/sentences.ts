import en from '#locales/en/index'

export function listMessages(messages: object, path = ''): [string, string][] {
  return Object.entries(messages).flatMap(([key, value]) =>
    typeof value === 'string' ? [[path + key, value]] : listMessages(value, `${path}${key}.`),
  )
}

/** The placeholder names of each message, by code. */
export function listPlaceholdersByCode(messages: object = en): Record<string, string[]> {
  return Object.fromEntries(
    listMessages(messages).map(([code, text]) => [
      code,
      [...new Set(text.match(/\{\w+\}/g))].sort(),
    ]),
  )
}
