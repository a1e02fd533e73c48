// Whether a value was missing. It is the one step that sees a column before imputation.
import { z } from 'zod'

export const indicatorSchema = z.object({ kind: z.literal('indicator') })
type Indicator = z.infer<typeof indicatorSchema>

export const indicator = {
  apply: (_step: Indicator, value: number): number => (Number.isNaN(value) ? 1 : 0),
  formatFormula: (_step: Indicator, x: string): string => `[${x} = NA]`,
}
