import characteristics from './report/characteristics'
import checklist from './report/checklist'
import methods from './report/methods'
import prose from './report/prose'

export default {
  notice:
    'The model is intended for research and decision support; it is not a certified medical device and does not replace clinical judgement.',
  footer: 'For research and decision support. Not a certified medical device.',
  others: '{count} more',
  comma: ', ',
  stop: '.',
  parts: { results: 'Results', supplement: 'Supplementary material' },
  sections: {
    summary: 'Abstract',
    introduction: 'Introduction',
    methods: 'Methods',
    participants: 'Participants',
    splitBaseline: 'Training and test sets',
    baseline: 'Baseline characteristics',
    comparison: 'Comparison of candidate models',
    final: 'Final model',
    performance: 'Model performance',
    riskGroups: 'Risk groups',
    riskBands: 'Risk bands',
    external: 'External validation',
    subgroups: 'Subgroups',
    shap: 'Model explanation by SHAP',
    discussion: 'Discussion',
    declarations: 'Declarations',
    references: 'References',
    equation: 'Model equation',
    candidates: 'Candidate models',
    modelDetails: 'Further details of the model',
    selection: 'Selection of predictors',
    imbalance: 'Class imbalance',
    sites: 'Performance across sites',
    supplementaryStatistics: 'Hosmer–Lemeshow test and reclassification',
    furtherPerformance: 'Further results',
    instability: 'Stability of the predictions',
    externalDetails: 'Further external results',
    dataChecks: 'Notes on the data and the fits',
    checklist: 'TRIPOD+AI checklist',
    reproduction: 'Reproducing the analysis',
  },
  discussion: {
    findings: 'Principal findings',
    limitations: 'Limitations',
    implications: 'Implications',
  },
  summary: { validation: 'Validation' },
  flow: { none: 'None excluded', count: 'n = {count}' },
  checks: { more: 'Further findings are listed in the results.' },
  selection: {
    own: 'Selection was repeated in every training set. The rankings are those of “{name}” on all rows.',
    other:
      'The reported candidate has no selection step. This section is about “{name}”, the best of those that have one.',
  },
  imbalance: {
    own: '“{name}” rebalanced its training rows only; test rows were left as they were.',
    other:
      'The reported candidate does not rebalance. This section is about “{name}”, the best of those that do.',
  },
  final: {
    threshold: 'Its classification threshold was a risk of {threshold}.',

    withheld:
      'To protect privacy, this report and the exported model omit the levels of {names} that fewer than {count} patients had. They give no risk for a patient with such a level.',
    longEquation:
      'Its equation has {count} terms, too many to print. It is whole in the model file, and Auscult exports it as a table.',
    someOdds: 'The {shown} largest of {total} effects are shown.',
    noEquation:
      'The model has no closed-form equation; predictions are obtained from its model file.',
  },
  limitations: {
    internal:
      'Validation was internal only, and performance may be lower in other hospitals, periods or populations.',
    sites:
      'Validation held out sites of this one dataset, and the intervals leave out the variation between sites. Performance elsewhere may differ.',
    date: 'Validation was on later patients from the same source, with a model built on the earlier ones only. Performance elsewhere may differ.',
    recipe:
      'The internal estimates describe the modelling procedure rather than the final model itself, and their intervals are approximate.',
    oneSplit:
      'The estimates come from a single random split, and another split would give somewhat different values.',
    picked:
      'The model was selected from {count} candidates on the same test data, so its internal estimates may be optimistic.',
    failures: 'Candidates that could not be fitted, and so were not compared: {count}.',
    imputed:
      'The model used single imputation for the {share} of patients with a missing predictor, so the intervals of its performance do not reflect the uncertainty of imputation.',
    incomplete:
      'Records with a missing value (n = {count}) were excluded, which may have introduced selection bias.',
    censored:
      'Rows left out because follow-up ended before the horizon: {count}. Leaving out only those without the event overstates the risk; no time-to-event model was fitted.',
    followUp: 'Follow-up was incomplete, so some outcomes may have been missed.',
    caseControl:
      'Absolute risks, predictive values and net benefit rest on the stated prevalence of {share}.',
    moment:
      'The moment of prediction was not specified, and any predictor recorded after it would inflate performance.',
    independent:
      'Each record was assumed to be a different patient; undetected repeated records would inflate performance.',
    fairness: 'Performance was not examined in subgroups such as sex or age.',
    noBaseline: 'The model was not compared with an existing score or with current practice.',
    notCausal:
      'The associations in the model are predictive and should not be interpreted causally.',
  },
  reproduction: {
    file: 'Data file',
    hash: 'Data hash (SHA-256)',
    hashHint:
      'The hash is of the table as it was read, and so does not depend on the file’s format.',
    seed: 'Seed',
    version: 'Auscult version',
    date: 'Run on',
    study: 'Study file',
    shortened:
      'Very long lines, and steps that concern particular patients, are not shown in full. Export the study from Auscult for the whole file.',
    how: 'Save this as study.json beside the data file, and open it in Auscult or give it to “auscult run”.',
  },
  characteristics,
  prose,
  methods,
  checklist,
}
