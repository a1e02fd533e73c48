import type { ModelRiskBands } from '#core/model/risk-bands'
import { formatPercent } from '../base/format'
import { t } from '../base/i18n'
import { createEstimateColumn, createNumberColumn } from '../components/columns'
import { createTableBlock, type TableBlock, type TableColumn } from '../document/blocks'
import { describeBandValidation, formatObservedRate, listBandViews, type BandView } from './wording'

export function createBandTable(bands: ModelRiskBands): TableBlock {
  const rows = listBandViews(bands)
  const createTextColumn = (key: 'label' | 'range' | 'advice'): TableColumn<BandView> => ({
    key,
    label: t(`riskBands.columns.${key}`),
    value: (band) => band[key],
  })
  const rateColumns = [
    ...(['proportion', 'predicted'] as const).map((key) =>
      createNumberColumn<BandView>(
        key,
        t(`riskBands.columns.${key}`),
        ({ rate }) => rate?.[key],
        formatPercent,
      ),
    ),
    {
      ...createEstimateColumn<BandView>(
        'observed',
        t('riskBands.columns.observed'),
        ({ rate }) => rate?.observed ?? undefined,
      ),
      text: formatObservedRate,
    },
  ]
  return createTableBlock({
    title: t('riskBands.tableTitle'),
    hint: describeBandValidation(bands),
    rows,
    columns: [
      createTextColumn('label'),
      createTextColumn('range'),
      ...(bands.validation ? rateColumns : []),
      ...(rows.some(({ advice }) => advice) ? [createTextColumn('advice')] : []),
    ],
  })
}
