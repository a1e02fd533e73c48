export default {
  selectedRemainder:
    'The model gave no prediction for {count} rows, and the figures do not apply to such patients.',
  tab: 'Validation',
  failed: 'The external cohort “{name}” could not be used. {cause}',
  wizard: {
    title: 'External validation',
    hint: 'Optional. Each final model is also tested on other patients, such as another hospital’s. They play no part in building or choosing the model.',
    add: 'Add a cohort',
    remove: 'Remove',
    rows: '{count} rows',
    name: 'Name in the report',
    event: 'Levels that are the event',
    competing: 'Competing events',
    asDeveloped: 'As in the study',
    unitAsNamed: 'As named, or the study’s',
    absentRole: 'This dataset has no column “{name}”. Choose the column that stands for it.',
    absentPredictors:
      'This dataset lacks some predictors by name. Choose their columns: a model that uses one of them cannot be validated without it.',
  },
  model: {
    report: 'Report',
    sections: { summary: 'Summary', final: 'The model', external: 'Validation' },
    formats: { pdf: 'PDF, {language}', docx: 'Word, {language}' },
    subtitle: 'Report on a saved prediction model · {date} · Auscult {appVersion}',
    output: 'Prediction',
    predictors: 'Predictors in the model: {count}.',
    predictorTable: 'Predictors and their values in the development cohort',
    shortened: 'The first {count} are shown.',
    recalibratedEquation: 'The equation includes the recalibration.',
    recalibration: 'Recalibrated ({method}) on {rows} rows of “{dataset}”.',
  },
  checklist: {
    aim: 'To validate the model externally in {names}.',
    split: '{names} served for evaluation only.',
    size: 'Patients in “{name}”: {patients}.',
    estimates: '“{name}”: {estimates}.',
    differences: 'Patients that the model was developed on are sought in each cohort and excluded.',
    flow: 'Each external cohort has its own flow chart.',
    comparison: 'Predictors and outcome are compared with those of the development cohort.',
    notUpdated: 'The model was not updated.',
    missing: 'Missing predictors were imputed by the model’s own rule, as fitted in development.',
  },
  cli: {
    flags:
      'Describe the file with --outcome, --event, --event-free, --follow-up, --start, --unit or --column PREDICTOR=COLUMN. Where you have checked a column’s unit and codes, add --confirm COLUMN.',
    runResults: '“{path}” holds a run’s results, and would be replaced. Give --out another folder.',
    done: '{model} in “{name}” ({count} rows): {estimates}',
    failed: '{model} could not be validated in “{name}”. {cause}',
    notValidated:
      'The results were written without the external cohort “{name}”. Correct its entry under “external”: “columns” names a predictor’s column, “event” the event, “prepare” converts values, and “confirmed” lists columns whose unit and codes you have checked.',
  },
  report: {
    apparent: 'In the training data, apparent performance was {estimates}.',
    internal: 'Internal validation gave {estimates}.',
    recalibrated: 'Cross-validation of the recalibration gave {estimates}.',
    none: 'The model has not been validated in an external cohort.',
    method:
      'For external validation the model was applied unchanged, with its own imputation and transformations, and nothing was refitted.',
    heading: 'External validation in “{name}”',
    size: {
      patients: 'The cohort “{name}” comprised {patients} patients.',
      events: 'The cohort “{name}” comprised {patients} patients, of whom {events} had the event.',
      eventsByTime:
        'The cohort “{name}” comprised {patients} patients, of whom {events} had the event within {time}.',
    },
    rows: 'They contributed {rows} records.',
    estimates: 'External validation gave {estimates}.',
    estimate: '{metric} {value} (95% CI {interval})',
    value: '{metric} {value}',
    separator: '; ',
    finding: 'In “{name}”: {text}',
    limitation:
      'External validation shows performance in those cohorts only. It may differ in other settings and over time.',
  },
  form: {
    followUpHint: 'A duration, or the date of the event or last contact. Judged at {time}.',
    start: 'Start date',
    censored: 'Censored',
    unit: 'Unit of the follow-up time',
    units: { days: 'Days', weeks: 'Weeks', months: 'Months', years: 'Years' },
  },
  notes: {
    banded: '“{name}” was grouped into the model’s bands.',
    criterionSkipped:
      'An exclusion criterion of the development study could not be applied to this cohort: {reason}.',
    horizons: 'Too few patients were followed, or had the event, to validate the risk at {times}.',
    primaryHorizon:
      'Too few patients were followed, or had the event, to validate the risk at {times}. The figures are for {time}, with the threshold moved so that it flags the same patients.',
    extrapolated:
      'Its follow-up did not support {times}, where the baseline keeps its original shape and is not validated.',
  },
  flow: {
    title: 'Flow of the external cohort “{name}”',
    noOutcome: 'Excluded: no usable outcome',
    seenBefore: 'Excluded: used to develop the model',
    notScored: 'Excluded: predictors missing or invalid',
  },
  table: {
    title: 'Performance in training, internal validation and external validation',
    internalTitle: 'Performance in training and internal validation',
    validatedTitle: 'Validated performance',
    apparent: 'Training, apparent',
    internal: 'Internal validation',
    recalibrated: 'Recalibration, cross-validated',
    intervals: 'Values are estimates with 95% confidence intervals.',
    apparentHint:
      'Apparent performance is measured on the patients that the model was fitted on: it is optimistic, and is not a validation.',
    internalHint: 'Internal validation: {plan}.',
    horizonHint: 'Measures other than Harrell’s C-index refer to {time}.',
    thresholdHint: 'The model’s threshold is a risk of {threshold}.',
    atHorizon: '{name}, at {time}',
    withCount: '{name} (n = {count})',
  },
  populations: {
    title: 'Characteristics of the development cohort and of “{name}”',
    hint: 'Values are mean ± SD or percentages, before imputation. Predictors are in order of their standardised difference. A dash withholds a category of fewer than 5 patients.',
    shortened: 'The {count} most different are shown.',
    riskBy: 'Observed risk by {time}',
  },
  errors: {
    missingColumn:
      'The external cohort “{cohort}” has no column “{column}”. Choose the column that stands for it (“{key}” in the cohort’s entry of a study file).',
    unknownLevel: '“{level}” is not a level of “{column}”. Choose from {levels}.',
    datasetAbsent:
      'The dataset of the external cohort “{cohort}” is not in the workspace. Remove the cohort, and add it again.',
    repeatedName: 'Two external cohorts are called “{cohort}”. Give each its own name.',
    needsStartDate: '“{name}” holds dates. Also choose the date on which follow-up began.',
    noModelUnit:
      'The model does not record its unit of time, so “{name}” cannot be converted to it. Give the times in the unit of the development data.',
    tooFewMeasurements:
      'Recalibration needs at least {limit} patients to set a prediction interval, and this dataset has {count}.',
    recalibrationHorizon:
      'Follow-up here does not support the model’s primary horizon of {horizon}, so the model cannot be recalibrated on it. Choose a dataset with longer follow-up.',
  },
}
