import { CFB } from '@e965/xlsx'

/** The text of one part of a Word or Excel file, such as `word/document.xml`. */
export function readOfficePart(file: Uint8Array, path: string): string {
  const archive = CFB.read(Buffer.from(file), { type: 'buffer' })
  return Buffer.from(CFB.find(archive, `/${path}`).content).toString()
}

/** A line for each paragraph of a Word file, with XML's entities decoded. */
export function readWordText(file: Uint8Array): string {
  const entities = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" }
  return readOfficePart(file, 'word/document.xml')
    .replaceAll('</w:p>', '\n')
    .replace(/<[^>]+>/g, '')
    .replace(/&(\w+);/g, (_, name: keyof typeof entities) => entities[name])
    .replaceAll('\u00a0', ' ')
}
