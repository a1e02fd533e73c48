export default {
  predictor: 'Predictor',
  value: 'Value',
  class: 'Class',
  event: '“{outcome} = {class}”',
  byHorizon: '{event} by {followUp} = {time}',
  byTime: '{event} by {time}',
  atHorizon: '{name} by {time}',
  missing: 'missing',
  recorded: 'recorded',
  anyValue: 'any value',
  band: '{from} to < {below}',
  lowest: 'Lowest of the splits',
  highest: 'Highest of the splits',
  noPredictors: 'The final model kept no predictor, so it gives everyone the same risk.',
  views: {
    label: 'What to show of the model',
    predictors: 'What matters',
    nomogram: 'Nomogram',
    score: 'Points score',
    equation: 'Equation',
    notRegression:
      'Only regression models have an equation, ratios, a nomogram and a points score.',
  },
  equation: {
    title: 'The equation',
    hint: 'It gives the same risk as the app: any calibration, or shift to a stated prevalence, is already in the coefficients.',
    twoClasses:
      'L = the sum of coefficient × term over all rows\nRisk of {event} = 1 / (1 + exp(−L))',
    survival:
      'L = the sum of coefficient × term over all rows\nRisk of {event} by time t = 1 − S₀(t) ^ exp(L)',
    hazardOnly:
      'L = the sum of coefficient × term over all rows\nHazard of {event} = baseline hazard × exp(L)\nThe absolute risk has no closed form: use the app or the calculator.',
    measurement:
      'Predicted {outcome} = the sum of coefficient × term over all rows\n95% prediction interval: from predicted {low} to predicted {high}',
    severalClasses:
      'S of a class = the sum of its coefficient × term over all rows\nRisk of a class = exp(its S) / the sum of exp(S) over all classes',
    notation:
      'In a term, x is the value of that row’s predictor, in the units of the data. A condition in [ ] counts 1 if it holds and 0 if not; NA means missing. Levels that are not listed add nothing.',
    intercept: '(Intercept)',
    term: 'Term',
    coefficient: 'Coefficient',
  },
  baseline: {
    title: 'Baseline survival',
    hint: 'S₀(t) is the probability of remaining event-free for a patient whose L is 0.',
    competingHint: 'S₀(t) is 1 minus the cumulative incidence for a patient whose L is 0.',
    time: 'Time t',
    survival: 'S₀(t)',
  },
  measures: {
    odds: {
      name: 'Odds ratio',
      plural: 'Odds ratios',
      description:
        'How the odds of {event} are multiplied, with the other predictors held fixed. Above 1, the risk is higher.',
    },
    hazard: {
      name: 'Hazard ratio',
      plural: 'Hazard ratios',
      description:
        'How the hazard of {event} is multiplied, with the other predictors held fixed. Above 1, the risk is higher.',
    },
    causeSpecific: {
      name: 'Cause-specific hazard ratio',
      plural: 'Cause-specific hazard ratios',
      description:
        'How the hazard of {event} is multiplied among patients who have had neither it nor a competing event, with the other predictors held fixed.',
    },
    subdistribution: {
      name: 'Subdistribution hazard ratio',
      plural: 'Subdistribution hazard ratios',
      description:
        'How the subdistribution hazard of {event} is multiplied, with the other predictors held fixed. Above 1, the cumulative incidence is higher.',
    },
    difference: {
      name: 'Mean difference',
      plural: 'Mean differences',
      description:
        'How much the predicted {outcome} changes, with the other predictors held fixed.',
    },
  },
  imputation: {
    title: 'When a value is missing',
    hint: 'Use this value in its place, in the equation, the nomogram and the points score. A term for “missing” counts as well.',
    value: 'Value to use',
    codes: 'Also counted as missing',
    fromOthers: 'Estimated from the other predictors: use the app',
  },
  odds: {
    tableTitle: '{name}: table',
    severalClasses:
      'How the odds of each class against “{reference}” are multiplied, with the other predictors held fixed.',
    largest: 'The {count} largest effects are drawn.',
    tableHint:
      'They describe associations in this model, not causes. An effect per unit depends on the unit, so its size does not rank the predictors. A predictor with no effect is not listed.',
    splines:
      'A predictor with a spline has no single effect: two values are compared with its median.',
    withInterval: '{name} (95% CI)',
    axis: '{name} (log scale)',
    change: 'Comparison',
    against: '{to} vs {from}',
    perUnit: 'per increase of {size}',
    perDoubling: 'per doubling',
    perShiftedDoubling: 'per doubling of (value + {shift})',
    within: '{step}, from {low} to {high}',
    intervals: {
      wald: 'Lines are 95% Wald confidence intervals.',
      'cluster-robust':
        'Lines are 95% confidence intervals that allow for several rows from one patient.',
      'censoring-weighted':
        'Lines are robust (sandwich) 95% confidence intervals, which allow for the censoring weights and for several rows from one patient.',
      posterior: 'Lines are 95% Bayesian intervals of the penalised fit, as mgcv gives them.',
      bootstrap:
        'Lines are 95% intervals from bootstrap standard errors at the chosen penalty. They describe the shrunken effects, which lie nearer to no effect than the true ones.',
      unknown: 'There are no confidence intervals: they cannot be worked out for this fit.',
    },
  },
  curves: {
    title: 'Effect of {name}',
    description: 'Relative to the median of {reference}, with the other predictors held fixed.',
    withBand:
      'Relative to the median of {reference}, with the other predictors held fixed. The band is the 95% interval.',
  },
  nomogram: {
    title: 'Nomogram',
    description:
      'Find each of the patient’s values and read its points on the top scale. Add them up, find the total, and read {output} below it. Each scale covers the values in the development data. For a missing value, read the one under “When a value is missing”, and add any points for “missing”.',
    turns:
      'A predictor whose effect turns back has several lines: use the one that holds the value.',
    points: 'Points',
    total: 'Total points',
    risk: 'Risk',
    riskBy: 'Risk by {time}',
    prediction: 'Predicted value',
    outputs: {
      risk: 'the risk of {event}',
      horizons: 'the risk of {event} by each time',
      value: 'the predicted {outcome}',
    },
  },
  obstacles: {
    title: 'Nomogram and points score',
    severalClasses: 'A nomogram and a points score need an outcome with two classes.',
    severalBaselines:
      'A stratified or cause-specific Cox model has several baseline hazards, so one total of points cannot give its risk. Fine-Gray regression and unstratified Cox regression have a nomogram.',
    noPredictors: 'The model kept no predictor, so there is no nomogram or points score.',
    tooMany:
      'This model is too large for a nomogram or a points score, which hold up to {scales} scales of up to {levels} levels each. Add feature selection, or choose fewer predictors.',
  },
  score: {
    title: 'Points score',
    hint: 'Add the points for each predictor, then look up the risk of {event}. A predictor that is not listed scores 0. For a missing value, score the one under “When a value is missing”, and add any points for “missing”. These are not the nomogram’s points.',
    riskTable: 'Risk by total points',
    lossTitle: 'Accuracy lost by rounding',
    lossHint:
      'These are apparent figures, from the rows that the model and the score were built on. They show what banding and rounding cost, and are not validated performance.',
    differences:
      'The score’s risk differs from the exact model’s by {mean} percentage points on average, and by {largest} at most.',
    measure: 'Measure',
    auc: 'AUC (higher is better)',
    brier: 'Brier score (lower is better)',
    exact: 'Exact model',
    score: 'Points score',
    change: 'Change',
  },
  analysis: {
    progress: 'Progress of the calculation',
    start: 'Calculate',
    cancel: 'Cancel',
  },
  importance: {
    title: 'Permutation importance',
    hint: 'How much the AUC falls when one predictor’s values are shuffled among patients that the model has not seen. The model is fitted again on the validation splits, which takes up to as long as its run did.',
    description:
      'The fall in AUC when a predictor is shuffled among test rows: the mean, and the lowest to the highest of the splits (splits used: {splits}). Correlated predictors stand in for each other, so each may look unimportant.',
    screened:
      'In each split only the {count} predictors that contribute most on its training rows were shuffled; the others count as 0.',
    axis: 'Fall in AUC',
    flat: 'No predictor that was shuffled changed the AUC of the test rows. This happens when many predictors carry the same information, or when the test rows are few. See the contributions instead.',
    noSplit:
      'No validation split has test rows of two classes, so no AUC can be measured. Run the study with cross-validation.',
  },
  top: 'The first {count} are drawn.',
  contributions: {
    title: 'SHAP values: contributions to the risk',
    hint: 'How far each predictor raises or lowers the risk, patient by patient.',
    description:
      'Each dot is one of {rows} development rows, placed by how far the predictor moves its risk of “{class}” from the baseline of {baseline}. The mean size is on the right.',
    sampled: 'For this kind of model the contributions are estimated by sampling.',
    axis: 'SHAP value: change in risk (percentage points)',
  },
  dependence: {
    title: 'Partial dependence on {predictor}',
    choose: 'See how the risk changes with',
    hint: 'How the mean risk changes with one predictor.',
    description:
      'The mean risk of “{class}” if {rows} development rows all had this value, and kept their other values. It shows what the model does, not what a treatment would do, and can mislead where predictors are strongly related.',
    axis: 'Mean risk',
  },
}
