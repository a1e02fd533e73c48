export const FONT_FAMILY = "'Noto Sans SC Common', 'Noto Sans SC', 'Microsoft YaHei', sans-serif"
export const FONT_SIZE = 12
export const LINE_HEIGHT = 16

export interface Colours {
  surface: string
  text: string
  muted: string
  grid: string
  /** For axes and reference lines. */
  neutral: string
  /** After Okabe and Ito, whose hues stay apart under every common colour blindness. */
  series: string[]
  /** Sequential scale, from minimum to maximum. */
  scale: string[]
  /** Whether series differ by their dashes too, since greys alone are hard to tell apart. */
  isMonochrome?: boolean
}

export const LIGHT: Colours = {
  surface: '#ffffff',
  text: '#1c242c',
  muted: '#535f6b',
  grid: '#e8ecf0',
  neutral: '#7d8894',
  series: ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9', '#3b3b3b'],
  scale: ['#f1f6fa', '#85b8d9', '#08457e'],
}

export const DARK: Colours = {
  surface: '#1c2229',
  text: '#e4e9ee',
  muted: '#a5b0bc',
  grid: '#2b343e',
  neutral: '#7d8894',
  series: ['#56b4e9', '#f07f35', '#2fc49a', '#e097c0', '#f0e442', '#4a86d8', '#dddddd'],
  scale: ['#252f3a', '#245a82', '#8fd0f5'],
}

/** For exported figures, whose text is black. */
export const PRINT: Colours = {
  ...LIGHT,
  text: '#000000',
  muted: '#000000',
  grid: '#efefef',
  neutral: '#808080',
}

export const GREYSCALE: Colours = {
  ...PRINT,
  series: ['#000000', '#6e6e6e', '#333333', '#999999', '#1a1a1a', '#858585', '#4d4d4d'],
  scale: ['#f5f5f5', '#b0b0b0', '#303030'],
  isMonochrome: true,
}

const DASHES = ['solid', [7, 4], [2, 3], [9, 3, 2, 3], [14, 4]] as const

export function getSeriesColour({ series }: Colours, index: number): string {
  return series[index % series.length]
}

/** Once the colours run out, they repeat with another dash. */
export function getSeriesDash(
  { series, isMonochrome }: Colours,
  index: number,
): 'solid' | number[] {
  const dash = DASHES[(isMonochrome ? index : Math.floor(index / series.length)) % DASHES.length]
  return dash === 'solid' ? dash : [...dash]
}

export function createEchartsTheme(colours: Colours): Record<string, unknown> {
  const axis = {
    axisLine: { show: true, onZero: false, lineStyle: { color: colours.neutral } },
    axisTick: { lineStyle: { color: colours.neutral } },
    axisLabel: { color: colours.muted },
    splitLine: { lineStyle: { color: colours.grid } },
    nameLocation: 'middle',
    nameGap: 28,
    nameTextStyle: { color: colours.text, lineHeight: LINE_HEIGHT },
  }
  return {
    color: colours.series,
    textStyle: { fontFamily: FONT_FAMILY, fontSize: FONT_SIZE },
    categoryAxis: axis,
    valueAxis: axis,
    logAxis: axis,
    legend: { textStyle: { color: colours.text }, inactiveColor: colours.neutral },
    visualMap: { textStyle: { color: colours.muted } },
    tooltip: {
      confine: true,
      backgroundColor: colours.surface,
      borderColor: colours.neutral,
      textStyle: { color: colours.text, fontFamily: FONT_FAMILY, fontSize: FONT_SIZE },
      extraCssText: 'max-width: 360px; white-space: pre-line; overflow-wrap: anywhere',
    },
  }
}
