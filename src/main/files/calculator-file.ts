// The stand-alone calculator: one HTML file with its script, styles, model and messages inline.
import { createHash } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { createMessage } from '#core/base/messages'
import { stringifyPlain } from '#core/base/serialization'
import { createTranslator } from '#core/base/translator'
import type { Model } from '#core/model/model'
import { createCalculatorData, selectMessages } from '#core/report/calculator'
import { LANGUAGES, type Language } from '#locales/codes'

export interface CalculatorOptions {
  /** Of the model that the user exports, before redaction. */
  checksum: string
  language: Language
  /** The directory that holds `out`. */
  appPath: string
}

/** `model` is already redacted for export. */
export async function serializeCalculator(
  model: Model,
  { checksum, language, appPath }: CalculatorOptions,
): Promise<string> {
  const [script, style] = await Promise.all(
    ['calculator.js', 'calculator.css'].map(async (name) => {
      const text = await readFile(join(appPath, 'out', 'renderer', name), 'utf8')
      // A browser hashes the text after it has normalised the line endings.
      return text.replaceAll('\r\n', '\n')
    }),
  )
  const data = createCalculatorData(model, checksum, language)
  const { performance, cautions } = data.card
  const messages = selectMessages(script + JSON.stringify([performance.verdict, cautions]))
  const policy = [
    "default-src 'none'",
    `script-src '${computeSourceHash(script)}'`,
    `style-src '${computeSourceHash(style)}'`,
    // For the empty icon, without which a browser requests /favicon.ico.
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
  ].join('; ')
  const fallbacks = LANGUAGES.map((code) => {
    const text = createTranslator(code)(createMessage('calculator.cannotStart'))
    return `<p lang="${code}">${escapeHtml(text)}</p>`
  })
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="google" content="notranslate">
<link rel="icon" href="data:,">
<title>${escapeHtml(model.name)}</title>
<style>${style}</style>
<script type="application/json" id="messages">${toInlineJson(messages)}</script>
<script type="application/json" id="data">${toInlineJson(data)}</script>
</head>
<body>
${fallbacks.join('\n')}
<script>${script}</script>
</body>
</html>
`
}

function computeSourceHash(source: string): string {
  return `sha256-${createHash('sha256').update(source).digest('base64')}`
}

/** For element content only. */
function escapeHtml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')
}

/** Without "<", no string can end the script element. */
function toInlineJson(value: unknown): string {
  return stringifyPlain(value).replaceAll('<', '\\u003c')
}
