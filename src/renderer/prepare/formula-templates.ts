// Ready-made formulas, which the user fills in by choosing columns.
import type en from '#locales/en/prepare'
import { quoteName, quoteText } from '#core/prepare/formula/parse'

export type TemplateId = keyof typeof en.templates.names
type SlotId = Exclude<keyof typeof en.templates, TemplateId | 'names'>

/** `level` is a level of the column in the slot before it. */
type SlotKind = 'numeric' | 'date' | 'column' | 'level' | 'unit' | 'text'

interface FormulaTemplate {
  slots: [SlotId, SlotKind][]
  /** By default, the template's function of the chosen columns. */
  format?: (values: string[]) => string
}

export const CREATININE_UNITS = ['umol/L', 'mg/dL']

export const FORMULA_TEMPLATES: Record<TemplateId, FormulaTemplate> = {
  bmi: {
    slots: [
      ['weight', 'numeric'],
      ['height', 'numeric'],
    ],
  },
  age: {
    slots: [
      ['birth', 'date'],
      ['date', 'date'],
    ],
  },
  egfr: {
    slots: [
      ['creatinine', 'numeric'],
      ['creatinineUnit', 'unit'],
      ['years', 'numeric'],
      ['sex', 'column'],
      ['female', 'level'],
    ],
    format: ([creatinine, unit, age, sex, female]) =>
      `egfr(${quoteName(creatinine)}, "${unit}", ${quoteName(age)}, ${quoteName(sex)} == ${quoteText(female)})`,
  },
  daysBetween: {
    slots: [
      ['start', 'date'],
      ['end', 'date'],
    ],
  },
  band: {
    slots: [
      ['measurement', 'numeric'],
      ['cuts', 'text'],
    ],
    format: ([column, cuts]) =>
      `band(${quoteName(column)}, ${cuts
        .split(/[\s,，、;；]+/)
        .filter(Boolean)
        .join(', ')})`,
  },
}

/** Empty until every slot has a value. */
export function formatTemplate(id: TemplateId, values: (string | undefined)[]): string {
  const { slots, format } = FORMULA_TEMPLATES[id]
  const filled = slots.map((_, index) => values[index] ?? '')
  if (filled.includes('')) return ''
  return format?.(filled) ?? `${id}(${filled.map(quoteName).join(', ')})`
}
