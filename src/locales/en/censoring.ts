export default {
  groups: {
    event: 'Event by the horizon',
    noEvent: 'No event by the horizon',
    censored: 'Censored before the horizon',
    eventWithRisk: 'Event by the horizon (cumulative incidence {risk})',
  },
  counts:
    'Events by the horizon: {events}. No event: {nonEvents}. Censored before it: {censored}. Cumulative incidence, allowing for censoring: {risk}.',
  needsCohort: 'With censored patients, the rows must be a cohort.',
  sampleSize: 'Patients censored before the horizon are not counted.',

  overstatedRun:
    'This run overstates risk and must be refitted. An earlier version of Auscult left out the rows censored before the horizon ({count}) but kept every early event, so its risks are too high and its calibration figures cannot show it. Do not use its models; run the study again.',
  report: {
    horizon:
      'An event counted only if “{followUp}” was at most {time}; a later event counted as no event.',
    noneCensored: 'No row was censored before that time.',
    weights:
      'Rows censored before that time ({count}) were handled by inverse probability of censoring weighting.',
    fits: 'Rows of known status were weighted by the inverse of the Kaplan-Meier probability of remaining uncensored, estimated within each training set, in model fitting, tuning, calibration and the choice of threshold.',
    selection:
      'Lasso and forest selectors used the same weights; other selectors ranked predictors on the rows of known status without weights.',
    kaplanMeier: 'The Kaplan-Meier risk at the horizon was {risk}.',
    aalenJohansen:
      'Competing events counted as no event, and the Aalen-Johansen cumulative incidence at the horizon was {risk}.',
    limitation:
      'Rows censored before the horizon: {count} ({proportion}). The weights assume that censoring is unrelated to the predictors and to prognosis. If sicker patients were lost more often, risks are too low.',
  },
}
