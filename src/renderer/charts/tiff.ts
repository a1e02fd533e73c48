// A baseline TIFF with LZW compression (TIFF 6.0, section 13), which journals ask for.
import { encode, type IFD } from 'utif2'

const CLEAR_CODE = 256
const END_CODE = 257
const FIRST_FREE_CODE = 258
/** The table is cleared before a code would need 13 bits. */
const TABLE_LIMIT = 4094
const HEADER_BYTES = 512

interface Pixels {
  width: number
  height: number
  /** Opaque RGBA. */
  data: Uint8ClampedArray
}

/** With `isGreyscale` the red channel is the only one written. */
export function encodeTiff(
  { width, height, data }: Pixels,
  { dpi, isGreyscale }: { dpi: number; isGreyscale: boolean },
): Uint8Array<ArrayBuffer> {
  const channelCount = isGreyscale ? 1 : 3
  const samples = new Uint8Array(width * height * channelCount)
  for (let source = 0, target = 0; source < data.length; source += 4)
    for (let channel = 0; channel < channelCount; channel++)
      samples[target++] = data[source + channel]
  const strip = compressLzw(samples)
  const tags = {
    t256: [width],
    t257: [height],
    t258: new Array<number>(channelCount).fill(8), // BitsPerSample
    t259: [5], // Compression: LZW
    t262: [isGreyscale ? 1 : 2], // PhotometricInterpretation
    t273: [HEADER_BYTES], // StripOffsets
    t277: [channelCount],
    t278: [height], // RowsPerStrip
    t279: [strip.length],
    t282: [[dpi, 1]],
    t283: [[dpi, 1]],
    t296: [2], // ResolutionUnit: inch
  }
  const file = new Uint8Array(HEADER_BYTES + strip.length)
  file.set(new Uint8Array(encode([tags as unknown as IFD])))
  file.set(strip, HEADER_BYTES)
  return file
}

function compressLzw(samples: Uint8Array): Uint8Array {
  // At worst each sample takes a 12-bit code.
  const output = new Uint8Array(Math.ceil(1.51 * samples.length) + 8)
  /** Indexed by a prefix's code and the next sample; 0 is no entry. */
  const codeByKey = new Uint16Array(TABLE_LIMIT << 8)
  const keyByCode = new Int32Array(TABLE_LIMIT)
  let [byteCount, pendingBits, pendingBitCount, nextCode] = [0, 0, 0, FIRST_FREE_CODE]
  const writeCode = (code: number): void => {
    const codeWidth = 32 - Math.clz32(nextCode)
    pendingBits = (pendingBits << codeWidth) | code
    for (pendingBitCount += codeWidth; pendingBitCount >= 8; pendingBitCount -= 8)
      output[byteCount++] = pendingBits >>> (pendingBitCount - 8)
  }
  writeCode(CLEAR_CODE)
  let prefix = samples[0]
  for (let index = 1; index < samples.length; index++) {
    const key = (prefix << 8) | samples[index]
    if (codeByKey[key] !== 0) {
      prefix = codeByKey[key]
      continue
    }
    writeCode(prefix)
    prefix = samples[index]
    keyByCode[nextCode] = key
    codeByKey[key] = nextCode++
    if (nextCode < TABLE_LIMIT) continue
    writeCode(CLEAR_CODE)
    while (nextCode > FIRST_FREE_CODE) codeByKey[keyByCode[--nextCode]] = 0
  }
  writeCode(prefix)
  // A decoder adds an entry for the last code too, which may widen the end code.
  nextCode++
  writeCode(END_CODE)
  if (pendingBitCount > 0) output[byteCount++] = pendingBits << (8 - pendingBitCount)
  return output.subarray(0, byteCount)
}
