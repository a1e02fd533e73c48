// Registers the bundled ECharts modules and converts a `Chart` to ECharts options.
import type { EChartsOption, TooltipComponentOption } from 'echarts'
import { BarChart, CustomChart, HeatmapChart, LineChart, ScatterChart } from 'echarts/charts'
import {
  GridComponent,
  LegendPlainComponent,
  MarkLineComponent,
  TooltipComponent,
  VisualMapComponent,
} from 'echarts/components'
import { format, use } from 'echarts/core'
import { CanvasRenderer, SVGRenderer } from 'echarts/renderers'
import type { Canvas, Chart, Drawing } from './chart'

use([BarChart, CustomChart, HeatmapChart, LineChart, ScatterChart, CanvasRenderer, SVGRenderer])
use([GridComponent, LegendPlainComponent, MarkLineComponent, TooltipComponent, VisualMapComponent])

export function drawChart(chart: Chart, canvas: Canvas): Drawing {
  const { option, height } = chart.draw(canvas)
  const series = [option.series ?? []].flat().map((seriesOption) => ({
    ...withTextTooltip(seriesOption),
    // Progressive rendering could leave a printed or exported chart incomplete.
    progressive: 0,
  }))
  const escapedOption = { ...withTextTooltip(option), series, animation: false }
  return { option: escapedOption as EChartsOption, height: Math.ceil(height) }
}

/** ECharts reads what a tooltip's formatter returns as HTML; here it is only ever text. */
function withTextTooltip<Owner extends { tooltip?: unknown }>(owner: Owner): Owner {
  const tooltip = owner.tooltip as TooltipComponentOption | undefined
  const formatter = tooltip?.formatter
  if (typeof formatter !== 'function') return owner
  const formatAsText = (...args: Parameters<typeof formatter>): string =>
    format.encodeHTML(String(formatter(...args)))
  return { ...owner, tooltip: { ...tooltip, formatter: formatAsText } }
}
