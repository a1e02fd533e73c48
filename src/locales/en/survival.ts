export default {
  atRisk: 'Number at risk',
  atRiskIn: 'Number at risk: {group}',
  time: 'Follow-up time',
  timeIn: 'Follow-up time ({unit})',
  units: { days: 'days', weeks: 'weeks', months: 'months', years: 'years' },
  eventFree: 'Event-free probability',
  incidence: 'Cumulative incidence',
  tab: 'Survival',
  horizon: 'Horizon',
  primaryOnly: 'Primary horizon only',
  classes: { noEvent: 'No event', event: 'Event' },
  atHorizon: '{title} at {horizon}',
  headline:
    'The C-index covers all of follow-up; the other figures are at the primary horizon, {horizon}.',
  measuresHint:
    'With 95% intervals. Classifiers, and measures that need a threshold, are shown at the primary horizon only.',
  candidateDone: '{name}: C-index {cIndex}, AUC {auc} at the primary horizon',
  otherHorizonsDisagree:
    'Other horizons at which predicted and observed risks disagree: {count}. See the calibration at each horizon.',
  followUp: {
    events: 'Events: {events}.',
    competing: 'Competing events: {competing}.',
    median: 'Median follow-up was {median} (reverse Kaplan-Meier).',
    personYears: 'Total follow-up was {total} person-years.',
    personTime: 'Total follow-up was {total}, in the unit of the follow-up time.',
  },
  horizons: {
    table: 'Performance at each horizon: {name}',
    tableHint: 'With 95% intervals, weighted for censoring.',
    corrected: 'The measures are corrected for optimism.',
    events: 'Events',
    observed: 'Observed risk',
    roc: 'Time-dependent ROC curves: {name}',
    calibration: 'Calibration at each horizon: {name}',
    calibrationHint:
      'Smoothed curves, weighted for censoring. On the diagonal, predicted and observed risks agree.',
  },
  riskGroups: {
    kaplanMeier: 'Kaplan-Meier curves by risk group: {name}',
    aalenJohansen: 'Cumulative incidence by risk group: {name}',
    hint: 'Test patients, grouped by the tertiles of predicted risk in the training rows, with 95% confidence bands.',
    none: 'There are no risk groups: the predicted risks hardly differ, or the patients are too few.',
    names: { low: 'Low risk', intermediate: 'Intermediate risk', high: 'High risk' },
    tests: { logRank: 'Log-rank test', gray: 'Gray’s test' },
    result: '{test}: χ² = {chiSquare}, df = {degrees}, P\u00a0{p}.',
    correctedResult:
      '{test}, corrected for overlapping training sets: χ² = {chiSquare}, df = {degrees}, P\u00a0{p}.',
    table: 'Predicted and observed risk at {horizon}, by risk group',
    tableHint:
      'The groups divide at predicted risks of about {low} and {high}. Events are those of all of follow-up.',
    group: 'Risk group',
    events: 'Events',
    predicted: 'Mean predicted risk',
    observed: 'Observed risk (95% CI)',
  },
  report: {
    outcome: 'The outcome was the time to {name}.',
    timeColumn: 'Follow-up time was given by “{followUp}”.',
    dateColumns: 'Follow-up ran from “{start}” to “{followUp}”.',
    competing: 'Competing events were {levels}.',
    horizon: 'Risk was predicted at {horizon}.',
    horizons: 'Risk was predicted at {horizons}; the primary horizon was {horizon}.',
    kaplanMeier:
      'Patients without the event were censored at their last contact, and observed risks are Kaplan-Meier estimates.',
    aalenJohansen:
      'Patients with neither the event nor a competing event were censored at their last contact, and observed risks are Aalen-Johansen cumulative incidences.',
    classifiers:
      'Classifiers ({candidates}) predicted the primary horizon only, and were fitted with inverse probability of censoring weights estimated within each training set.',
    scaling:
      'The scores of {candidates} were turned into risks by a Cox model with the score as its one predictor, fitted to held-out scores within the training rows.',
    harrell: 'Harrell’s C-index measured discrimination over all of follow-up.',
    uno: 'Uno’s censoring-weighted C was measured up to each horizon.',
    wolbers: 'In both, a patient with a competing event counted as never having the event.',
    weighted:
      'These measures were weighted by the inverse Kaplan-Meier probability of remaining uncensored among the tested patients.',
    scaledBrier: 'The Brier score was also scaled by that of a model with no predictor.',
    withinFolds: 'Concordance, too, compared only patients of the same test fold.',
    ranking:
      'Candidates were ranked by the AUC at the primary horizon, because the C-index can favour a model whose risks at that time are worse.',
    riskGroups:
      'Each test patient was assigned to one of three risk groups by the tertiles of the risks that the same fit gave its training rows; a patient tested more than once kept the first assignment.',
    logRank: 'The groups were compared by the log-rank test.',
    gray: 'The groups were compared by Gray’s test.',
    correctedTest:
      'Its statistic was divided by {factor}, the factor by which Nadeau and Bengio’s correction increases a variance.',
    firstRows:
      'The test used each patient’s first row, and the confidence bands allow for repeated patients.',
  },
  cohort: {
    all: 'All patients',
    kaplanMeier: 'Kaplan-Meier curve of the cohort',
    aalenJohansen: 'Cumulative incidence in the cohort',
    kaplanMeierHint: 'With its 95% confidence band. Dashed lines mark the horizons.',
    aalenJohansenHint:
      'The Aalen-Johansen estimate, which allows for competing events, with its 95% confidence band. Dashed lines mark the horizons.',
  },
}
