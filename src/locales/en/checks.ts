export default {
  findings: {
    codes: '“{column}”: {examples} may be a code for a missing value (cells: {count}).',
    errors:
      '“{column}”: {examples}, far from every other value, may be an entry error (cells: {count}).',
    unit: '“{column}”: the values {examples} may be in another unit. Multiplied by {factor}, they match the others (cells: {count}).',
    levels: '“{column}”: some levels may mean the same: {examples} (cells: {count}).',
  },
  notes: {
    errors:
      '“{column}”: {examples}, far from every other value, read as an entry error and so as missing (cells: {count}).',
    converted: '“{column}”: the values {examples} were multiplied by {factor} (cells: {count}).',
    otherUnit: '“{column}”: the values {examples} were read as missing (cells: {count}).',
    merged: '“{column}”: levels that mean the same were merged: {examples} (cells: {count}).',
    summaryRows:
      'Rows at the end that hold sums or other statistics of the rest were left out: {examples} (rows: {count}).',
    longFormat: '“{column}” holds the results of several tests, so its cells were kept as written.',
  },
  answers: {
    missing: 'Read as missing',
    keep: 'Keep as measured',
    convert: 'Multiply by {factor}',
    merge: 'Merge',
    keepApart: 'Keep apart',
  },
  rows: {
    label: 'Rows:',
    show: 'Show row {row}',
    more: 'and {count} more',
  },
}
