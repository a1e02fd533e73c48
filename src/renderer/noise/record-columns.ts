import type { SuspectRecord } from '#core/explain/noise/suspect-records'
import { createNumberColumn, type Column } from '../components/columns'
import { formatWholePercent } from '../base/format'
import { t } from '../base/i18n'
import { formatColumn, formatClass } from '../base/labels'

type RecordColumn = Column<SuspectRecord>

export function createRecordColumns(
  classes: string[],
  identifierColumn: string | null,
): RecordColumn[] {
  const createSignalColumn = (key: 'noisePrior' | 'disagreement'): RecordColumn => ({
    ...createNumberColumn(
      key,
      t(`noise.records.${key}`),
      (record: SuspectRecord) => record[key],
      formatWholePercent,
    ),
    help: t(`noise.records.${key}Help`),
  })
  const formatNeighbours = (record: SuspectRecord): string =>
    record.neighbours
      .map(({ row, identifier, classIndex }) =>
        t('noise.records.neighbour', {
          label: identifier ?? t('noise.records.byRow', { row }),
          class: formatClass(classes[classIndex]),
        }),
      )
      .join(', ')
  const identifier: RecordColumn[] = identifierColumn
    ? [
        {
          key: 'identifier',
          label: formatColumn(identifierColumn),
          value: (record) => record.identifier,
        },
      ]
    : []
  return [
    {
      key: 'recorded',
      label: t('noise.records.recorded'),
      value: (record) => formatClass(classes[record.recordedClass]),
    },
    createNumberColumn('rank', t('noise.records.rank'), ({ rank }) => rank),
    createNumberColumn('row', t('noise.records.row'), ({ row }) => row),
    ...identifier,
    {
      key: 'suggested',
      label: t('noise.records.suggested'),
      value: (record) => formatClass(classes[record.suggestedClass]),
    },
    createSignalColumn('noisePrior'),
    createSignalColumn('disagreement'),
    { key: 'neighbours', label: t('noise.records.neighbours'), value: formatNeighbours },
  ]
}
