export default {
  participants: { title: 'Study design and participants' },
  preparation: {
    intro:
      'The data were prepared as follows before any splitting, each patient’s values being computed from that patient’s records alone; screening for missing-value codes and entry errors used all records but not the outcome.',
    corrections: 'Individual values of {names} were corrected (corrections: {count}).',
  },
  outcome: {
    title: 'Outcome',
    twoClasses:
      'The outcome was “{outcome}”, with “{event}” counted as the event and “{other}” as no event.',
    severalClasses: 'The outcome was “{outcome}”, with {count} classes: {classes}.',
    horizon:
      'An event counted only if “{followUp}” was at most {time}; a later event counted as no event, and rows whose follow-up ended sooner without the event were left out.',
    followUpComplete: 'Follow-up was complete.',
    followUpIncomplete: 'Follow-up was incomplete.',

    caseControl:
      'Because the sample was case-control, the intercept was corrected, and the measures and curves were weighted, to a prevalence of {share}.',
    patients:
      'Records with the same “{column}” belonged to one patient, and were never divided between training and test data.',
  },
  predictors: {
    title: 'Predictors and missing data',
    offered: 'The number of candidate predictors was {count}.',
    excluded: 'We excluded {names}.',
    moment: 'The intended moment of prediction was “{moment}”.',
    fitted: 'All preprocessing was estimated from the training data alone, without the outcome.',
    own: 'Preprocessing for {names}:',
    column: 'For “{name}”:',
    moreColumns: 'Further columns with settings of their own are in the study file.',
  },
  preprocess: {
    treatAsMissing: {
      on: 'Values of {value} were read as missing.',
      off: 'No code was read as missing.',
    },
    missing: {
      auto: 'For prediction, a missing measurement was imputed once by regression on the other predictors if they explained at least 40% of its variance in the training set; any other missing value was replaced by the median or the most frequent level.',
      median: 'Missing values were replaced by the median or the most frequent category.',
      neighbours:
        'Any missing value was imputed from the nearest training rows (k = {neighbours}).',
      chained: 'Any missing value was imputed once by chained regressions on the other predictors.',
      'complete-rows': 'Rows with a missing value were left out.',
    },
    missingIndicator: {
      on: 'An indicator of missingness was added.',
      off: 'No indicator of missingness was added.',
    },
    coding: {
      dummy: 'Categorical predictors were coded as indicator variables.',
      reference:
        'Categorical predictors were coded as indicator variables, with the first category as the reference.',
      ordinal: 'Categories were coded as ranks.',
    },
    order: { on: 'Levels were ordered as {value}.', off: 'Levels kept their order.' },
    poolBelow: {
      on: 'Levels with under {value} of the rows were pooled.',
      off: 'Rare levels were not pooled.',
    },
    winsorise: {
      on: 'Numbers were winsorised by {value} at each end.',
      off: 'Numbers were not winsorised.',
    },
    log: { on: 'Numbers were log-transformed.', off: 'Numbers were not log-transformed.' },
    bins: {
      width: 'Numbers were cut into {value} bins of equal width.',
      quantile: 'Numbers were cut into {value} bins at their quantiles.',
      edges: 'Numbers were cut into bins at {value}.',
      off: 'Numbers were not cut into bins.',
    },
    scale: {
      none: 'Numbers were not rescaled beyond what each method does itself.',
      standardise: 'Numbers were standardised.',
      range: 'Numbers were scaled to run from 0 to 1.',
    },
    splineKnots: {
      on: 'Numbers entered as restricted cubic splines with up to {value} knots.',
      off: 'No spline was used.',
    },
  },
  candidates: {
    title: 'Model development',
    intro: 'We developed {count} candidate models with the following methods.',
    method: '{name}: {prose}',
    table: 'Candidate models and their settings',
    tableHint:
      'The last column gives the settings of the final fit. Tuned settings were chosen anew in every training set.',
    specified: 'As specified',
    fitted: 'Settings used',
    stage: '{method}: {settings}',
    failed: 'Could not be fitted',
  },
  asRun: {
    'random-forest': {
      continuous:
        'A random forest of regression trees was grown by least squares. Each tree was fitted to 63.2% of the patients, drawn without replacement, and tried a random subset of the predictors at each split.',
      survival:
        'A random survival forest was grown with splits on log-rank scores. Each tree was fitted to 63.2% of the patients, drawn without replacement, and tried a random subset of the predictors at each split. The cumulative incidence in each leaf was estimated by the Kaplan-Meier method and averaged over the trees.',
      competing:
        'A random survival forest was grown with splits on log-rank scores. Each tree was fitted to 63.2% of the patients, drawn without replacement, and tried a random subset of the predictors at each split. The cumulative incidence in each leaf was estimated by the Aalen-Johansen method and averaged over the trees.',
    },
    'rf-gini': {
      continuous: 'Predictors were ranked by their mean decrease in variance in a random forest.',
      survival:
        'Predictors were ranked by their mean decrease in the variance of log-rank scores in a random survival forest.',
      competing:
        'Predictors were ranked by their mean decrease in the variance of log-rank scores in a random survival forest.',
    },
    logistic: {
      binary:
        'Logistic regression was fitted by maximum likelihood, with Firth’s correction in case of separation.',
    },
    cox: {
      survival:
        'Cox regression was fitted with Efron’s method for ties, and Firth’s correction in case of a monotone likelihood. The proportional hazards assumption was tested with Schoenfeld residuals.',
    },
    'elastic-net': {
      binary:
        'Logistic regression was fitted with an elastic net penalty on the standardised predictors.',
      multiclass:
        'Multinomial logistic regression was fitted with an elastic net penalty on the standardised predictors.',
      continuous:
        'Linear regression was fitted with an elastic net penalty on the standardised predictors.',
      survival:
        'Cox regression (Efron’s method for ties) was fitted with an elastic net penalty on the standardised predictors.',
      competing:
        'Fine-Gray regression was fitted with an elastic net penalty on the standardised predictors.',
    },
  },
  fitting: {
    tuned:
      'Hyperparameters were tuned by inner cross-validation of the training data (up to five folds, stratified and grouped by patient), with preprocessing and any selection or rebalancing repeated in each fold.',
    byDeviance: 'The values with the lowest mean deviance were chosen.',
    byOwnRule:
      'The values with the lowest mean deviance were chosen, unless the table of candidates names another rule.',

    calibration: {
      'as-fitted': 'Models that estimate risks directly were not recalibrated.',
      'out-of-bag':
        'Any random forest or gradient boosting with no selection, rebalancing or list of settings was calibrated by logistic scaling of its own out-of-bag or cross-validated scores.',
      'inner-folds':
        'The scores of {names} were turned into risks by logistic scaling, fitted to inner out-of-fold scores of real training rows.',
    },
    allOthers: 'all other candidates',
    all: 'every candidate',
    threshold: {
      likeliest: 'The class with the highest risk was predicted.',
      prevalence: 'The classification threshold was the overall risk in the training data.',
      truePrevalence:
        'The event was predicted at a risk of at least the stated prevalence, {share}.',
      stated: 'The classification threshold was prespecified as a risk of {share}.',
      youden:
        'The event was predicted from the threshold that maximised sensitivity plus specificity on held-out risks inside the training rows.',
      sensitivity:
        'The event was predicted from the highest threshold that gave a sensitivity of {share} on held-out risks inside the training rows.',
    },
    finalOfSplit: 'The model fitted to the training set is the final model.',
    final: 'The final model was fitted to all patients by the same procedure.',
  },
  validation: {
    title: 'Model validation',
    cv: 'Performance was estimated by stratified {folds}-fold cross-validation, grouped by patient, with every modelling step repeated in each training set.',
    repeatedCv:
      'Performance was estimated by stratified {folds}-fold cross-validation, repeated {repeats} times and grouped by patient, with every modelling step repeated in each training set.',
    site: 'Sites were given by “{column}”.',
    cutOff: 'By “{column}”, the test period began on {date}.',
    latest: 'By “{column}”, the cut-off was placed so as to test about the latest {share}.',
    labelNoise:
      'As an experiment, {share} of the training labels were altered at random; test labels were untouched.',
    estimator:
      'As specified in advance, a regression model with at least five events per candidate parameter was corrected for optimism; any other model was assessed on out-of-bag patients.',
    estimatorVersion1:
      'Regression models were corrected for optimism, unless that raised the AUC more than 0.02 above its out-of-bag value; all other models were scored on out-of-bag patients.',
    pooled:
      'Test predictions were pooled within each repeat, and the measures were averaged over any repeats.',
    measures:
      'Discrimination was assessed by the area under the receiver operating characteristic (ROC) curve (AUC), overall performance by the Brier score, calibration by a smoothed curve with its slope and intercept, and clinical utility by decision curve analysis.',
    withinFolds:
      'The AUC and the ROC curve compared only patients of the same test fold. For average precision, each fold’s log-odds were first centred on the median of its patients without the outcome.',
    ici: 'The distance of the calibration curve from the diagonal was summarised by its mean (integrated calibration index, ICI) and its 90th percentile (E90).',
    classPairs: 'An AUC was also calculated for each pair of classes.',
    macro: 'The AUC is the mean over the classes, each against the rest.',
    intervals: {
      delong:
        'The 95% confidence interval (CI) of an AUC in one test set came from DeLong’s method.',
      bootstrap:
        'Unless noted, 95% confidence intervals (CI) are percentiles of {resamples} bootstrap resamples of the tested patients.',
      corrected:
        'The 95% confidence intervals (CI) allow for the overlap between training sets by Nadeau and Bengio’s variance correction, which repeats do not reduce.',
      correctedT:
        'Where the test sets were large enough, the AUC and the calibration slope took their variance from the differences between test sets (the corrected resampled t).',
      correctedBootstrap:
        'Unless noted, the variance came from {resamples} bootstrap resamples of the tested patients.',
      recentered:
        'A figure corrected for optimism has the standard error of its out-of-bag counterpart.',
      stretched:
        'They were made 20% wider, by this software’s own rule, because the splits share patients.',
      widened: 'Where counts were small, an interval was joined with Wilson’s score interval.',
      optimism:
        'A figure corrected for optimism has the apparent interval, shifted by the optimism and joined with the out-of-bag interval.',
    },
    stability:
      'The stability of selection across the training sets was measured by Nogueira’s index.',
    subgroups: 'The same test predictions were also measured within each level of {names}.',
  },
  comparison: {
    paired:
      'Candidates were tested on identical splits and compared by paired differences, with P values adjusted by Holm’s method; the intervals of differences are not adjusted.',
    scoringRule:
      'The model with the lowest {metric} in the test data was selected, except that a model with an equation was preferred unless it was worse by more than both 1% and one standard error, as was a model with at most half the predictors if it was within 1%.',
    rule: 'The recommended candidate has the fewest predictors among those whose AUC does not differ significantly from the best at the 0.05 level and lies within 0.01 of it, and whose Brier score is not significantly above the lowest of them.',
    winner:
      'The best AUC was corrected for selection among candidates by bootstrap bias-corrected cross-validation.',
    baseline: 'The comparator that represents current practice was “{name}”.',
  },
  sampleSize: {
    title: 'Sample size',
    criteria:
      'The sample size was judged by Riley’s criteria (shrinkage of at most 10%, optimism in R² of at most 0.05, and overall risk estimated within 0.05), assuming a Cox–Snell R² of 15% of its maximum.',
    pairs: 'They were applied to each pair of classes, and the most demanding pair counted.',
    result:
      'With {parameters} candidate parameters, the criteria required {required} patients; {patients} were available ({events} events per parameter).',
  },
  statistics: {
    title: 'Statistical analysis',
    software: 'Analyses were performed in Auscult {version} (random seed {seed}).',
    tripod: 'The study is reported according to TRIPOD+AI.',
  },
}
