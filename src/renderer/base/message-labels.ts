// Which values of which messages are raw names, so that translation shows their labels instead.
// A message that tells the user what a file must contain keeps its raw names, and is not listed.
import type { MessageValues } from '#core/base/messages'
import type { Labeller } from '#core/model/labeller'

/**
 * `level` is one of the message's `column` or `name`. A plural is a list of quoted names.
 * A `label` is a column without its unit.
 */
type NameKind =
  'label' | 'labels' | 'column' | 'columns' | 'level' | 'levels' | 'class' | 'classes' | 'terms'
type NameKinds = Record<string, NameKind>

const NAME: NameKinds = { name: 'column', level: 'level', levels: 'levels' }
const NAMES: NameKinds = { names: 'columns' }
const COLUMN: NameKinds = { column: 'column', level: 'level' }
const OUTCOME: NameKinds = { outcome: 'column', followUp: 'column', event: 'class', other: 'class' }
const CLASS: NameKinds = { class: 'class', classes: 'classes' }

/** By a message's code or any prefix of it. The longest prefix applies. */
export const NAME_KINDS_BY_CODE: Record<string, NameKinds> = {
  'audit.leaks': { ...COLUMN, ...NAME, ...NAMES, source: 'column' },
  'audit.patients': NAMES,
  continuous: { ...OUTCOME, ...COLUMN },
  'continuous.verdict': NAME,
  'censoring.report': OUTCOME,
  coefficients: { ...COLUMN, ...CLASS, terms: 'terms' },
  'explain.byHorizon': { followUp: 'column' },
  'explain.event': { ...OUTCOME, ...CLASS },
  'library.columns.column': NAME,
  'library.columns.horizon': OUTCOME,
  'library.errors': { ...OUTCOME, ...CLASS, name: 'column' },
  'library.external.followUpHint': OUTCOME,
  'library.external.selectedRemainder': CLASS,

  'library.predictors': NAMES,
  'library.risk': OUTCOME,
  methods: { ...CLASS, ...COLUMN, terms: 'terms' },
  'metrics.verdict': { ...NAME, ...NAMES, ...CLASS },
  'prepare.model.hint': { names: 'labels' },
  'prepare.scoring': { name: 'label' },
  'preprocess.audit': COLUMN,
  'preprocess.errors': { ...COLUMN, levels: 'levels' },
  'report.checklist.known': { ...OUTCOME, ...COLUMN, ...NAMES },
  'report.final.withheld': NAMES,
  'report.methods.outcome': { ...OUTCOME, ...COLUMN, ...CLASS },
  'report.methods.predictors.column': NAME,
  'report.methods.predictors.excluded': NAMES,
  'report.methods.preparation.corrections': NAMES,
  'report.methods.validation': { ...COLUMN, ...NAMES },
  'results.notes.knownInTime': NAMES,
  'results.subgroups.level': COLUMN,
  'results.subtitle': OUTCOME,
  // The value may be an input before a step converts it, so no unit is added.
  'scoring.notes': { name: 'label' },
  'scoring.notes.pooledLevel': { name: 'label', value: 'level' },
  'scoring.card.measurement': OUTCOME,
  'scoring.one.imputed': NAMES,
  'study.errors': { ...NAME, ...CLASS },
  'study.errors.misspeltColumn': {},
  'study.errors.repeatedName': {},
  'study.errors.unknownBaseline': {},
  'study.notes': { start: 'column', ...NAME, ...NAMES },
  'study.outcomeLevels': NAME,
  'survival.report': { ...OUTCOME, start: 'column' },
  'wizard.errors': { ...COLUMN, levels: 'classes' },
  'wizard.flags': NAME,
  'wizard.outcome.roleOf': { level: 'class' },
  'wizard.predictors.typeOf': NAME,
  'wizard.preview.further': { names: 'terms' },
  'wizard.review': { ...OUTCOME, start: 'column', ...NAME, ...NAMES },
  'wizard.review.candidateSettings': {},
  'wizard.review.classCount': { name: 'class' },
  'wizard.review.refused': {},
  'wizard.roles.ungrouped': NAME,
  'wizard.sideEffects': NAMES,
}

export function labelMessageValues(
  labeller: Labeller,
  code: string,
  values: MessageValues,
): MessageValues {
  const kinds = findNameKinds(code)
  if (!kinds) return values
  const column = String(values.column ?? values.name)
  const formatColumn = (name: string): string => labeller.formatColumn(name)
  const formatLevel = (level: string): string => labeller.formatLevel(column, level)
  const formatClass = (name: string): string => labeller.formatClass(name)
  const formatters: Record<NameKind, (text: string) => string> = {
    label: (name) => labeller.formatLabel(name),
    column: formatColumn,
    level: formatLevel,
    class: formatClass,
    labels: (list) => replaceQuoted(list, formatters.label),
    columns: (list) => replaceQuoted(list, formatColumn),
    levels: (list) => replaceQuoted(list, formatLevel),
    classes: (list) => replaceQuoted(list, formatClass),
    terms: (list) => replaceQuoted(list, (term) => labeller.formatTerm(term)),
  }
  const entries = Object.entries(values).map(([key, value]) => [
    key,
    typeof value === 'string' && Object.hasOwn(kinds, key) ? formatters[kinds[key]](value) : value,
  ])
  return Object.fromEntries(entries)
}

function findNameKinds(code: string): NameKinds | undefined {
  for (let end = code.length; end > 0; end = code.lastIndexOf('.', end - 1)) {
    const prefix = code.slice(0, end)
    if (Object.hasOwn(NAME_KINDS_BY_CODE, prefix)) return NAME_KINDS_BY_CODE[prefix]
  }
  return undefined
}

function replaceQuoted(list: string, format: (name: string) => string): string {
  return list.replace(/(?<=“).*?(?=”(?:$|[ ,、和]))/gs, format)
}
