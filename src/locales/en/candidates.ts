export default {
  notReady: 'Choose the outcome and predictors first.',
  allOwnPredictors:
    'Every candidate has predictors of its own, so this step changes none. Edit them in the models step.',
  compared: 'In this study:',
  compareAnother: 'Compare another',
  removeShown: 'Remove this one',
  removeNamed: 'Remove: {name}',
  editNamed: 'Edit or rename: {name}',
  copyNamed: 'Copy: {name}',
  chooseColumn: 'Type to find a column',
  words: {
    comma: ', ',
    semicolon: '; ',
    stage: '{name} ({settings})',
    setting: '{label}: {value}',
    tuned: '{label}: best of {value}',
    predictors: 'only on {names}',
    ownPreprocessing: 'with its own preprocessing',
    byError: 'tuned by error rate',
    oneStandardError: 'one-standard-error rule',
  },
  form: {
    settings: 'Settings',
    lists:
      'The defaults suit most studies. Give several values, separated by commas, and the best is chosen inside the training rows.',
    automatic: 'Set automatically',
    default: '{value} (default)',
    yes: 'Yes',
    no: 'No',
  },
  preview: {
    title: 'Preview on all rows',
    cancelled: 'The preview was cancelled.',
    restart: 'Start again',
  },
  list: {
    title: 'Candidates',
    recommended:
      'The recommended set for a table of this size. Each candidate is one way to build the model, and all are tested on the same patients.',
    own: 'Each candidate is one way to build the model, and all are tested on the same patients. A few well-chosen ones tell more than many.',
    name: 'Candidate',
    steps: 'What it does',
    actions: 'Actions',
    baseline: 'Baseline',
    twin: 'Uncorrected comparator',
    twinStays: 'It stays as long as its corrected version is in the list.',
    refused: 'It will not run. {cause}',
    add: 'Add a candidate',
    edit: 'Edit or rename',
    copy: 'Copy',
    remove: 'Remove',
    routes: 'Usual clinical routes',
    presets: 'Published pipelines',
    added: 'Candidates added: {count}',
    noneAdded: 'These candidates are already in the list.',
    reset: 'Back to the recommended set',
    resetText:
      'Your candidates, with their feature selection and imbalance corrections, will be replaced by the recommended set.',
  },
  presets: {
    screening: {
      name: 'Univariable screening, then multivariable regression',
      summary:
        'The customary route. The screening is repeated in every fold, so the result is honest.',
    },
    stepwise: { name: 'Stepwise regression', summary: 'Backward elimination by AIC.' },
    lasso: {
      name: 'Lasso, then regression',
      summary: 'For a short model and a nomogram from many predictors.',
    },
    allPredictors: {
      name: 'Regression on all predictors',
      summary: 'When they were chosen beforehand, on clinical grounds.',
    },
    machineLearning: {
      name: 'Compare machine-learning models',
      summary: 'The models that such comparisons usually report.',
    },
    dummyNet: {
      name: 'Dummy coding and elastic net',
      summary: 'For graded signs and other categorical predictors.',
    },
    scRelieff: {
      name: 'SC-ReliefF with an SVM and a neural network',
      summary: 'For many laboratory values that partly repeat each other.',
    },
    magPdssd: {
      name: 'MAG, PDSSD-SMOTE and a random forest',
      summary: 'For many features and a rare outcome.',
    },
    sparse: {
      name: 'Sparse representation with three classifiers',
      summary: 'For far more features than patients, such as gene expression.',
    },
    rlboost: { name: 'RLBoost', summary: 'For outcomes that may have been recorded wrongly.' },
  },
  editor: {
    new: 'New candidate',
    edit: 'Edit candidate',
    add: 'Add',
    save: 'Save',
    model: 'Model',
    selection: 'Feature selection',
    imbalance: 'Imbalance',
  },
  tuning: {
    title: 'Tuning',
    criterion: 'Choose settings by',
    deviance: 'Deviance',
    error: 'Error rate',
    oneStandardError: 'Prefer the simplest setting within one standard error',
    hint: 'Deviance judges the risks themselves, so it suits a clinical model; the error rate only counts wrong classes.',
  },
  grid: {
    open: 'Cross methods…',
    title: 'Cross methods into a grid',
    hint: 'Tick at least one in each column. Every combination becomes a candidate, and each corrected one brings its uncorrected comparator.',
    add: 'Add candidates: {count}',
  },
  practice: {
    open: 'Compare with current practice…',
    name: 'Current practice',
    hint: 'A new model is worth using only if it beats what is done today. The results give each candidate’s gain over this one in AUC and net benefit.',
    kind: 'What is used today',
    kinds: {
      score: {
        name: 'An existing score',
        hint: 'The score is turned into risks by a logistic regression on it alone, fitted in the training rows.',
      },
      model: {
        name: 'A few known predictors',
        hint: 'A logistic regression on these predictors alone, such as age and stage.',
      },
    },
    column: 'Column with the score',
    columns: 'Its predictors',
    shared:
      'The other candidates may use the same columns, unless you leave them out in the first step.',
  },
  plan: {
    title: 'Validation',
    hint: 'Every step is repeated in each training set, and a patient’s rows always stay together.',
    method: 'Plan',
    folds: 'Folds',
    foldsHint: 'Use fewer only if a class has fewer patients than folds.',
    repeats: 'Repeats',
    samples: 'Bootstrap samples',
    repeatsHint:
      'More give steadier figures, and take longer. A small table gets several by default.',
    testShare: 'Test proportion',
    site: 'Site column',
    date: 'Date column',
    cutOff: 'Test from',
    cutOffHint: 'Leave it empty to test a proportion of the latest patients.',
    words: {
      cv: '{folds}-fold cross-validation; repeats: {repeats}',
      holdout: 'One split, with {percent}% of the patients in the test set',
      splits: 'Hold-out of {percent}% of the patients; repeats: {repeats}',
      bootstrap: 'Bootstrap; samples: {repeats}',
      sites: 'Each site left out in turn',
      date: 'By date, testing the latest {percent}%',
      cutOff: 'By date, testing from {cutOff}',
    },
  },
  threshold: {
    title: 'Threshold and seed',
    hint: 'The risk from which a patient is flagged. It affects sensitivity and specificity, never the risks or the AUC.',
    likeliest:
      'With more than two classes there is no threshold: the likeliest class is predicted.',
    rule: 'Threshold rule',
    risk: 'Flag from a risk of',
    sensitivity: 'Target sensitivity',
    kinds: {
      prevalence: {
        name: 'The prevalence',
        words: 'The prevalence of the event',
      },
      youden: {
        name: 'Youden’s index',
        hint: 'The largest sum of sensitivity and specificity, found inside the training rows.',
        words: 'Youden’s index, found inside the training rows',
      },
      sensitivity: {
        name: 'A target sensitivity',
        hint: 'For screening, where few cases may be missed. It is found inside the training rows, so new patients may fall a little short.',
        words: 'A sensitivity of {percent}%, found inside the training rows',
      },
      fixed: {
        name: 'A fixed risk',
        hint: 'The risk at which you would act, from a guideline or clinical judgement.',
        words: 'A risk of {percent}%',
      },
    },
  },
  seed: {
    label: 'Random seed',
    hint: 'The same seed repeats a run exactly. Never try seeds in search of a better result.',
  },
  time: {
    cancelled: 'The time was not estimated.',
    working: 'Timing small trial fits…',
    estimate: 'Estimated time: {time} ({fits} fits)',
    help: 'Scaled up from trial fits on part of your table, timed on this computer. On a large table it can be out severalfold, and it leaves out intervals and saving.',
    moments: 'under 10 s',
    seconds: 'about {count} s',
    minutes: 'about {count} min',
    hours: 'about {count} h',
  },
  errors: {
    tooMany: 'That would make {count} candidates, and the limit is {limit}. Choose fewer.',
    nameTaken: 'Another candidate has this name. Choose a different one.',
    notANumber:
      '“{text}” is not a number. Write decimals with a point, and separate values with commas.',
    thousands:
      '“{text}” could be one number or two. Write one number without a comma, and decimals with a point.',
  },
}
