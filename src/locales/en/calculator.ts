export default {
  export: {
    model: 'Model file, for Auscult',
    calculator: 'Calculator, for any browser or phone',
    workbook: 'Excel sheet with formulas',
  },
  otherLanguage: '中文',
  notKnown: 'Not known',
  print: 'Print sheet',
  seeNotes: 'See notes',
  frequency: {
    about: 'Of 100 patients with these values, the model expects this outcome in about {count}.',
    fewest: 'Of 100 patients with these values, the model expects this outcome in fewer than 1.',
    most: 'Of 100 patients with these values, the model expects this outcome in more than 99.',
  },
  population: 'Intended population',
  noPurpose: 'Not stated. Ask the model’s authors for which patients it is meant.',
  excluded: 'Excluded',
  holdsRows:
    'This file holds the values of patients from whom the model was developed. Protect it as patient data.',
  origin:
    'Auscult model {checksum}, created {date}. This page works offline, and neither stores nor sends anything.',
  cannotStart:
    'This calculator could not start. Open the file in a current web browser with JavaScript allowed, not in a preview. If it still does not start, ask for a new copy.',
}
