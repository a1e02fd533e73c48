import type { Message } from '#core/base/messages'
import { createTranslator, type Translator } from '#core/base/translator'
import type { Language } from '#locales/codes'
import { toWriteError } from '../files/write/atomic'

// A reader such as `head` may close the pipe early. Unhandled, that error would abort the command.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {})

/** Results go to stdout, and everything else to stderr. */
export class Terminal {
  readonly translate: Translator
  #hasStatus = false

  constructor(language: Language) {
    this.translate = createTranslator(language)
  }

  /** Resolves once `text` is flushed, so that exiting cannot truncate piped output. */
  async printResult(text: string): Promise<void> {
    const error = await new Promise<NodeJS.ErrnoException | null | undefined>((resolve) =>
      process.stdout.write(text, resolve),
    )
    if (error && error.code !== 'EPIPE') throw toWriteError(error, 'stdout')
  }

  printMessage(message: Message): void {
    this.#write(message, '\n')
  }

  /** On a TTY, the next message overwrites this line. */
  printStatus(message: Message): void {
    this.#write(message, process.stderr.isTTY ? '' : '\n')
  }

  #write(message: Message, end: string): void {
    // A column name must not inject terminal control sequences.
    const text = this.translate(message).replace(/\p{Cc}/gu, ' ')
    process.stderr.write(`${this.#hasStatus ? '\r\x1b[K' : ''}${text}${end}`)
    this.#hasStatus = end === ''
  }
}
