export default {
  title: 'Models',
  subtitle: 'Saved models, ready to score patients or to be tested on other data.',
  model: 'Model',
  score: 'Score patients',
  export: 'Export',
  findPredictor: 'Find a predictor',
  noSuchPredictor: 'No predictor has that name.',
  pickedThreshold: 'The threshold was chosen after validation, so this figure is not validated.',
  empty: {
    title: 'No models yet',
    text: 'Run a study and its recommended model appears here, or import a model from a colleague.',
  },
  import: {
    title: 'Import a model',
    hint: 'Drop an .auscult file here. It gives the same risks without its dataset.',
  },
  risk: {
    event: 'Risk that “{outcome}” is “{event}”',
    byHorizon: 'Risk that “{outcome}” is “{event}” by the time “{followUp}” reaches {time}',
    ranked: 'Probability of each class of “{outcome}”',
    ofOutcome: 'Risk of “{outcome}”',
    ofEvent: 'Risk of “{event}”',
    ofEventInOutcome: 'Risk of “{event}” ({outcome})',
    measurement: 'Predicted “{outcome}”',
    byTime: '{risk} within {time}',
    within: '{risk} within {time} {unit}',
    until: '{risk} by the time “{followUp}” reaches {time}',
  },
  card: {
    title: 'Model card',
    about: 'About this model',
    purpose: 'Purpose',
    noPurpose: 'Not stated yet. Use Edit to say for whom and when it is meant.',
    notes: 'Notes',
    outcome: 'Outcome',
    classes: 'Outcome classes',
    data: 'Developed on',
    size: '{rows} rows of {patients} patients',
    prevalence: 'Corrected to a prevalence of',
    method: 'Method',
    threshold: 'Threshold',
    picked: 'This threshold was chosen after validation.',
    withdrawn:
      'Sensitivity, specificity and predictive values are not validated at this threshold. An external validation measures them.',
    parent: 'Recalibrated from',
    patientRows: 'Patients’ rows',
    holdsRows: 'Held in the model, which cannot work without them.',
    holdsNoRows: 'None. The model holds summaries only.',
    created: 'Created',
    run: 'Run',
    openRun: 'Open its results',
    checksum: 'Checksum',
    performance: 'Validated performance',
    validatedBy: '{plan} within the development data, with 95% intervals.',
    recalibratedOn:
      'Recalibrated ({method}) on {rows} rows of “{dataset}”. The figures come from cross-validating that step, with 95% intervals.',
  },
  predictors: {
    title: 'Predictors',
    hint: 'What the model needs of a new patient, and the values that it learned from.',
    name: 'Predictor',
    unit: 'Unit',
    values: 'Range or levels',
    median: 'Median',
    missing: 'Missing',
    rare: 'Fewer than {count} patients had some levels of {names}. To protect privacy, an exported copy omits those levels and gives no risk for them, except for pooled diagnosis codes.',
    withheld:
      'To protect privacy, this copy omits the levels of {names} that fewer than {count} patients had, and gives no risk for them.',
  },
  edit: {
    action: 'Edit',
    title: 'Describe the model',
    name: 'Name',
    purposeHint: 'For which patients, at what moment, and to support which decision',
    notesHint: 'Exported with the model, so name no patient',
    units: 'Units of the development data. A value written in another unit gets no risk.',
    findAmong: 'Find one of the {count} numeric predictors',
    save: 'Save',
  },
  delete: {
    action: 'Delete',
    title: 'Delete this model?',
    text: 'Its external validations go with it. Exported files, models recalibrated from it and the scoring log stay.',
  },
  consent: {
    title: 'This model holds patients’ rows',
    text: 'It cannot work without the predictor values, and often the outcomes, of patients that it learned from. Anyone with the file can read them. Export it only if you may share that data.',
    action: 'Export with patients’ rows',
  },
  file: {
    notAModel: '“{file}” is not an Auscult model. Choose an .auscult file.',
    newer: '“{file}” was saved by a newer version of Auscult. Update Auscult to use it.',
    altered:
      '“{file}” has been altered or damaged: its checksum does not match. Export the model again.',
    damaged: '“{file}” is damaged or incomplete. Export the model again.',
    storedDamaged:
      'This model is damaged. Delete it and build or import it again, or restore a backup.',
  },
  mapping: {
    title: 'Match the data to the model',
    columns:
      'No column has these predictors’ names. Choose the column that holds each, in the same unit.',
    levels:
      'The model does not know these values. Say what each means; until then its rows get no risk.',
    level: '{name} = “{text}” (rows: {count})',
    asMissing: 'Treat as missing',
    unmapped: 'Give no risk',
  },
  external: {
    title: 'External validation',
    start: 'Test the model on other patients',
    hint: 'Choose a dataset with known outcomes that played no part in building the model, such as another hospital’s or a later year’s. Import it under Data first.',
    dataset: 'Dataset',
    noDatasets: 'There is no dataset in the workspace yet.',
    importData: 'Import data',
    roles: 'Outcome and patients',
    outcome: 'Outcome column',
    followUp: 'Follow-up column',
    followUpHint: 'In the same unit as “{followUp}”. The outcome is judged at {time}.',
    patientId: 'Patient column',
    patientIdHint: 'Needed if a patient can have several rows.',
    none: 'None',
    prevalence: 'True prevalence (%)',
    prevalenceHint: 'Only if cases and controls were sampled separately.',
    classes: 'Which of the model’s classes does each outcome stand for?',
    event: '{name} (the event)',
    noEvent: '{name} (no event)',
    competing: 'Competing event',
    leaveOut: 'Outcome unknown: leave out',
    run: 'Validate',
    kept: 'Validations of this model',
    another: 'Validate on other data',
    delete: 'Delete this validation',
    deleteText: 'Its results are removed from the model. The dataset stays.',
    on: 'Performance on “{dataset}”',
    apparent: 'On its own data (not a validation)',
    ownData:
      'The model was built or recalibrated on these same patients, so this is apparent performance, which is optimistic. Choose other patients.',
    sound: 'The model performed soundly on these patients.',
    biased:
      'This validation is biased and must be repeated. An earlier version of Auscult left out the rows censored before the horizon ({count}), so the observed risk below is too high.',
    selectedRemainder:
      'The model gave no risk to {count} rows, and the figures do not apply to such patients. “{class}” was recorded in {refusedPercent}% of them, against {analysedPercent}% of the rows analysed.',
    internal: 'As validated before',
    measures: 'All measures',
    firstRefusal: 'The first row not scored is row {row}, for the reason below.',
    flow: {
      analysed: 'Rows analysed: {count} of {total}. Patients: {patients}.',
      noOutcome: 'Rows left out for having no usable outcome: {count}.',
      seenBefore:
        'Rows left out because the model was developed or recalibrated on these patients: {count}.',
      censored: 'Rows censored before the horizon, kept and allowed for by weighting: {count}.',
      notScored: 'Rows left out because the model could give them no risk: {count}.',
      withWarnings:
        'Rows scored with a warning, such as an imputed or out-of-range value: {count}.',
    },
  },
  overlap: {
    sameData:
      'The model was developed or recalibrated on these same patients, so they cannot validate it. Choose other patients.',
    tooFewNew:
      'The model was developed or recalibrated on {seenCount} of these rows. The new patients that remain ({newCount}) are too few. Choose other patients.',
    inseparable:
      'This dataset holds patients that the model was developed or recalibrated on, and the predictors are too coarse to tell which. Remove them, or keep the patient column in both datasets.',
    estimated:
      'An estimated {percent}% of these patients were used to develop or recalibrate the model. The model file cannot tell which. Remove them, or import the model’s original dataset so that they can be left out.',
    sketchOnly:
      'No overlap with the model’s own patients was found. Its original dataset is not in this workspace, so a small overlap would be missed.',
    unchecked:
      'Overlap with the model’s own patients could not be ruled out from the values. Make sure that these are other patients.',
  },
  columns: {
    title: 'Check units and codes',
    unit: '“{column}” does not seem to be in the unit of the development data.',
    mixedUnits:
      'Many values of “{column}” lie far outside the development range. If the column mixes units, correct the file.',
    codes: '“{column}” does not use the codes of the development data.',
    swapped:
      'The two codes of “{column}” may be swapped: the rarer one in the development data is the commoner one here.',
    reversed:
      'The two codes of “{column}” may be swapped: its association with the outcome is the reverse of the model’s.',
    shortFollowUp:
      'No follow-up in “{column}” reaches the model’s horizon. It is in another unit of time, or too short to validate this model.',
    timeUnit:
      '“{column}” may be in another unit of time: the risk by the horizon is far from that in the development data.',
    resolved: '“{column}” now agrees with the development data.',
    range: '{min} to {max}, median {median}',
    horizon: 'Horizon {time}, in the unit of “{followUp}”',
    converted: 'After conversion',
    column: 'Column for “{name}”',
    factor: 'Multiply by',
    offset: 'Then add',
    suggestion: 'Use the usual conversion: {formula}',
    code: '{code} here (rows: {count}) is the model’s',
    confirm: 'I have checked: the unit and codes are the same, and the patients differ',
  },
  populations: {
    riskByHorizon: 'Risk by the horizon, allowing for censoring',
    title: 'How the two populations differ',
    hint: 'The outcome, then the predictors (mean ± SD), the most different first. A large difference may also mean another unit or definition.',
    development: 'Development',
    external: 'This dataset',
    difference: 'Standardised difference',
    differenceHelp:
      'The difference between the two means or proportions, in standard deviations. Below 0.1 is negligible, and above 0.5 large.',
    missingBefore: 'Missing in development',
    missingAfter: 'Missing here',
  },
  recalibration: {
    title: 'Recalibrate for this population',
    hint: 'If the risks run too high or too low here, save a corrected copy as a new model. It keeps the predictors and the threshold, and this model stays as it is.',
    methods: {
      intercept: 'Intercept only',
      'intercept-slope': 'Intercept and slope',
    },
    advice: {
      intercept:
        'Moves all risks up or down to match how common the outcome is here. The safer choice with few patients.',
      'intercept-slope':
        'Also corrects risks that are too extreme or too cautious. Choose it when the calibration slope is far from 1 and there are about 100 events or more.',
    },
    action: 'Save as a new model',
    childName: '{name}, recalibrated on {dataset}',
  },
  errors: {
    thresholdNeedsTwoClasses: 'Only a model of two classes has a threshold.',
    needsConsent: 'This model holds patients’ rows, and is exported only with your consent.',
    unmappedOutcomes: 'Say which of the model’s classes these outcomes stand for: {levels}.',
    needsFollowUp:
      'The model predicts the event by the time “{followUp}” reaches {time}. Choose the column that holds the follow-up time.',
    oneClass:
      'Of {known} rows with an outcome, {scored} could be scored, and they do not hold two different outcomes. Check how the outcomes and levels are matched.',
    followUpTooShort:
      'Follow-up is too short for the model’s horizon of {horizon}: event-free patients followed that long number {count}, and at least {minimum} are needed. The longest follow-up is {maxTime}. Check its unit, or choose a dataset with longer follow-up.',
    tooManyNotScored:
      'The model can give no risk to {count} of {total} rows, and the rest would be a biased sample. The first is row {row}, where “{name}” is “{value}”. Match or correct such values.',
    tooManyIncomplete:
      'The model can give no risk to {count} of {total} rows, and the rest would be a biased sample. The first is row {row}. Check that the predictors are filled in.',
    tooFewToRecalibrate:
      'Recalibration needs at least {limit} patients of every class, and “{class}” has fewer.',
    noSlope:
      'In this dataset higher risks do not go with the outcome, so recalibration cannot correct the model. Check how the outcomes are matched.',
  },
}
