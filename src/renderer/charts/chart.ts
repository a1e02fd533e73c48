import type { EChartsOption } from 'echarts'
import type { Cell } from '#ipc/exports'
import type { Colours } from './theme'

/** What a chart is drawn on. The same chart is drawn for the screen, for print and for export. */
export interface Canvas {
  width: number
  colours: Colours
  /** True for print and export, which have no pointer interaction. */
  isStatic?: boolean
}

export interface Drawing {
  option: EChartsOption
  height: number
}

export interface Chart {
  /** The plotted numbers, header first, for the CSV. */
  rows: Cell[][]
  draw: (canvas: Canvas) => Drawing
}

export function isChartEmpty({ rows }: Chart): boolean {
  return rows.length < 2
}
