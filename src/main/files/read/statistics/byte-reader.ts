import { UserError } from '#core/base/messages'

/** A bounds-checked cursor. Text is returned undecoded, one character per byte. */
export class ByteReader {
  readonly bytes: Buffer
  readonly view: DataView
  offset = 0
  isLittleEndian: boolean

  constructor(bytes: Buffer, isLittleEndian = true) {
    this.bytes = bytes
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
    this.isLittleEndian = isLittleEndian
  }

  get remainingBytes(): number {
    return this.bytes.length - this.offset
  }

  /** Advances by `byteCount` and returns the previous offset. */
  skip(byteCount: number): number {
    checkFormat(byteCount >= 0 && byteCount <= this.remainingBytes)
    this.offset += byteCount
    return this.offset - byteCount
  }

  readInt32(): number {
    return this.view.getInt32(this.skip(4), this.isLittleEndian)
  }

  readFloat64(): number {
    return this.view.getFloat64(this.skip(8), this.isLittleEndian)
  }

  /** Exact below 2^53. */
  readUnsigned(byteCount: number): number {
    const start = this.skip(byteCount)
    let value = 0
    for (let index = 0; index < byteCount; index++)
      value =
        value * 256 + this.bytes[start + (this.isLittleEndian ? byteCount - 1 - index : index)]
    return value
  }

  readText(byteCount: number): string {
    checkFormat(byteCount <= MAX_TEXT_BYTES)
    return this.bytes.toString('latin1', this.skip(byteCount), this.offset)
  }

  /** A reader of the next `byteCount` bytes. */
  readSection(byteCount: number): ByteReader {
    const section = this.bytes.subarray(this.skip(byteCount), this.offset)
    return new ByteReader(section, this.isLittleEndian)
  }

  /** Consumes `text` if it is next. */
  acceptText(text: string): boolean {
    const isNext = this.bytes.toString('latin1', this.offset, this.offset + text.length) === text
    if (isNext) this.offset += text.length
    return isNext
  }

  expectText(text: string): void {
    checkFormat(this.acceptText(text))
  }
}

/** Far above any real name, label or string, and below the engine's maximum string length. */
const MAX_TEXT_BYTES = 20_000_000

export const createDamageError = (): UserError => new UserError('files.errors.damagedStatistics')

export function checkFormat(isValid: unknown): asserts isValid {
  if (!isValid) throw createDamageError()
}
