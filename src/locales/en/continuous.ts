export default {
  verdict: {
    noVariation: 'R² could not be measured, because all tested patients had the same value.',
    chance:
      'The model is not shown to do better than predicting the mean for everybody: R² {value} (95% CI {low} to {high}).',
    weak: 'The model explains little of the variation between patients: R² {value} (95% CI {low} to {high}).',
    moderate:
      'The model explains a moderate part of the variation between patients: R² {value} (95% CI {low} to {high}).',
    strong:
      'The model explains most of the variation between patients: R² {value} (95% CI {low} to {high}).',
    nearPerfect:
      'The predictions are almost perfect: R² {value} (95% CI {low} to {high}). Check that the outcome is not calculated from the predictors.',
    calibrated:
      'Predicted and observed values agree on average: calibration slope {value} (95% CI {low} to {high}).',
    calibrationUncertain:
      'Calibration is uncertain: calibration slope {value} (95% CI {low} to {high}).',
    calibrationUnknown:
      'The calibration slope could not be measured, because the predictions are all alike.',
    noTrend:
      'Higher predictions did not go with higher observed values: calibration slope {value} (95% CI {low} to {high}).',
    tooExtreme:
      'Its predictions are too extreme, high ones too high and low ones too low: calibration slope {value} (95% CI {low} to {high}).',
    tooTimid:
      'Its predictions are too close to the mean, high ones too low and low ones too high: calibration slope {value} (95% CI {low} to {high}).',
    tooHigh:
      'Its predictions are too high overall: observed minus predicted averages {value} (95% CI {low} to {high}).',
    tooLow:
      'Its predictions are too low overall: observed minus predicted averages {value} (95% CI {low} to {high}).',
    curveDeparts:
      'Predicted and observed values disagree in part of their range: where it predicted about {predicted}, the observed mean was {observed}. See the calibration plot.',
    lowCoverage:
      'Its 95% prediction intervals are too narrow or misplaced: they held {value} of the observed values (95% CI {low} to {high}).',
    unevenCoverage:
      'Its 95% prediction intervals are too narrow for some patients: where it predicted about {predicted}, they held {coverage} of the observed values.',
    weakSubgroup: 'The RMSE is clearly larger where “{name}” is {levels}.',
  },
  audit: {
    valueGivesAway:
      '“{column}” alone almost determines the outcome: it may be the same quantity on another scale, or be derived from it. Leave it out unless it is known at the time of prediction.',
    missingnessGivesAway:
      'Whether “{column}” was recorded divides the outcome into high and low values almost perfectly. Leave it out unless it is known at the time of prediction.',
  },
  tab: 'Plots',
  candidateDone: '{name}: R² {r2}, RMSE {rmse}, MAE {mae}',
  measuresHint: 'With 95% intervals. Errors are in the units of the outcome.',
  units: 'RMSE and MAE are in the units of “{outcome}”.',
  interval:
    'At a typical prediction of {predicted}, the 95% prediction interval ran from about {low} to {high} around it.',
  intervalScale: 's = max({min}, {intercept} {slope} × predicted)',
  distribution:
    'The outcome had a mean of {mean} (SD {deviation}) and a median of {median} (quartiles {lower} to {upper}).',
  plots: {
    predicted: 'Predicted value',
    observed: 'Observed value',
    residual: 'Residual (observed − predicted)',
    bands: 'Median, with the middle 50% (dark) and 80% (light)',
    groupMeans: 'Group means',
    bounds: '95% prediction interval',
    proportion: 'Proportion of predictions',
    agreement: {
      title: 'Observed against predicted',
      hint: 'The spread of observed values in groups of patients with similar predictions from “{name}”. Narrow bands are better. For an outcome with a long upper tail, the median lies below the diagonal.',
    },
    calibration: {
      hint: 'The smoothed mean of the observed values; on the diagonal, predictions are right on average. Points are group means for “{name}”.',
    },
    residuals: {
      title: 'Residuals against predicted',
      hint: 'Bands that widen to one side show that errors are larger there. About 95% of the residuals should lie between the dashed lines.',
    },
    histogram: {
      title: 'Distribution of residuals',
      hint: 'Right of 0, the observed value was higher than predicted. The outer bars include the most extreme 1% on each side.',
    },
  },
  groups: {
    title: 'By predicted value: {name}',
    hint: 'Test rows in groups of about equal size, from the lowest predictions to the highest. Ideally the two means agree, and the coverage is 95% in every group.',
    group: 'Group',
    predicted: 'Mean predicted',
    observed: 'Mean observed',
    deviation: 'SD of residuals',
  },
  report: {
    outcome: 'The outcome was “{outcome}”, a continuous measurement.',
    interval:
      'A patient’s 95% prediction interval came from the 2.5th and 97.5th percentiles of held-out residuals within the training rows. Where their size clearly depended on the predicted value, they were first divided by their expected size, so that the width follows the prediction.',
    measures:
      'Accuracy was measured by the root mean squared error (RMSE), the mean absolute error (MAE) and R² (1 minus the mean squared error divided by the variance of the tested outcomes). Calibration was assessed by a smoothed curve, the slope of observed on predicted values and the mean residual, and the prediction intervals by the proportion of observed values that they held.',
    studentized: 'The intervals of the RMSE and the MAE came from the studentized bootstrap.',
    intervalWidth:
      'The width of a prediction interval depends only on the predicted value, so it may be too narrow for a patient who is unlike those studied.',
  },
}
