export default {
  title: 'Risk bands',
  tableTitle: 'Observed event rate by risk band',
  names: { low: 'Low risk', intermediate: 'Intermediate risk', high: 'High risk' },
  ranges: { low: 'Below {below}', intermediate: '{from} to below {below}', high: '{from} or more' },
  columns: {
    label: 'Risk band',
    range: 'Predicted risk',
    proportion: 'Share of patients',
    predicted: 'Mean predicted risk',
    observed: 'Observed rate (95% CI)',
    advice: 'Advice',
  },
  notEstimable: 'Not estimable',
  observedHere: 'In validation, the event rate in this band was {rate}.',
  source: {
    development: 'In the test patients of the internal validation.',
    cohort: 'In the patients of “{dataset}”.',
    postHoc:
      '{source} The cut-offs were chosen after this validation, so the rates may be optimistic.',
    none: 'The event rates of these bands have not been measured. An external validation measures them.',
  },
  method:
    'Test patients were assigned to bands by their predicted risk, and repeats were pooled. Intervals are Wilson’s, at the effective number of patients. No rate is given for a band with fewer than 5 patients of known outcome.',
  censoring:
    'The observed rate is the Kaplan–Meier risk within the band at the primary horizon, or the Aalen–Johansen risk where there are competing events.',
  edit: {
    hint: 'The bands and their advice appear in the patient form, scored files, the calculator and the report.',
    unsavedHint:
      'This model has no bands yet. Set each cut-off at the risk where your management changes; the values below are only a starting point.',
    from: '{band}: from a risk of',
    atLeast: '≥',
    advice: '{band}: advice',
    adviceHint: 'What to do for a patient in this band',
    hasIntermediate: 'Include an intermediate band',
    save: 'Save bands',
    saved: 'The risk bands are saved with the model.',
    remove: 'Remove bands',
    removeText: 'The cut-offs and advice are removed from this model. Exported files keep theirs.',
    open: 'Define risk bands',
    inStudy: 'Prespecify risk bands, with advice for each',
    kept: 'The risk bands were kept: check that they suit this event.',
  },
  threshold: {
    question: 'How many false alarms is one missed event worth?',
    questionHint:
      'If you would accept 9 needless interventions to avoid missing one event, enter 9: patients are then flagged from a risk of 10%.',
    standIn:
      'No clinical threshold was chosen, so the prevalence stands in for one. It only marks a risk above average, and does not say when to act.',
    missIsWorse: 'This threshold treats a missed event as {ratio} times as bad as a false alarm.',
    alarmIsWorse: 'This threshold treats a false alarm as {ratio} times as bad as a missed event.',
  },
}
