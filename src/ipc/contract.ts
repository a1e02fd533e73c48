import type { z } from 'zod'
import { app, type ChosenFile } from './app'
import type { Broadcast, Channel, Reply } from './channel'
import { datasets } from './datasets'
import { explain } from './explain'
import { fileExports } from './exports'
import { modelReports } from './model-reports'
import { models } from './models'
import { noise } from './noise'
import { prepare } from './prepare'
import { previews } from './previews'
import type { print } from './print'
import { reports } from './reports'
import { runs } from './runs'
import { scoring } from './scoring'
import { studies } from './studies'
import { workspace } from './workspace'

/** All requests and events of the main window. */
export const contract = {
  app,
  exports: fileExports,
  datasets,
  prepare,
  studies,
  previews,
  runs,
  noise,
  explain,
  models,
  modelReports,
  scoring,
  reports,
  workspace,
}

type ChannelGroups = typeof contract & { print: typeof print }
type Entry = {
  [Group in keyof ChannelGroups]: {
    [Key in keyof ChannelGroups[Group] & string]: {
      name: `${Group}.${Key}`
      declaration: ChannelGroups[Group][Key]
    }
  }[keyof ChannelGroups[Group] & string]
}[keyof ChannelGroups]
type DeclarationsByName<Kind> = {
  [Item in Extract<Entry, { declaration: Kind }> as Item['name']]: Item['declaration']
}

export type ChannelName = keyof DeclarationsByName<Channel>
export type RequestOf<Name extends ChannelName> =
  DeclarationsByName<Channel>[Name] extends Channel<infer Schema> ? z.input<Schema> : never
export type ResponseOf<Name extends ChannelName> =
  DeclarationsByName<Channel>[Name] extends Channel<z.ZodType, infer Response> ? Response : never

export type EventName = keyof DeclarationsByName<Broadcast>
export type PayloadOf<Name extends EventName> =
  DeclarationsByName<Broadcast>[Name] extends Broadcast<infer Payload> ? Payload : never

/** The API that the preload script exposes as `window.auscult`. */
export interface Bridge<DroppedFile> {
  request: (name: string, request: unknown) => Promise<Reply>
  /** Returns a function that removes `listener`. */
  listen: (name: string, listener: (payload: unknown) => void) => () => void
  registerDroppedFile: (file: DroppedFile) => Promise<Reply<ChosenFile>>
}
