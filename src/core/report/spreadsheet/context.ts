import type en from '#locales/en/spreadsheet'
import type { MessageValues } from '../../base/messages'
import type { Labeller } from '../../model/labeller'
import type { Model } from '../../model/model'
import type { Sheet } from './sheet'

/** What every part of a formula workbook is built from, and into. */
export interface WorkbookContext {
  model: Model
  labeller: Labeller
  getText(key: keyof typeof en, values?: MessageValues): string
  /** The inputs and the results. */
  form: Sheet
  /** Every intermediate value. */
  workings: Sheet
  /** The levels of the categorical predictors. */
  levels: Sheet
}
