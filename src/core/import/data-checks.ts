// Applies the data checks to an imported column: a fix with a note, or a question.
import { createMessage, type Message } from '../base/messages'
import {
  checkColumn,
  describeFinding,
  type CheckOptions,
  type DataFinding,
} from '../checks/check-column'
import { applyFinding, clearFinding } from '../checks/fixes'
import type { Column } from '../table/table'
import { parseIdentifierName } from './identifier-names'
import type { ImportNote, ImportQuestion } from './imported'
import { createColumnNote, createColumnQuestion } from './notes'
import type { ColumnOptions } from './options'

type Action = 'fix' | 'missing' | 'keep'

/** For each kind of finding, the option that selects each action. The first is its usual fix. */
const ANSWERS: Record<DataFinding['kind'], [Action, ColumnOptions][]> = {
  codes: [
    ['missing', { extremeMissingCodes: true }],
    ['keep', { extremeMissingCodes: false }],
  ],
  errors: [
    ['missing', { outliers: 'missing' }],
    ['keep', { outliers: 'keep' }],
  ],
  unit: [
    ['fix', { secondUnit: 'convert' }],
    ['missing', { secondUnit: 'missing' }],
    ['keep', { secondUnit: 'keep' }],
  ],
  levels: [
    ['fix', { mergeSimilarLevels: true }],
    ['keep', { mergeSimilarLevels: false }],
  ],
}

/** Undefined if the user must decide. */
function chooseAction(finding: DataFinding, options: ColumnOptions): Action | undefined {
  const answers = ANSWERS[finding.kind]
  const chosen = answers.find(([, patch]) =>
    Object.entries(patch).every(([key, value]) => options[key as keyof ColumnOptions] === value),
  )
  if (chosen) return chosen[0]
  if (finding.kind === 'levels' && options.mergeLevels === false) return 'keep'
  return finding.isCertain ? answers[0][0] : undefined
}

/** Changes `cells` in place, and returns the column with its levels after any merge. */
export function applyDataChecks(
  column: Column,
  cells: Float64Array,
  options: ColumnOptions,
  checkOptions: CheckOptions,
): { column: Column; notes: ImportNote[]; questions: ImportQuestion[] } {
  const { name } = column
  const result = { column, notes: [] as ImportNote[], questions: [] as ImportQuestion[] }
  if (options.dataChecks === false) return result
  const findings = checkColumn(column, cells, checkOptions)
  // Identifier 999 is valid, and clearing it would split that patient's rows.
  const isIdentifier = findings.length > 0 && parseIdentifierName(name)?.isAmbiguous === false
  for (const finding of findings) {
    if (isIdentifier && !(finding.kind === 'codes' && options.extremeMissingCodes)) continue
    const action = chooseAction(finding, options)
    if (action === undefined) result.questions.push(createQuestion(name, finding))
    if (action === undefined || action === 'keep') continue
    if (action === 'missing') clearFinding(cells, finding)
    else result.column = applyFinding(result.column, cells, finding)
    result.notes.push(createNote(name, finding, action))
  }
  return result
}

function createNote(name: string, finding: DataFinding, action: Action): ImportNote {
  const { kind, rows, count } = finding
  const code = (
    {
      codes: 'files.notes.extremeCodes',
      errors: 'checks.notes.errors',
      unit: action === 'fix' ? 'checks.notes.converted' : 'checks.notes.otherUnit',
      levels: 'checks.notes.merged',
    } as const
  )[kind]
  const reverse = ANSWERS[kind].at(-1)?.[1]
  const note = createColumnNote(name, code, describeFinding(name, finding).values, reverse)
  return { ...note, cells: { rows, count } }
}

function createQuestion(name: string, finding: DataFinding): ImportQuestion {
  const { kind, rows, count } = finding
  const getLabel = (action: Action): Message => {
    if (finding.kind === 'unit' && action === 'fix')
      return createMessage('checks.answers.convert', { factor: finding.factor })
    if (kind === 'levels')
      return createMessage(`checks.answers.${action === 'fix' ? 'merge' : 'keepApart'}`)
    return createMessage(`checks.answers.${action === 'keep' ? 'keep' : 'missing'}`)
  }
  const question = createColumnQuestion(
    name,
    describeFinding(name, finding),
    ANSWERS[kind].map(([action, options]) => [getLabel(action), options]),
  )
  return { ...question, cells: { rows, count }, isDataCheck: true }
}
