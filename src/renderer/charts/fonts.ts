import { FONT_FAMILY } from './theme'

const WEIGHTS = [400, 600]
/** Used in the charts' own labels, and absent from the common subset. */
const SYMBOLS = '≤≥→'

/**
 * Loads the common subset of the font, and the slices that cover `text`. ECharts caches a label's
 * width when it first measures it, so a chart waits for this.
 */
export async function loadFonts(text: string): Promise<void> {
  const characters = [...new Set(SYMBOLS + text)].join('')
  await Promise.all(
    WEIGHTS.map((weight) => document.fonts.load(`${weight} 1em ${FONT_FAMILY}`, characters)),
  )
}
