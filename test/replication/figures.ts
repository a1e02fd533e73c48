// Small multiples of line charts, drawn to SVG without a window.
import { init, type EChartsOption } from 'echarts'

/** Okabe and Ito's colours, which are distinguishable under colour blindness. */
const COLOURS = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#000000']
const SYMBOLS = ['circle', 'triangle', 'rect', 'diamond']
const PANEL = { width: 310, height: 240 }
const MARGIN = { left: 62, right: 16, top: 30, bottom: 48 }
const LEGEND_HEIGHT = 30
const MAX_MARKED_POINTS = 20

export interface Panel {
  title: string
  lines: { name: string; points: [number, number][] }[]
}

export function drawLinePanels(
  panels: Panel[],
  { x, y, columns: columnCount }: { x: string; y: string; columns: number },
): string {
  const getPanelOrigin = (index: number) => ({
    left: (index % columnCount) * PANEL.width + MARGIN.left,
    top: Math.floor(index / columnCount) * PANEL.height + LEGEND_HEIGHT + MARGIN.top,
  })
  const createAxes = (name: string, nameGap: number, limits: object) =>
    panels.map((_, gridIndex) => ({ gridIndex, name, nameGap, nameLocation: 'middle', ...limits }))
  const option = {
    animation: false,
    backgroundColor: '#ffffff',
    legend: { top: 6, itemGap: 24, show: panels[0].lines.length > 1 },
    title: panels.map(({ title }, index) => ({
      text: title,
      textStyle: { fontSize: 13 },
      left: getPanelOrigin(index).left - 6,
      top: getPanelOrigin(index).top - MARGIN.top,
    })),
    grid: panels.map((_, index) => ({
      ...getPanelOrigin(index),
      width: PANEL.width - MARGIN.left - MARGIN.right,
      height: PANEL.height - MARGIN.top - MARGIN.bottom,
    })),
    xAxis: createAxes(x, 26, { max: 'dataMax' }),
    yAxis: createAxes(y, 38, { scale: true }),
    series: panels.flatMap(({ lines }, panelIndex) =>
      lines.map(({ name, points }, index) => ({
        type: 'line',
        name,
        data: points,
        xAxisIndex: panelIndex,
        yAxisIndex: panelIndex,
        color: COLOURS[index],
        symbol: SYMBOLS[index % SYMBOLS.length],
        showSymbol: points.length <= MAX_MARKED_POINTS,
        silent: true,
      })),
    ),
  }
  const width = columnCount * PANEL.width
  const height = Math.ceil(panels.length / columnCount) * PANEL.height + LEGEND_HEIGHT
  const chart = init(null, null, { renderer: 'svg', ssr: true, width, height })
  chart.setOption(option as EChartsOption)
  const svg = chart.renderToSVGString()
  chart.dispose()
  return svg
}
