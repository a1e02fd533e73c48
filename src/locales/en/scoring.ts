export default {
  title: 'Score',
  subtitle: 'Give new patients a risk from a saved model.',
  chooseModel: 'Choose a model',
  disclaimer:
    'This model is for research and decision support. It is not a certified medical device.',
  moreNotes: 'Further notes: {count}.',
  statuses: {
    all: 'All rows',
    ok: 'Scored',
    warning: 'Warning',
    'not-scored': 'Not scored',
  },
  errors: {
    twoColumns:
      'Two columns are called “{column}” and hold different values. Rename or delete the one that the model should not use.',
    missingColumns: 'The data lacks columns that the model needs: {names}.',
    columnTwice:
      'The column “{column}” is given to two predictors. Choose another for one of them.',
    columnUnit:
      'The column “{column}” is in another unit than “{name}”, which the model needs in {unit}. Convert its values and rename it first.',
  },
  cautions: {
    development: 'Do not use this model for patients: it failed its internal validation.',
    external: 'Do not use this model for patients: it failed external validation on “{dataset}”.',
    miscalibration:
      'Do not use this model for patients like those in “{dataset}” until it is recalibrated: observed/expected was {ratio} there.',
    overstated:
      'This model overstates risk and must be refitted: an earlier version of Auscult left out patients censored before the horizon.',
  },
  card: {
    censored: 'Censored before the horizon: {count}',
    riskBy: 'Kaplan–Meier risk by {time}: {risk}',
    count: '{name}: {count}',
    incidenceBy: 'Cumulative incidence by {time}: {risk}',
    measurement: '“{outcome}”: mean {mean}, SD {spread}, range {range}',
    kaplanMeierRisk: 'Kaplan–Meier risk: {risk}',
  },
  notes: {
    farOutOfRange:
      '“{name}” is {value}, far outside the values that the model was developed on (median {median}). Check the value and its unit.',
    columnScale:
      'The column “{name}” seems to be in another unit: its median is {median}, against {expected} in the development data. Convert it or, if the unit is right, score these patients one at a time.',
    imputed: '“{name}” is missing and was imputed.',
    leftMissing:
      '“{name}” is missing. The prediction is that of development patients in whom it was missing too; enter it if it is known.',
    farOffCode: '“{name}” is {value}, which was taken as a code for a missing value and imputed.',
    outOfRange:
      '“{name}” is {value}, outside the range that the model learned from ({min} to {max}). Check the value and its unit.',
    unknownLevel: '“{name}” is “{value}”, a level that the model does not know.',
    pooledLevel:
      '“{name}” is “{value}”, a code that the model does not know. It was scored with the rare codes.',
    unreadable: '“{name}” is “{value}”, which is not a number.',
    ambiguous:
      '“{name}” is “{value}”, which could be two different numbers. Write it without a thousands mark, or say which decimal mark is used.',
    limit: '“{name}” is “{value}” and was read as that limit.',
    unit: '“{name}” is “{value}” and was read without its unit. Check that it is the model’s unit.',
    otherUnit: '“{name}” is “{value}”, but the model needs it in {unit}. Convert the value.',
    unknownUnit:
      '“{name}” is “{value}”, but the model does not record its unit of time. Convert the value to the unit of the development data, and write it without the unit.',
    doubtfulUnit:
      '“{name}” is “{value}”, outside the model’s range, so its unit may not be the model’s. Convert the value, or write it without the unit.',
    mostlyMissing: 'More than half of the predictors are missing ({count} of {total}).',
    overflow: 'The values are too extreme to give a risk.',
  },
  one: {
    title: 'One patient',
    form: 'The patient’s values',
    formHint: 'Leave a field empty if it is not known. Nothing typed here is saved.',
    tooManyToType:
      'With this many predictors, it is quicker and safer to paste the row or drop a file under “Many patients”.',
    clear: 'New patient',
    choose: 'Choose',
    filled: '{count} of {total} filled',
    missing: 'not known',
    unfinished: 'The risk appears here once at least {count} of the {total} values are filled in.',
    refused: 'No risk can be given',
    imputed: 'Missing, and so imputed: {names}.',
    above: 'At or above the threshold of {threshold}',
    below: 'Below the threshold of {threshold}',
    higherThan: 'Higher than about {percent}% of the risks in {cohort}.',
    lowest: 'Among the lowest risks in {cohort}.',
    cohorts: {
      development: 'the development cohort',
      recalibration: 'the recalibration cohort',
    },
    ofClass: 'Probability of “{name}”: {standing}',
    otherClasses: 'Other classes: {count}, none above {risk}.',
    thisPatient: 'This patient',
    middleHalf: 'Middle half of the cohort',
    reference: 'Name or number for the sheet (optional)',
    print: 'Save sheet as PDF',
  },
  curve: {
    riskBy: 'Risk by {time}',
    horizons: 'Horizons',
    survival: {
      title: 'Predicted survival curve',
      description: 'The probability of remaining free of the event. Points mark the horizons.',
      axis: 'Event-free',
    },
    incidence: {
      title: 'Predicted cumulative incidence',
      description:
        'The risk of the event by each time, allowing for competing events. Points mark the horizons.',
      axis: 'Cumulative incidence',
    },
    time: { days: 'Days', weeks: 'Weeks', months: 'Months', years: 'Years' },
  },
  measurement: {
    value: 'Predicted value',
    intervalName: '95% prediction interval',
    interval: '95% prediction interval: {limits}',
    meaning: 'About 95 of 100 patients have an observed value within their prediction interval.',
  },
  why: {
    title: 'What raised and lowered the risk',
    titleOf: 'What speaks for and against “{name}”',
    linear:
      'A typical patient (medians and commonest levels) has {baseline}. The bars add up from there to {risk}. They describe the model, not causes.',
    trees:
      'Knowing nothing of a patient, the model gives {baseline}. The bars add up from there to {risk}. They describe the model, not causes.',
    sampled:
      'A typical patient (medians and commonest levels) has {baseline}. The bars, estimated by sampling, add up from there to {risk}. They describe the model, not causes.',
    rough:
      'The bars add up from a typical patient’s {baseline} to {risk}. With this many predictors they are sampled too thinly to tell which single one mattered most.',
    typical: 'None of these values moves the risk from that of a typical patient.',
    raises: 'Raises',
    lowers: 'Lowers',
    rest: 'All other predictors',
    axis: 'Risk (%)',
    withMethod: '{title} (SHAP)',
    baseline: 'Baseline: {value}',
    patient: 'This patient: {value}',
  },
  sheet: {
    title: 'Risk sheet',
    patient: 'Patient: {reference}',
    someValues: 'The patient’s values ({count} of {total}, including the most influential)',
    recalibratedProvenance:
      'Developed on {patients} patients. Recalibrated on “{dataset}” ({rows} rows), where its {metric} is {estimate}. Auscult model {checksum}.',
    provenance:
      'Developed on {patients} patients. Validated {metric} {estimate}. Auscult model {checksum}.',
  },
  batch: {
    title: 'Many patients',
    drop: 'Drop a file of patients here',
    dropHint:
      'Excel, SPSS, Stata or CSV, one patient a row. Columns are found by name, in any order. The file is not stored.',
    template: 'Save a blank template',
    templateName: '{name} template',
    patientColumn: 'Patient ID',
    paste: 'Or paste rows',
    pasteHint: 'Copy them from a spreadsheet together with the row of column names.',
    scorePasted: 'Score these rows',
    pasted: 'Pasted rows',
    another: 'Score other patients',
    row: 'Row',
    risk: 'Risk',
    probability: 'Probability',
    predicted: 'Predicted',
    status: 'Status',
    notes: 'Notes',
    noRows: 'No row has this status.',
    byThreshold: '“{event}” is predicted from a risk of {threshold} up.',
    likeliest:
      'The likeliest class is shown. The exported file has the probability of every class.',
    export: 'Export all rows as CSV',
    exportName: '{name} scored',
  },
  reading: {
    sheet: 'Sheet',
    encoding: 'Text encoding',
    headerRow: 'Column names are in row',
    decimalMark: 'Decimals are written as',
    automatic: 'Automatic',
    missingCodes: 'Other codes for “missing”',
    missingCodesHint: 'Type a code, then Enter',
  },
  log: {
    title: 'Scoring log',
    hint: 'When each model was used. No patient’s value or risk is recorded.',
    empty: 'Nothing has been scored yet.',
    time: 'Time',
    kind: 'Use',
    kinds: {
      form: 'One patient',
      sheet: 'Printed sheet',
      batch: 'Many patients',
    },
    scored: 'Risks given',
    line: 'Scored at {time} with the model {checksum}.',
  },
}
