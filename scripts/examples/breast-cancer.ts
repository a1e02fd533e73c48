// Writes resources/examples/breast-cancer.csv from the copy in Debian's python3-sklearn package.
import { readFileSync, writeFileSync } from 'node:fs'
import { toCsvText } from '#main/files/write/csv'
import Papa from 'papaparse'

const SOURCE = '/usr/lib/python3/dist-packages/sklearn/datasets/data/breast_cancer.csv'
const MEASURES = [
  'Radius',
  'Texture',
  'Perimeter',
  'Area',
  'Smoothness',
  'Compactness',
  'Concavity',
  'Concave points',
  'Symmetry',
  'Fractal dimension',
]
const SUMMARIES = ['mean', 'standard error', 'worst']

// The first line holds the two dimensions, then the names of the classes.
const [[, , ...classes], ...rows] = Papa.parse<string[]>(readFileSync(SOURCE, 'utf8').trim()).data
const header = SUMMARIES.flatMap((summary) => MEASURES.map((measure) => `${measure} (${summary})`))

writeFileSync(
  new URL('../../resources/examples/breast-cancer.csv', import.meta.url),
  toCsvText(
    [
      [...header, 'Diagnosis'],
      ...rows.map((row) => [...row.slice(0, -1), classes[Number(row.at(-1))]]),
    ],
    { bom: false },
  ),
)
