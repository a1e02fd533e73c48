// A manuscript's titles and legends for the tables and figures that it shares with the screens.
export default {
  validation: {
    plans: {
      holdout: {
        name: 'Random split into training and test sets',
        prose:
          'Patients were randomly divided, stratified by outcome, into a training set and a test set ({testFraction} of patients). Every modelling step used the training set alone.',
      },
      splits: {
        prose:
          'Performance was estimated in {repeats} stratified random splits, each holding out {testFraction} of patients for testing, with every modelling step repeated in each training set.',
      },
      bootstrap: {
        prose:
          'Every modelling step was repeated in {repeats} stratified bootstrap samples of the patients.',
      },
    },
  },
  metrics: {
    measures: {
      observedExpected: {
        name: 'Observed-to-expected ratio',
      },
    },
    verdict: {
      curveDeparts:
        'Predicted and observed risks disagreed in part of their range (ICI {value}, 95% CI {low} to {high}).',
      curvesDepart: 'Predicted and observed risks of {classes} disagreed in part of their range.',
      tooExtreme:
        'Predicted risks were too extreme (calibration slope {value}, 95% CI {low} to {high}).',
      tooTimid:
        'Predicted risks were too moderate (calibration slope {value}, 95% CI {low} to {high}).',
      tooHigh:
        'The model overestimated risk (observed-to-expected ratio {value}, 95% CI {low} to {high}).',
      tooLow:
        'The model underestimated risk (observed-to-expected ratio {value}, 95% CI {low} to {high}).',
      weak: 'Discrimination was poor (AUC {value}, 95% CI {low} to {high}).',
      fewTested:
        'Only {count} tested patients had the least frequent outcome, so the estimates are imprecise.',
      smallSample:
        'The sample of {patients} patients was smaller than the {required} that Riley’s criteria require, which raises the risk of overfitting.',
      rowsDropped:
        'The exclusion of {count} records ({percent}%) may have introduced selection bias.',
      unstableSelection:
        'The selected predictors varied between training sets (stability index {value}).',
      giveAway: 'Outcome leakage is suspected, because {names} almost determined the outcome.',
    },
  },
  results: {
    candidate: 'Model',
    flow: {
      noOutcome: 'Excluded: outcome unknown',
      lostToFollowUp: 'Excluded: follow-up too short',
      incomplete: 'Excluded: missing predictor',
      duplicate: 'Excluded: duplicate record',
      inTable: 'Records in the dataset',
      analysed: 'Included in the analysis ({patients} patients)',
    },
    badges: {
      recommended: 'selected',
      tied: 'not significantly lower',
      baseline: 'current practice',
    },
    leaderboard: {
      title: 'Performance of the candidate models',
      hint: 'Values are estimates (95% CI) in the same test patients. Differences are from the model with the highest AUC; P values are adjusted by Holm’s method.',
      outOfBag:
        'Values are estimates (95% CI) in out-of-bag patients, without correction for optimism. Differences are from the model with the highest AUC.',
    },
    baseline: {
      title: 'Comparison with {name}',
      hint: 'Values are paired differences (95% CI); positive values favour the model.',
      hintAt:
        'Values are paired differences (95% CI); positive values favour the model. Net benefit is at a threshold of {threshold}.',
      gainHint: 'Paired differences with 95% CIs, at each threshold probability.',
    },
    optimism: {
      hint: 'Values are estimates (95% CI). Corrected values are apparent values minus the bootstrap estimate of optimism; out-of-bag values are from patients outside each bootstrap sample.',
    },
    confusion: {
      hint: 'Numbers of test patients by observed and predicted class.',
      averaged:
        'Numbers of test patients by observed and predicted class, averaged over {repeats} repeats.',
    },
    curves: {
      roc: {
        hint: 'The diagonal marks chance performance.',
      },
      classRoc: {
        hint: 'Each class is compared with all others.',
      },
      precisionRecall: {
        hint: 'The dashed line marks the prevalence.',
      },
      calibration: {
        title: 'Calibration curve',
        hint: 'Lines are smoothed observed risks. For “{name}”, the band is the pointwise 95% CI, points are tenths of predicted risk, and bars show the distribution of predicted risk in patients with (up) and without (down) the outcome.',
      },
      decision: {
        hint: 'Net benefit is compared with treating all and treating no patients.',
      },
      impact: {
        title: 'Clinical impact curve',
        hint: 'Of 1,000 patients, the number classified as high risk, and the number of those with the outcome.',
      },
      flagged: 'High risk',
      flaggedRightly: 'High risk with the outcome',
      groups: 'Tenths of predicted risk',
    },
    threshold: {
      name: 'Threshold probability',
    },
    subgroups: {
      table: 'Performance in subgroups',
      hint: 'Lines are 95% CIs; the dashed line marks the estimate in all patients.',
      events: 'Events',
    },
    final: {
      tuning: {
        title: 'Hyperparameter tuning',
        hint: 'Mean loss (± SE) in inner cross-validation. Chosen: {chosen}.',
      },
      path: {
        hint: 'Standardised coefficients against the penalty; the vertical line marks the chosen penalty.',
      },
      coefficients: {
        title: 'Multivariable regression model',
      },
      importance: {
        title: 'Predictor importance in the random forest',
        hint: 'The most important predictors are shown.',
      },
    },
  },
  explain: {
    equation: {
      title: 'Coefficients of the model equation',
      hint: 'The coefficients include any recalibration or correction for prevalence.',
    },
    imputation: {
      title: 'Values substituted for missing predictors',
    },
    odds: {
      tableTitle: '{name} in the final model',
      tableHint:
        'Each effect is adjusted for the other predictors; predictors with no effect are omitted.',
    },
    measures: {
      odds: {
        description: 'Effects on {event}, adjusted for the other predictors.',
      },
      hazard: {
        description: 'Effects on {event}, adjusted for the other predictors.',
      },
      causeSpecific: {
        description: 'Effects on {event}, adjusted for the other predictors.',
      },
      subdistribution: {
        description: 'Effects on {event}, adjusted for the other predictors.',
      },
    },
    nomogram: {
      description:
        'The points of each predictor are read from the top scale, and their total gives {output}. Each axis spans the values in the development data.',
    },
    score: {
      auc: 'AUC',
      brier: 'Brier score',
      lossHint: 'Values are apparent performance in the development data.',
    },
  },
  riskBands: {
    threshold: {
      standIn:
        'The classification threshold was the overall risk, and was not chosen on clinical grounds.',
    },
  },
  censoring: {
    report: {
      limitation:
        'Follow-up was censored before the horizon in {count} patients ({proportion}), and the estimates assume that censoring was unrelated to the predictors and to prognosis.',
    },
  },
  external: { report: { finding: 'External cohort {name}: {text}' } },
  survival: {
    otherHorizonsDisagree:
      'Predicted and observed risks disagreed at {count} of the secondary horizons.',
    horizons: {
      calibrationHint:
        'Lines are smoothed observed risks, weighted for censoring; the band is the pointwise 95% CI at the first horizon.',
    },
    followUp: {
      events: 'In all, {events} events occurred.',
      competing: 'There were {competing} competing events.',
    },
    riskGroups: {
      hint: 'Groups are defined by the tertiles of predicted risk in the development data; bands are 95% CIs.',
    },
  },
  continuous: {
    plots: {
      agreement: {
        hint: 'Distribution of observed values in groups with similar predictions from “{name}”.',
      },
      calibration: {
        hint: 'Lines are smoothed means of the observed values; points are group means for “{name}”.',
      },
      residuals: {
        hint: 'Distribution of residuals in the same groups.',
      },
      histogram: {
        hint: 'The outer bars include the most extreme 1% on each side.',
      },
    },
    groups: {
      hint: 'Test patients are in groups of about equal size, by ascending prediction.',
    },
  },
  selection: {
    ranking: {
      hint: 'Selected variables are listed first.',
    },
    outOfBag: {
      hint: 'The error served only to select variables, and is optimistic.',
    },
    curve: {
      hint: 'Loss in inner cross-validation.',
      tuned: 'The number of variables was tuned anew in every training set.',
    },
  },
}
