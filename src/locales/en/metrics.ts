export default {
  measures: {
    auc: {
      name: 'AUC',
      explanation:
        'The chance that a patient with the outcome is given a higher risk than one without: 0.5 is chance and 1 is perfect.',
    },
    cIndex: {
      name: 'C-index',
      explanation:
        'Harrell’s concordance over all of follow-up: the chance that, of two patients, the one whose event came first was given the higher risk. 0.5 is chance and 1 is perfect.',
    },
    unoC: {
      name: 'Uno’s C',
      explanation:
        'The C-index of the events up to the horizon, weighted so that it does not depend on how many patients were censored.',
    },
    scaledBrier: {
      name: 'Scaled Brier score',
      explanation:
        'How far the Brier score falls below that of giving everyone the overall risk: 0% is no gain and 100% is perfect.',
    },
    averagePrecision: {
      name: 'Average precision',
      explanation:
        'The area under the precision-recall curve; an uninformative model scores about the prevalence.',
    },
    accuracy: {
      name: 'Accuracy',
      explanation: 'The proportion of patients who are classified correctly.',
    },
    errorRate: {
      name: 'Error rate',
      explanation: 'The proportion of patients who are classified wrongly.',
    },
    macroPrecision: {
      name: 'Macro precision',
      explanation: 'How often a predicted class is right, averaged over the classes.',
    },
    macroRecall: {
      name: 'Macro recall',
      explanation: 'The proportion of each class that is found, averaged over the classes.',
    },
    macroF1: {
      name: 'Macro F1',
      explanation:
        'The F1 score averaged over the classes, so that a rare class counts as much as a common one.',
    },
    gMean: {
      name: 'G-mean',
      explanation:
        'The geometric mean of the proportions of each class that are found; it is low if any class is missed.',
    },
    mcc: {
      name: 'Matthews correlation',
      explanation:
        'The correlation between predicted and observed classes: 0 is chance and 1 is perfect.',
    },
    brier: {
      name: 'Brier score',
      explanation:
        'The mean squared difference between predicted risk and observed outcome; lower is better.',
    },
    logLoss: {
      name: 'Log loss',
      explanation: 'A penalty that grows steeply for confident wrong risks; lower is better.',
    },
    calibrationSlope: {
      name: 'Calibration slope',
      explanation: 'Ideally 1; below 1 the risks are too extreme, and above 1 too cautious.',
    },
    calibrationIntercept: {
      name: 'Calibration intercept',
      explanation: 'Ideally 0; below 0 the risks are too high overall, and above 0 too low.',
    },
    observedExpected: {
      name: 'Observed / expected',
      explanation:
        'The outcomes that occurred, divided by the number that the model expected; ideally 1.',
    },
    ici: {
      name: 'ICI',
      explanation:
        'Integrated calibration index: the mean distance between the calibration curve and the diagonal. At 0.02, risks are off by 2 percentage points on average. Chance alone raises it in a small sample.',
    },
    e90: {
      name: 'E90',
      explanation:
        'For 90% of patients, the calibration curve lies within this distance of the diagonal; ideally 0.',
    },
    sensitivity: {
      name: 'Sensitivity',
      explanation: 'Of patients with the outcome, the proportion classified as positive.',
    },
    specificity: {
      name: 'Specificity',
      explanation: 'Of patients without the outcome, the proportion classified as negative.',
    },
    ppv: {
      name: 'Positive predictive value',
      explanation: 'Of patients classified as positive, the proportion with the outcome.',
    },
    npv: {
      name: 'Negative predictive value',
      explanation: 'Of patients classified as negative, the proportion without the outcome.',
    },
    f1: {
      name: 'F1 score',
      explanation: 'The harmonic mean of sensitivity and positive predictive value.',
    },
    netBenefit: {
      name: 'Net benefit',
      explanation:
        'True positives per patient, less false positives weighed by the odds of the threshold.',
    },
    r2: {
      name: 'R²',
      explanation:
        'The proportion of the variation between patients that the predictions explain: 1 is perfect, 0 is no better than predicting the mean, and below 0 is worse.',
    },
    rmse: {
      name: 'RMSE',
      explanation:
        'Root mean squared error: the typical size of an error, in the outcome’s units. Large errors weigh more; lower is better.',
    },
    mae: {
      name: 'MAE',
      explanation:
        'Mean absolute error: the average distance between predicted and observed values, in the outcome’s units; lower is better.',
    },
    regressionSlope: {
      name: 'Calibration slope',
      explanation:
        'Ideally 1; below 1 the predictions are too extreme, and above 1 too close to the mean.',
    },
    regressionIntercept: {
      name: 'Calibration intercept',
      explanation:
        'The mean of observed minus predicted, in the outcome’s units. Ideally 0; below 0 the predictions are too high overall, and above 0 too low.',
    },
    intervalCoverage: {
      name: 'Interval coverage',
      explanation:
        'The proportion of observed values that lay within their 95% prediction interval; ideally 95%.',
    },
  },
  intervals: {
    delong: 'DeLong’s method',
    bootstrap: 'Percentile bootstrap over patients',
    studentized: 'Studentized bootstrap over patients',
    correctedT: 'Nadeau and Bengio’s corrected resampled t',
    correctedBootstrap: 'Bootstrap over patients, with Nadeau and Bengio’s variance correction',
    recentered:
      'Corrected for optimism; the standard error is that of the out-of-bag patients, with Nadeau and Bengio’s variance correction',
    stretched:
      'Percentile bootstrap over patients, made 20% wider because the splits share patients',
    widened: 'Widened to Wilson’s score interval, because the counts are small',
    optimism:
      'Bootstrap over patients, shifted for optimism and joined with the out-of-bag interval',
    curve:
      'Bootstrap over patients of the calibration curve of the test rows; the lower limit allows for sampling noise',
    selection: 'Bootstrap bias-corrected cross-validation',
  },
  undefined: {
    noEvents: 'No tested patient had this outcome.',
    oneOutcome: 'All tested patients had the same outcome.',
    noPairs: 'No test fold holds patients with and without this outcome. Use fewer folds.',
    noFollowUp: 'No tested patient was followed up to the horizon without the event.',
    noneFlagged: 'The model predicted this outcome for nobody.',
    allFlagged: 'The model predicted this outcome for everybody.',
    neverPredicted: 'One of the outcomes was never predicted.',
    noneExpected: 'The model gave everybody a risk of zero.',
    noFit:
      'The risks are all alike or separate the outcomes perfectly, so no calibration line can be fitted.',
    constantPrediction: 'The predictions are all alike, so no calibration line can be fitted.',
    noPredictionInterval: 'The predictions have no prediction interval.',
    mostRepeats: 'Most repeats had too few test patients to measure this.',
    noInterval: 'Resampling the patients never changed this figure, so it has no interval.',
  },
  errors: {
    thresholdNeedsBothClasses:
      'A threshold can be found only from patients with and without the outcome. Give it as a number, or add patients.',
  },
  notes: {
    withinSites:
      'The AUC compares patients of the same site only, since each site’s risks come from a different model. The curves and the other measures pool all sites.',
    pairsWithinSites:
      'The AUC and the ROC curve compare patients of the same site only, since each site’s risks come from a different model.',
    censoringWeights:
      'Measures, curves and the confusion matrix are weighted by the inverse probability of censoring, so that patients followed up to the horizon also represent those censored before it.',
    optimismNotTrusted:
      'This model overfits too much for an optimism correction to be trusted. Its figures come from the patients left out of each resample.',
  },
  recommendation: {
    lowestLoss:
      '“{name}” is recommended: its predictions for test patients were the most accurate (log loss {loss}).',
    clearlyBetter:
      '“{name}” is recommended: its predictions were clearly more accurate than those of “{best}”, the best model with an equation (log loss {loss} against {bestLoss}).',
    equation:
      '“{name}” is recommended: it has an equation, and “{best}” was not clearly more accurate (log loss {loss} against {bestLoss}).',
    fewerPredictors:
      '“{name}” is recommended: it needs at most half the predictors of “{best}”, and was as accurate (log loss {loss} against {bestLoss}).',
    // Only version 1 gave the remaining reasons.
    alone: '“{name}” is recommended: no other candidate matches its AUC.',
    best: 'The leading candidates do not differ significantly in AUC. “{name}” is recommended: it has the highest AUC, and none of them has fewer predictors.',
    simplest:
      '“{name}” is recommended: its AUC does not differ significantly from that of “{best}”, and it needs fewer predictors.',
    simplerFallShort:
      'The leading candidates do not differ significantly in AUC. “{name}” is recommended: those with fewer predictors are over 0.01 lower in AUC, or give clearly less accurate risks.',
    bestIsMiscalibrated:
      '“{name}” is recommended: its AUC does not differ significantly from that of “{best}”, whose risks are clearly less accurate.',
  },
  headlines: {
    good: 'The model performed soundly in this validation. Test it on patients from elsewhere before clinical use.',
    info: 'The model discriminates, but its risks are not shown to be accurate. Validate it on more patients before clinical use.',
    warning:
      'Read these results with caution: the points below limit how far the model can be trusted.',
    serious: 'Do not use this model for patients until the points below are resolved.',
  },
  verdict: {
    noDiscrimination:
      'The AUC could not be measured, because the test rows lack patients of differing outcomes.',
    chance:
      'The model is not shown to do better than chance: AUC {value} (95% CI {low} to {high}).',
    weak: 'Discrimination is poor: AUC {value} (95% CI {low} to {high}).',
    moderate: 'Discrimination is moderate: AUC {value} (95% CI {low} to {high}).',
    strong: 'Discrimination is good: AUC {value} (95% CI {low} to {high}).',
    veryStrong: 'Discrimination is very good: AUC {value} (95% CI {low} to {high}).',
    calibrated:
      'Predicted and observed risks agree: calibration slope {value} (95% CI {low} to {high}).',
    calibrationUncertain:
      'Calibration is uncertain: calibration slope {value} (95% CI {low} to {high}).',
    curveAgrees:
      'Predicted and observed risks agree: ICI {ici}, calibration slope {value} (95% CI {low} to {high}).',
    curvesAgree:
      'Predicted and observed risks agree in every class: largest ICI {ici}, calibration slope {value} (95% CI {low} to {high}).',
    curveUncertain:
      'Calibration is uncertain: ICI {ici}, calibration slope {value} (95% CI {low} to {high}).',
    curvesUncertain:
      'Calibration is uncertain: largest ICI {ici}, calibration slope {value} (95% CI {low} to {high}).',
    curveDeparts:
      'Predicted and observed risks disagree in part of their range: ICI {value} (95% CI {low} to {high}). See the calibration curve.',
    curvesDepart:
      'Predicted and observed risks of {classes} disagree in part of their range. See the calibration curves.',
    confusedClasses: 'The model is not shown to discriminate between these classes: {pairs}.',
    manyConfusedClasses:
      'The model is not shown to discriminate within {count} pairs of classes. The worst are {pairs}.',
    noTrend:
      'Higher risks did not go with more events: calibration slope {value} (95% CI {low} to {high}).',
    tooExtreme:
      'Its risks are too extreme, high ones too high and low ones too low: calibration slope {value} (95% CI {low} to {high}).',
    tooTimid:
      'Its risks are too cautious, high ones too low and low ones too high: calibration slope {value} (95% CI {low} to {high}).',
    tooHigh:
      'Its risks are too high overall: observed / expected {value} (95% CI {low} to {high}).',
    tooLow: 'Its risks are too low overall: observed / expected {value} (95% CI {low} to {high}).',
    classesTooHigh:
      'Its risks of {classes} are too high overall: fewer were observed than expected.',
    classesTooLow: 'Its risks of {classes} are too low overall: more were observed than expected.',
    calibrationUnknown:
      'The calibration slope could not be measured, so the accuracy of the predicted risks is unknown.',
    fewTested:
      'Tested patients with the rarest outcome: {count}. About 100 are needed for precise figures.',
    smallSample:
      'The sample is small for this many predictors: {patients} patients, where Riley’s criteria ask for {required} (events per parameter: {events}). Use fewer predictors or add patients.',
    weakSubgroup: 'The AUC is clearly lower where “{name}” is {levels}.',
    rowsDropped:
      'Rows left out: {count} ({percent}%). If those patients differ from the rest, the results are biased.',
    unstableSelection:
      'The predictors selected change from fold to fold (stability {value}). Another sample would give another list.',
    giveAway:
      'Outcome leakage is suspected: the outcome is almost determined by {names}. Exclude whatever is not known at the moment of prediction, confirm the rest, and run again.',
  },
}
