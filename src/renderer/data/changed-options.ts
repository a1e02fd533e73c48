import { type ImportOptions, patchOptions } from '#core/import/options'

/** Changing these options changes the column set, which invalidates per-column options. */
const LAYOUT_KEYS = ['sheet', 'encoding', 'separator', 'headerRow', 'headerRows']

export function diffImportOptions(options: ImportOptions, patch: ImportOptions): ImportOptions {
  // Line numbers mean nothing on another sheet.
  if ('sheet' in patch) return patch
  const baseOptions = LAYOUT_KEYS.some((key) => key in patch)
    ? { ...options, columns: undefined }
    : options
  return patchOptions(baseOptions, patch)
}
