// The columns of the table of a model's predictors, on its card and in its report.
import { formatQuotedList } from '#core/base/messages'
import type { ModelPredictor } from '#core/model/model'
import { formatPercent } from '../../base/format'
import { t } from '../../base/i18n'
import { formatLevel, getLabeller, listCodedLevels } from '../../base/labels'
import { createNumberColumn, type Column } from '../../components/columns'
import { formatRange } from '../wording'

function formatValues(predictor: ModelPredictor, maxLevelCount: number): string {
  const { name, levels } = predictor
  const texts = (levels ?? listCodedLevels(name))?.map((level) => formatLevel(name, level))
  return texts ? formatQuotedList(texts, maxLevelCount) : formatRange(predictor)
}

export function listPredictorColumns(): Column<ModelPredictor>[] {
  return [
    {
      key: 'name',
      label: t('library.predictors.name'),
      value: ({ name }) => getLabeller().formatLabel(name),
    },
    { key: 'unit', label: t('library.predictors.unit'), value: ({ unit }) => unit },
    {
      key: 'values',
      label: t('library.predictors.values'),
      value: (row) => formatValues(row, Infinity),
      text: (row) => formatValues(row, 12),
    },
    createNumberColumn('median', t('library.predictors.median'), ({ range }) => range?.median),
    createNumberColumn(
      'missing',
      t('library.predictors.missing'),
      (row) => row.missingShare,
      formatPercent,
    ),
  ]
}
