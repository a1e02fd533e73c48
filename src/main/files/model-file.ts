// The .auscult file: JSON with a format version and a checksum. Data only, never code.
import { createHash } from 'node:crypto'
import { basename } from 'node:path'
import { z } from 'zod'
import { UserError } from '#core/base/messages'
import { reviveArrays, stringifyPlain } from '#core/base/serialization'
import { findPredictor } from '#core/predictors/registry'
import { isConsistentModel } from '#core/model/integrity'
import { modelSchema, type Model } from '#core/model/model'
import { readBytes } from './read/file-bytes'

const FORMAT = 'auscult-model'
const VERSION = 2

const envelopeSchema = z.object({
  format: z.literal(FORMAT),
  version: z.int().min(1),
  checksum: z.unknown().optional(),
  model: z.unknown().optional(),
})

interface ModelFile {
  model: Model
  checksum: string
  text: string
}

export function serializeModel(model: Model): string {
  const body = stringifyPlain(model)
  return `{"format":"${FORMAT}","version":${VERSION},"checksum":"${computeChecksum(body)}","model":${body}}\n`
}

export async function readModelFile(path: string): Promise<ModelFile> {
  const { bytes } = await readBytes(path)
  return openModelFile(new TextDecoder().decode(bytes), basename(path))
}

/** `file` is the file name used in error messages. */
export function openModelFile(text: string, file: string): ModelFile {
  const envelope = envelopeSchema.safeParse(parseJson(text, file)).data
  if (!envelope) throw new UserError('library.file.notAModel', { file })
  if (envelope.version > VERSION) throw new UserError('library.file.newer', { file })
  // Hash the re-serialized JSON, so that indentation and line endings do not affect it.
  const checksum = computeChecksum(JSON.stringify(envelope.model ?? null))
  if (checksum !== envelope.checksum) throw new UserError('library.file.altered', { file })

  const model = modelSchema.safeParse(reviveArrays(envelope.model)).data
  const method = model?.fitted.model?.method
  if (method !== undefined && !findPredictor(method))
    throw new UserError('library.file.newer', { file })
  if (!model || !isConsistentModel(model)) throw new UserError('library.file.damaged', { file })
  return { model, checksum, text }
}

/** Opens a model stored in the workspace or in a run, which has no file name. */
export function openStoredModel(text: string): ModelFile {
  try {
    return openModelFile(text, '')
  } catch (error) {
    throw error instanceof UserError ? new UserError('library.file.storedDamaged') : error
  }
}

function parseJson(text: string, file: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    const code = text.includes(FORMAT) ? 'damaged' : 'notAModel'
    throw new UserError(`library.file.${code}`, { file })
  }
}

function computeChecksum(body: string): string {
  return createHash('sha256').update(body).digest('hex')
}
