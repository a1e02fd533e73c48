// Charts as a journal's figure: on white, at a physical width and font size, alone or as panels.
import { type EChartsInitOpts, type EChartsType, init } from 'echarts/core'
import { UserError } from '#core/base/messages'
import { RASTER_DPI, type FigureImage, type FigureSettings } from '#core/report/figures'
import type { Chart, Drawing } from './chart'
import { drawChart } from './engine'
import { findMax } from './text'
import { type Colours, createEchartsTheme, FONT_FAMILY, FONT_SIZE, GREYSCALE, PRINT } from './theme'

export const MM_PER_INCH = 25.4
const POINTS_PER_INCH = 72
/** Chromium allocates no larger canvas. */
const MAX_CANVAS_PIXELS = 16384
/** Lengths from here on are in layout units, of which the font size is `FONT_SIZE`. */
const MIN_PANEL_WIDTH = 270
const PANEL_GAP = 12
const LETTER_SIZE = 16
const LETTER_HEIGHT = 20

type FigureStyle = Omit<FigureSettings, 'format'>

export interface FigureLayout {
  width: number
  height: number
  colours: Colours
  panelWidth: number
  /** `letter` is empty for a single chart. `y` is the top of the chart, under its letter. */
  panels: (Drawing & { x: number; y: number; letter: string })[]
}

export function getPanelLetter(index: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + index)
}

/** Panels are in two columns if the width allows, and otherwise in one. */
export function computeFigureLayout(charts: readonly Chart[], style: FigureStyle): FigureLayout {
  const widthInPoints = (style.widthMm / MM_PER_INCH) * POINTS_PER_INCH
  const width = Math.round((widthInPoints * FONT_SIZE) / style.fontSize)
  const colours = style.isGreyscale ? GREYSCALE : PRINT
  const isLettered = charts.length > 1
  const columnCount = isLettered && width >= 2 * MIN_PANEL_WIDTH + PANEL_GAP ? 2 : 1
  const panelWidth = Math.floor((width - (columnCount - 1) * PANEL_GAP) / columnCount)
  const panels: FigureLayout['panels'] = []
  let bottom = 0
  for (let first = 0; first < charts.length; first += columnCount) {
    const y = bottom + (isLettered ? LETTER_HEIGHT : 0)
    const row = charts.slice(first, first + columnCount).map((chart, column) => ({
      ...drawChart(chart, { width: panelWidth, colours, isStatic: true }),
      x: column * (panelWidth + PANEL_GAP),
      y,
      letter: isLettered ? getPanelLetter(first + column) : '',
    }))
    panels.push(...row)
    bottom = y + findMax(row.map(({ height }) => height))
  }
  return { width, height: bottom, colours, panelWidth, panels }
}

export function renderFigureSvg(charts: readonly Chart[], style: FigureStyle): string {
  const layout = computeFigureLayout(charts, style)
  const { width, height } = layout
  const panels = layout.panels.map((panel) => {
    const instance = renderPanel(layout, panel, null, { renderer: 'svg', ssr: true })
    const svg = instance.renderToSVGString()
    instance.dispose()
    const font = `font-family="${FONT_FAMILY}" font-size="${LETTER_SIZE}" font-weight="600"`
    const letter = panel.letter && `<text x="4" y="-4" ${font}>${panel.letter}</text>`
    return `<g transform="translate(${panel.x} ${panel.y})">${letter}${svg}</g>`
  })
  const heightMm = ((style.widthMm * height) / width).toFixed(2)
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${style.widthMm}mm" height="${heightMm}mm" viewBox="0 0 ${width} ${height}">`,
    `<rect width="${width}" height="${height}" fill="${layout.colours.surface}"/>`,
    ...panels,
    '</svg>',
  ].join('\n')
}

export async function renderFigurePng(
  layout: FigureLayout,
  pixelWidth: number,
): Promise<Uint8Array<ArrayBuffer>> {
  const blob = await paintFigure(layout, pixelWidth).canvas.convertToBlob()
  return new Uint8Array(await blob.arrayBuffer())
}

export async function renderFigure(
  name: string,
  charts: readonly Chart[],
  { format, ...style }: FigureSettings,
): Promise<FigureImage> {
  if (format === 'svg' || format === 'pdf')
    return { name, format, content: new TextEncoder().encode(renderFigureSvg(charts, style)) }
  const layout = computeFigureLayout(charts, style)
  const dpi = RASTER_DPI[format]
  const pixelWidth = Math.round((style.widthMm / MM_PER_INCH) * dpi)
  if (format === 'png') return { name, format, content: await renderFigurePng(layout, pixelWidth) }
  const context = paintFigure(layout, pixelWidth)
  const pixels = context.getImageData(0, 0, pixelWidth, context.canvas.height)
  const { encodeTiff } = await import('./tiff')
  return { name, format, content: encodeTiff(pixels, { dpi, isGreyscale: style.isGreyscale }) }
}

function paintFigure(layout: FigureLayout, pixelWidth: number): OffscreenCanvasRenderingContext2D {
  const scale = pixelWidth / layout.width
  const pixelHeight = Math.ceil(layout.height * scale)
  if (pixelHeight > MAX_CANVAS_PIXELS) throw new UserError('shell.chart.tooLarge')
  const context = new OffscreenCanvas(pixelWidth, pixelHeight).getContext('2d', {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D
  context.fillStyle = layout.colours.surface
  context.fillRect(0, 0, pixelWidth, pixelHeight)
  context.fillStyle = layout.colours.text
  context.font = `600 ${LETTER_SIZE * scale}px ${FONT_FAMILY}`
  for (const panel of layout.panels) {
    const canvas = document.createElement('canvas')
    const instance = renderPanel(layout, panel, canvas, {
      renderer: 'canvas',
      devicePixelRatio: scale,
    })
    context.drawImage(canvas, Math.round(panel.x * scale), Math.round(panel.y * scale))
    instance.dispose()
    context.fillText(panel.letter, (panel.x + 4) * scale, (panel.y - 4) * scale)
  }
  return context
}

function renderPanel(
  { colours, panelWidth }: FigureLayout,
  { option, height }: Drawing,
  target: HTMLElement | null,
  options: EChartsInitOpts,
): EChartsType {
  const instance = init(target, createEchartsTheme(colours), {
    ...options,
    width: panelWidth,
    height,
  })
  instance.setOption(option)
  return instance
}
