import type { Handlers } from '#ipc/channel'
import type { fileExports } from '#ipc/exports'
import { toCsvText } from '../files/write/csv'
import { writeTablesWorkbook } from '../files/write/excel'
import { encodeFigures } from '../report/render-document'
import { saveAs } from '../window/dialogs'

export const exportsHandlers: Handlers<typeof fileExports> = {
  csv: ({ name, rows }) => saveAs('csv', name, () => toCsvText(rows)),
  figure: (image) =>
    saveAs(image.format, image.name, async () => (await encodeFigures([image]))[0]),
  xlsx: ({ name, tables }) => saveAs('xlsx', name, () => writeTablesWorkbook(tables)),
  docx: ({ name, content }) => saveAs('docx', name, () => content),
}
