// A large value serialized into shared memory, which is passed to workers without a copy.
import { randomUUID } from 'node:crypto'
import { DefaultDeserializer, DefaultSerializer } from 'node:v8'

declare module 'v8' {
  // Node documents these for subclasses, but its types leave them out.
  interface DefaultSerializer {
    _writeHostObject(view: ArrayBufferView): void
  }
  interface DefaultDeserializer {
    _readHostObject(): ArrayBufferView
  }
}

export interface SharedPayload<Content> {
  id: string
  bytes: Uint8Array
  /** Buffers of the content that are already shared, and so are referenced, not serialized. */
  sharedBuffers: SharedArrayBuffer[]
  /** Never set: it only carries the type. */
  content?: Content
}

const PACKED = 0xffffffff

class PayloadSerializer extends DefaultSerializer {
  readonly sharedBuffers: SharedArrayBuffer[] = []

  override _writeHostObject(view: ArrayBufferView): void {
    if (!(view instanceof Float64Array && view.buffer instanceof SharedArrayBuffer)) {
      this.writeUint32(PACKED)
      return super._writeHostObject(view)
    }
    if (!this.sharedBuffers.includes(view.buffer)) this.sharedBuffers.push(view.buffer)
    for (const number of [this.sharedBuffers.indexOf(view.buffer), view.byteOffset, view.length])
      this.writeUint32(number)
  }
}

class PayloadDeserializer extends DefaultDeserializer {
  readonly #sharedBuffers: SharedArrayBuffer[]

  constructor({ bytes, sharedBuffers }: SharedPayload<unknown>) {
    super(bytes)
    this.#sharedBuffers = sharedBuffers
  }

  override _readHostObject(): ArrayBufferView {
    const buffer = this.readUint32()
    if (buffer === PACKED) return super._readHostObject()
    return new Float64Array(this.#sharedBuffers[buffer], this.readUint32(), this.readUint32())
  }
}

export function packPayload<Content>(content: Content): SharedPayload<Content> {
  const serializer = new PayloadSerializer()
  serializer.writeHeader()
  serializer.writeValue(content)
  const packed = serializer.releaseBuffer()
  const bytes = new Uint8Array(new SharedArrayBuffer(packed.length))
  bytes.set(packed)
  return { id: randomUUID(), bytes, sharedBuffers: serializer.sharedBuffers }
}

/** Returns a function that unpacks payloads, and caches the last until the thread is idle. */
export function createPayloadReader<Content extends object>(): (
  payload: SharedPayload<Content>,
) => Content {
  let cache: { id: string; content: WeakRef<Content> } | undefined
  return (payload) => {
    const cached = cache?.id === payload.id && cache.content.deref()
    if (cached) return cached
    const deserializer = new PayloadDeserializer(payload)
    deserializer.readHeader()
    const content: Content = deserializer.readValue()
    cache = { id: payload.id, content: new WeakRef(content) }
    return content
  }
}
