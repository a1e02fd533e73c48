import { UserError, type Message } from '../../base/messages'
import type { Table } from '../../table/table'
import { compileFormula } from '../formula/compile'
import { convertExpression, type EvaluationContext, type Expression } from '../formula/expression'
import type { FileStep, StepKind, StepOf } from '../spec'
import { toWorkingTable, type WorkingTable } from '../working-table'

const MAX_LISTED_ROWS = 8

/** The tables that join and append steps read, by hash. */
export type OtherTables = ReadonlyMap<string, Table>

export interface StepContext extends EvaluationContext {
  otherTables: OtherTables
}

/** Rows that a step removes, as a line of the flow chart. */
export interface Exclusion {
  /** `undecided` rows lack a value that the criterion needs; `collapsed` rows were merged. */
  kind: 'criterion' | 'undecided' | 'collapsed'
  reason: string
  count: number
}

export interface StepResult {
  table: WorkingTable
  /** The rows that it changed, added, matched or removed. */
  affectedCount?: number
  exclusions?: Exclusion[]
  notes?: Message[]
}

/** A step computes a patient's values from that patient's rows. Only data checks see all rows. */
export interface StepDefinition<Kind extends StepKind> {
  apply: (table: WorkingTable, step: StepOf<Kind>, context: StepContext) => StepResult
  describe: (step: StepOf<Kind>) => Message
  /** The columns that it reads. */
  listInputs: (step: StepOf<Kind>) => string[]
}

export function compileCondition(
  formula: string,
  table: WorkingTable,
  context: EvaluationContext,
): Expression['evaluate'] {
  return convertExpression(compileFormula(formula, table, context), 'condition', context).evaluate
}

export function getFileName({ data }: Pick<FileStep, 'data'>): string {
  return data.split(/[\\/]/).at(-1) as string
}

/** The first few of `rows`, numbered from 1. */
export function formatRowNumbers(rows: ArrayLike<number>): string {
  const length = Math.min(rows.length, MAX_LISTED_ROWS)
  const numbers = Array.from({ length }, (_, index) => rows[index] + 1)
  return numbers.join(', ') + (rows.length > length ? ' …' : '')
}

export function requireOtherTable(step: FileStep, { otherTables }: StepContext): WorkingTable {
  const table = otherTables.get(step.hash ?? '')
  if (!table) throw new UserError('prepare.errors.noOtherTable', { file: getFileName(step) })
  return toWorkingTable(table)
}
