export default {
  predictor: 'Predictor',
  reference: 'Reference',
  estimate: 'Coefficient',
  standardError: 'SE',
  p: 'P',
  degreesOfFreedom: 'df',
  equation: {
    hazard:
      'Change in the log hazard for one unit of each term after preprocessing, the most influential first. They describe the prediction, not causes.',
    value:
      'Change in the predicted value for one unit of each term after preprocessing, the most influential first. They describe the prediction, not causes.',
    sizeHelp: 'The size of the coefficient for one standard deviation of the term.',
  },
  competing: {
    title: 'Cause-specific model of the competing events',
    hint: 'For one unit of each term after preprocessing. The absolute risk depends on both this hazard and that of the event of interest.',
  },
  table: {
    title: 'Univariable and multivariable regression',
    models: {
      odds: 'Logistic regression. OR, odds ratio.',
      hazard: 'Cox regression. HR, hazard ratio.',
      causeSpecific: 'Cause-specific Cox regression. HR, hazard ratio.',
      subdistribution: 'Fine-Gray regression. sHR, subdistribution hazard ratio.',
      difference: 'Linear regression. β, mean difference.',
    },
    measures: {
      odds: 'OR',
      hazard: 'HR',
      causeSpecific: 'HR',
      subdistribution: 'sHR',
      difference: 'β',
    },
    multinomial: 'Each class is compared with “{class}”.',
    univariable: 'Univariable {name} (95%\u00a0CI)',
    multivariable: 'Multivariable {name} (95%\u00a0CI)',
    completeCase: 'Complete-case {name} (95%\u00a0CI)',
    change: '{name}, {change}',
    tooFewEvents:
      'Adjusted ratios cannot be estimated: there are more terms ({termCount}) than events or cases of the rarest outcome ({eventCount}). Use fewer predictors to obtain them.',
    separatedJointly:
      'Adjusted ratios cannot be estimated: together the predictors separate the outcome completely, so most ratios would be zero or infinite. Use fewer predictors to obtain them.',
    multivariableModel:
      'The multivariable regression is unpenalised, and has the predictors of the final model.',
    completeRows:
      'The complete-case analysis repeats the multivariable regression on the rows without a missing value ({rows}).',
    interactions:
      'The multivariable effect of a predictor in an interaction applies where the other is 0 or at its reference level.',
    strata: 'It is stratified by “{column}”.',
    inflation: 'VIF, variance inflation factor; above 5 it suggests collinearity.',
  },
  imputed:
    'Missing values were multiply imputed by chained equations, with the outcome, and the estimates of {count} imputations were pooled by Rubin’s rules; so they can differ from the prediction equation.',
  intervals: {
    wald: 'Confidence intervals and P values are Wald’s.',
    exact: 'Confidence intervals and P values are from the t distribution.',
    'cluster-robust': 'Standard errors are cluster-robust, because patients have several rows.',
    'censoring-weighted':
      'Standard errors are robust (sandwich), to allow for the censoring weights and for any repeated patients.',
  },
  conditional:
    'The predictors were selected on the same rows, so the adjusted intervals and P values are conditional on that selection and overstate the evidence.',
  separatedBy:
    'The maximum-likelihood estimate for {terms} was infinite, so Firth’s correction was applied.',
  profiled: 'Interval and P value from the profile penalised likelihood.',
  frequency: 'Selected in',
  frequencyHelp: 'The proportion of validation splits in which this predictor was selected.',
  hazards: {
    title: 'Test of proportional hazards',
    hint: 'Schoenfeld residual test against Kaplan-Meier time. A small P value suggests that a predictor’s effect changes over time.',
    global: 'Global',
    notRejected: 'The global test found no departure from proportional hazards (P{p}).',
    rejected: 'The global test suggests that the hazards are not proportional (P{p}).',
    violations:
      'P was below 0.05 for {terms}; such a hazard ratio is an average over follow-up, so check calibration at each horizon.',
  },
  terms: {
    title: 'Forced-in predictors and interactions',
    forced: 'Forced in',
    forcedHint: 'No selection drops these predictors, and the elastic net does not shrink them.',
    interactions: 'Interactions',
    interactionsHint:
      'Choose two predictors to add their product; both are then forced in. A model with interactions has no nomogram or points score.',
  },
  steps: {
    title: 'Units of odds and hazard ratios',
    predictors: 'Predictors with a step of their own',
    hint: 'Report an effect per 10 years of age, say, in place of per year. The model does not change.',
    size: '{name}: per increase of',
  },
  errors: {
    notAPredictor:
      '“{column}” is forced in, part of an interaction or used as strata, but it is not one of this candidate’s predictors. Make it a predictor, or edit the candidate.',
    noInteractions:
      'Interactions can be added only to logistic, linear, Cox, Fine-Gray, elastic-net and additive regression. Remove them from this candidate, or choose one of those models.',
    selfInteraction:
      '“{column}” cannot interact with itself. For a curved effect, give it a spline in the preprocessing step.',
    tooManyProducts:
      'The interactions make {count} product terms, and the limit is {limit}. Merge levels, or remove an interaction.',
  },
  tests: {
    statistic: 'Likelihood ratio χ²',
    univariable: 'Univariable tests',
    univariableHint:
      'Each predictor alone, on all analysed rows; the lowest P values first, up to {limit}. Any competing events are allowed for by Fine-Gray regression.',
    stepwise: 'Steps of the stepwise selection',
    stepwiseHint: 'On all analysed rows. Validation repeats the whole selection in every split.',
    noSteps: 'On all analysed rows, stepwise selection neither added nor removed a predictor.',
    step: 'Step',
    action: 'Action',
    add: 'Entered',
    remove: 'Removed',
  },
  lasso: {
    title: 'Lasso cross-validation',
    hint: 'Held-out loss with its standard error. The lowest is at λ.min = {min} (terms: {minCount}); the largest λ within one standard error of it is λ.1se = {oneError} (terms: {oneErrorCount}).',
    loss: 'Cross-validated loss',
    pathTitle: 'Lasso coefficient path',
    pathHint:
      'How the leading coefficients shrink as the penalty grows. The vertical lines are λ.min (left) and λ.1se (right).',
  },
}
