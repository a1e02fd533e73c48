// Display names of import settings.
import { ENCODINGS } from '#core/import/options'
import type { MessageCode } from '#locales/codes'
import { t } from '../base/i18n'

export const SEPARATORS = new Map([
  [',', 'comma'],
  [';', 'semicolon'],
  ['\t', 'tab'],
  ['|', 'bar'],
  ['，', 'wideComma'],
  [' ', 'space'],
])

export function getSeparatorName(separator: string): string {
  const name = SEPARATORS.get(separator)
  return name ? t(`data.preview.separators.${name}` as MessageCode) : `“${separator}”`
}

export function getEncodingName(encoding: string): string {
  return ENCODINGS.includes(encoding)
    ? t(`data.preview.encodings.${encoding}` as MessageCode)
    : encoding
}
