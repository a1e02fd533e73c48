import { crc32 } from 'node:zlib'

/** The signature and the IHDR chunk, which open every PNG. */
const HEADER_BYTES = 33
const METRES_PER_INCH = 0.0254

/** Records the resolution, in a pHYs chunk, in a PNG from a canvas, which has none. */
export function withDpi(png: Uint8Array, dpi: number): Uint8Array {
  const pixelsPerMetre = Math.round(dpi / METRES_PER_INCH)
  const chunk = Buffer.alloc(21)
  chunk.writeUInt32BE(9, 0)
  chunk.write('pHYs', 4)
  chunk.writeUInt32BE(pixelsPerMetre, 8)
  chunk.writeUInt32BE(pixelsPerMetre, 12)
  chunk.writeUInt8(1, 16)
  chunk.writeUInt32BE(crc32(chunk.subarray(4, 17)), 17)
  return Buffer.concat([png.subarray(0, HEADER_BYTES), chunk, png.subarray(HEADER_BYTES)])
}
