// The renderer refers to files by token, so it cannot request an arbitrary path.
import { randomUUID } from 'node:crypto'
import { basename } from 'node:path'
import { UserError } from '#core/base/messages'
import type { ChosenFile } from '#ipc/app'

const paths = new Map<string, string>()

export function registerFile(path: string): ChosenFile {
  const token = randomUUID()
  paths.set(token, path)
  return { token, name: basename(path) }
}

export function resolveFileToken(token: string): string {
  const path = paths.get(token)
  if (!path) throw new UserError('shell.errors.unknownFile')
  return path
}
