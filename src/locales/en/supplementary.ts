export default {
  title: 'Hosmer–Lemeshow test, NRI and IDI',
  test: 'On held-out predictions, the Hosmer–Lemeshow test gave χ² = {statistic} (df = {groups}, one per risk group; {pValue}).',
  medianRepeat: 'This is the validation repeat with the median P value.',
  testLimits:
    'The test depends on the grouping, misses poor calibration in small samples and rejects trivial errors in large ones, so a large P value does not show good calibration; the calibration curve is more informative.',
  violations: {
    censoring:
      'The Hosmer–Lemeshow test does not apply, because some patients were censored before the horizon. The calibration curve and slope account for censoring.',
    caseControl:
      'The Hosmer–Lemeshow test does not apply, because the case-control sample is weighted to a stated prevalence. The calibration curve and slope account for those weights.',
    repeatedPatients:
      'The Hosmer–Lemeshow test does not apply, because some patients have several rows. The intervals of the calibration measures account for that.',
  },
  needsBaseline:
    'NRI and IDI compare a model with current practice. Mark one candidate as current practice, run the study, and view another candidate.',
  method:
    'The net reclassification improvement (NRI) and integrated discrimination improvement (IDI) were computed on held-out predictions, with the same row weights and patient resamples as the other measures.',
  table: 'Reclassification by “{name}” against current practice (“{baseline}”)',
  tableHint:
    'Positive values favour the model: risks move up in patients with the event, and down in those without it.',
  columns: { events: 'Events', nonEvents: 'Non-events', total: 'Total' },
  indexes: {
    thresholdNri: 'NRI at a risk of {threshold}',
    continuousNri: 'Category-free NRI',
    idi: 'IDI',
  },
  limits: {
    thresholdNri:
      'The NRI depends on the threshold, here that of current practice. Its total is not a proportion of patients; net benefit is the better guide to clinical value.',
    continuousNri:
      'The category-free NRI counts any change in risk, however small, and can favour a miscalibrated model or a useless predictor.',
    idi: 'The IDI depends on the event rate, and overconfident risks can inflate it.',
  },
}
