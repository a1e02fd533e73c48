// The settings and the output of a figure export.
import { z } from 'zod'

export const FIGURE_FORMATS = ['tiff', 'png', 'pdf', 'svg'] as const

export const RASTER_DPI = { png: 300, tiff: 600 }
/** The usual widths of one column, one and a half, and a full page. */
export const COLUMN_WIDTHS_MM = { single: 85, oneAndHalf: 140, double: 178 }
export const WIDTH_RANGE_MM = { min: 60, max: 300 }
export const FONT_SIZE_RANGE = { min: 6, max: 12 }
export const MAX_PANELS = 8

export const figureSettingsSchema = z.strictObject({
  format: z.enum(FIGURE_FORMATS),
  widthMm: z.number().min(WIDTH_RANGE_MM.min).max(WIDTH_RANGE_MM.max),
  /** In points, at `widthMm`. */
  fontSize: z.number().min(FONT_SIZE_RANGE.min).max(FONT_SIZE_RANGE.max),
  isGreyscale: z.boolean(),
})
export type FigureSettings = z.infer<typeof figureSettingsSchema>

export const DEFAULT_FIGURE_SETTINGS: FigureSettings = {
  format: 'tiff',
  widthMm: COLUMN_WIDTHS_MM.double,
  fontSize: 9,
  isGreyscale: false,
}

export const figureImageSchema = z.strictObject({
  name: z.string(),
  format: z.enum(FIGURE_FORMATS),
  /** For `pdf`, the SVG that the main process prints. */
  content: z.instanceof(Uint8Array),
})
export type FigureImage = z.infer<typeof figureImageSchema>
