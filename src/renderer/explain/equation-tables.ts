import { formatFullPrecision, type PrintedEquation, type PrintedTerm } from '#core/explain/equation'
import type { ImputationDescription } from '#core/preprocess/describe'
import type { Column } from '../components/columns'
import { t } from '../base/i18n'
import {
  formatColumn,
  formatLevel,
  formatClass,
  listCodedLevels,
  formatCodedValue,
} from '../base/labels'
import { roundToPrecision } from '#core/numerics/round-numbers'
import type { BaselineRow } from '#core/explain/baseline-survival'
import type { TimeUnit } from '#core/table/horizons'
import { formatFollowUpTime } from '../base/format'

export function listEquationRows({ intercepts, terms }: PrintedEquation): PrintedTerm[] {
  const predictor = t('explain.equation.intercept')
  return [{ predictor, formula: '1', coefficients: intercepts }, ...terms.map(labelTerm)]
}

/** A term that takes a coded column's numbers lists their labels. */
function labelTerm(term: PrintedTerm): PrintedTerm {
  const { predictor, formula } = term
  const name = formatColumn(predictor)
  const level = /^\[x = “(.*)”\]$/s.exec(formula)?.[1]
  if (level !== undefined)
    return { ...term, predictor: name, formula: `[x = “${formatLevel(predictor, level)}”]` }
  const coding = listCodedLevels(predictor)?.map(
    (code) => `${code} = ${formatLevel(predictor, code)}`,
  )
  return { ...term, predictor: coding ? `${name}: ${coding.join(', ')}` : name }
}

export function createEquationColumns(classes: string[]): Column<PrintedTerm>[] {
  const createClassColumn = (label: string, k: number): Column<PrintedTerm> => ({
    key: `class${k}`,
    label,
    value: ({ coefficients }) => coefficients[k],
    text: ({ coefficients }) => formatFullPrecision(coefficients[k]),
    numeric: true,
  })
  return [
    { key: 'predictor', label: t('explain.predictor'), value: ({ predictor }) => predictor },
    { key: 'term', label: t('explain.equation.term'), value: ({ formula }) => formula },
    ...(classes.length > 2
      ? classes.map(formatClass).map(createClassColumn)
      : [createClassColumn(t('explain.equation.coefficient'), classes.length - 1)]),
  ]
}

export function createBaselineColumns(rows: BaselineRow[], unit?: TimeUnit): Column<BaselineRow>[] {
  const stratumColumn: Column<BaselineRow> = {
    key: 'stratum',
    label: formatColumn(rows[0].stratum?.predictor ?? ''),
    value: ({ stratum }) => (stratum ? formatLevel(stratum.predictor, stratum.level) : ''),
  }
  return [
    ...(rows[0].stratum ? [stratumColumn] : []),
    {
      key: 'time',
      label: t('explain.baseline.time'),
      value: ({ time }) => formatFollowUpTime(time, unit),
    },
    {
      key: 'survival',
      label: t('explain.baseline.survival'),
      value: ({ survival }) => survival,
      text: ({ survival }) => formatFullPrecision(survival),
      numeric: true,
    },
  ]
}

export function createImputationColumns({
  imputation,
}: PrintedEquation): Column<ImputationDescription>[] {
  const getImputedValue = ({
    predictor,
    method,
    typical,
  }: ImputationDescription): string | number => {
    if (method !== 'median') return t('explain.imputation.fromOthers')
    return typeof typical === 'string'
      ? formatLevel(predictor, typical)
      : (formatCodedValue(predictor, typical) ?? typical)
  }
  const codes: Column<ImputationDescription> = {
    key: 'codes',
    label: t('explain.imputation.codes'),
    value: ({ predictor, treatedAsMissing }) =>
      treatedAsMissing.map((code) => formatLevel(predictor, String(code))).join(', '),
  }
  return [
    {
      key: 'predictor',
      label: t('explain.predictor'),
      value: ({ predictor }) => formatColumn(predictor),
    },
    {
      key: 'value',
      label: t('explain.imputation.value'),
      value: getImputedValue,
      text(row) {
        const value = getImputedValue(row)
        return typeof value === 'number' ? formatFullPrecision(roundToPrecision(value)) : value
      },
    },
    ...(imputation.some(({ treatedAsMissing }) => treatedAsMissing.length > 0) ? [codes] : []),
  ]
}
