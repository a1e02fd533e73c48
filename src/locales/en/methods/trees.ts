const trees = {
  label: 'Trees',
  hint: 'More trees give steadier results and take longer.',
}

const boosting = {
  rounds: { label: 'Rounds', hint: 'Each round adds a tree. Too many start to fit noise.' },
  depth: {
    label: 'Tree depth',
    hint: 'How many predictors can act together. At 1, their effects simply add up.',
  },
  learningRate: {
    label: 'Learning rate',
    hint: 'How much of each tree is added. A lower rate resists noise and needs more rounds.',
  },
  leafSize: {
    label: 'Smallest leaf',
    hint: 'The least weight of a leaf, in rows. Left empty, 20, or fewer below 400 training rows.',
  },
  featuresPerSplit: {
    label: 'Predictors tried at a split',
    hint: 'Left empty, all of them. Trying a random few is faster, and resists noise among many.',
  },
}

export default {
  'random-forest': {
    name: 'Random forest',
    summary:
      'Averages many decision trees; a dependable choice when effects are curved or predictors interact.',
    prose:
      'A random forest of classification trees was grown with the Gini criterion. Each tree was fitted to a bootstrap sample of whole patients, and tried a random subset of the predictors at each split.',
    parameters: {
      trees,
      featuresPerSplit: {
        label: 'Predictors tried at a split',
        hint: 'Left empty, the square root of their number, or up to a third of them for a survival or continuous outcome. Raise it when few of many matter.',
      },
      leafSize: {
        label: 'Smallest leaf',
        hint: 'The fewest rows in a leaf. Left empty, one for every 1,000 training rows, and at least 5 for a continuous outcome or about 15 for survival.',
      },
      depth: {
        label: 'Greatest depth',
        hint: 'Left empty, trees grow until their leaves are pure or small.',
      },
    },
    errors: {
      tooLarge:
        'A forest of {trees} trees on {rows} rows would be too large to save. Use fewer trees or a larger smallest leaf.',
    },
  },
  'gradient-boosting': {
    name: 'Gradient boosting',
    summary:
      'The method of XGBoost and LightGBM: adds small trees until held-out patients stop gaining. It is strongest on large tables with curved effects or interactions.',
    prose:
      'Second-order gradient boosting of regression trees was fitted, with shrinkage, an L2 penalty on leaf values, and sampling of patients for each tree and of predictors for each split. The loss was the log loss, the Cox partial likelihood (Fine-Gray under competing events) or the squared error, as suited the outcome. Unless stated, the tree depth and the number of rounds were chosen by five-fold cross-validation over the training patients. Without rebalancing, a predictor missing in 20 or more training rows was not imputed by the median; each split learned where to send its missing values.',
    parameters: {
      rounds: {
        label: 'Rounds',
        hint: 'Left empty, boosting stops when cross-validation in the training rows stops improving.',
      },
      depth: {
        label: 'Tree depth',
        hint: 'How many predictors can act together. Left empty, cross-validation chooses among 1, 3 and 6.',
      },
      learningRate: {
        label: 'Learning rate',
        hint: 'How much of each tree is added. Left empty, 0.05, rising to 0.3 on large tables.',
      },
      leafSize: boosting.leafSize,
      rowFraction: {
        label: 'Fraction of patients for each tree',
        hint: 'Each tree sees this fraction of the patients, drawn at random, which resists noise.',
      },
      featureFraction: {
        label: 'Fraction of predictors for each split',
        hint: 'Left empty, about a third, and fewer on a wide table.',
      },
      lambda: {
        label: 'L2 penalty',
        hint: 'Shrinks the steps of small leaves towards zero.',
      },
    },
    errors: {
      tooLarge:
        'Gradient boosting grows a tree for every class in every round, which is too much work for {classCount} classes and {rows} rows. Merge classes, or use a regression.',
    },
  },
  'decision-tree': {
    name: 'Decision tree',
    summary:
      'A few yes-or-no questions, drawn as a picture. It is easy to follow, but usually less accurate than a regression and can change with the sample.',
    prose:
      'A classification and regression tree (CART) was grown, with splits on the Gini index, on log-rank scores or on the squared error, as suited the outcome. It was cut back by cost-complexity pruning.',
    parameters: {
      complexity: {
        label: 'Complexity parameter',
        hint: 'A split must remove this fraction of the total error to be kept. Left empty, the inner folds choose it.',
      },
      depth: { label: 'Greatest depth', hint: 'The most questions asked of one patient.' },
      leafSize: {
        label: 'Smallest leaf',
        hint: 'The fewest rows in a leaf. Left empty, 20, or fewer below 400 training rows. No leaf has under 5 patients.',
      },
    },
  },
  rlboost: {
    name: 'RLBoost',
    summary:
      'Boosting that doubts records whose outcome disagrees with similar patients; use it when some outcomes may be wrongly recorded.',
    prose:
      'RLBoost was fitted. The chance that each training label was wrong was estimated from a distance-weighted vote of its nearest neighbours, and regression trees were added by Newton steps on the logistic loss expected under those chances.',
    parameters: {
      ...boosting,
      neighbours: {
        label: 'Neighbours',
        hint: 'How many similar records vote on whether an outcome is right.',
      },
      plainVotes: {
        label: 'Votes as published',
        hint: 'Ignores class sizes and lets a patient’s other records vote. Rare outcomes then look wrongly recorded.',
      },
      compoundWeights: {
        label: 'Weights as published',
        hint: 'Multiplies the weights round upon round. With a learning rate of 1, it follows the paper.',
      },
    },
    errors: {
      tooLarge:
        'RLBoost compares every row with every other, which would take too long for {rows} rows of {terms} columns. Use LogitBoost, or select fewer predictors first.',
    },
  },
  adaboost: {
    name: 'AdaBoost',
    summary:
      'Adds small trees that each concentrate on the records missed so far; best when outcomes are recorded accurately.',
    prose:
      'AdaBoost (SAMME) was fitted. Each classification tree was grown with more weight on the rows misclassified so far, and voted according to its weighted error.',
    parameters: boosting,
  },
  gentleboost: {
    name: 'GentleBoost',
    summary: 'AdaBoost with cautious steps; use it when AdaBoost chases a few unusual records.',
    prose:
      'Gentle AdaBoost was fitted, adding regression trees by Newton steps on the exponential loss.',
    parameters: boosting,
  },
  logitboost: {
    name: 'LogitBoost',
    summary:
      'Builds up the log-odds from small trees; a quick, general form of boosting that also suits large tables.',
    prose: 'LogitBoost was fitted, adding regression trees by Newton steps on the logistic loss.',
    parameters: boosting,
  },
  rboost: {
    name: 'RBoost',
    summary:
      'Boosting that limits the pull of any one record; an alternative to RLBoost when outcomes may be wrongly recorded.',
    prose:
      'A reconstruction of RBoost was fitted, adding regression trees by Gauss–Newton steps on the bounded Savage2 loss.',
    parameters: boosting,
  },
  mag: {
    name: 'MAG',
    summary:
      'Combines a forest’s two importances, picks the best of five cuts and drops near-copies; use it for many correlated predictors.',
    prose:
      'Predictors were selected by MAG. They were scored by the mean of a random forest’s scaled Gini and permutation importances, the one of five cuts with the lowest out-of-bag error was taken, and predictors highly correlated with a better one were removed.',
    parameters: {
      trees,
      correlation: {
        label: 'Correlation limit',
        hint: 'A predictor is dropped when it correlates more than this with a better one.',
      },
    },
  },
  'rf-gini': {
    name: 'Forest Gini importance',
    summary:
      'Ranks predictors by how well they split a forest’s trees; quick, but it favours predictors with many distinct values.',
    prose: 'Predictors were ranked by their mean decrease in Gini impurity in a random forest.',
    parameters: { trees },
  },
  'rf-permutation': {
    name: 'Forest permutation importance',
    summary:
      'Ranks predictors by the accuracy lost when each is shuffled; use it for a mix of numeric and categorical predictors.',
    prose:
      'Predictors were ranked by the mean rise in out-of-bag error when each was permuted in a random forest.',
    parameters: { trees },
  },
  'rf-shaving': {
    name: 'Forest shaving',
    summary:
      'Drops the weakest tenth of the predictors again and again and keeps the best set; thorough, but slower than MAG.',
    prose:
      'Predictors were ranked by permutation importance in a random forest. The last tenth was dropped and the forest regrown repeatedly, and the set with the lowest out-of-bag error was kept.',
    parameters: {
      trees,
      stepTrees: {
        label: 'Trees at each step',
        hint: 'The size of the forest that tests each smaller set. More make the choice steadier.',
      },
    },
  },
}
