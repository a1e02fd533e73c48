const epochs = {
  label: 'Passes over the rows',
  hint: 'Leave empty for 5 to 60, with more for a smaller table.',
}

export default {
  'sgd-svm': {
    name: 'Linear SVM by gradient descent',
    summary:
      'Separates the classes by a flat boundary, learned a row at a time; use it for very many rows.',
    prose:
      'A linear support vector machine with hinge loss and a ridge penalty was fitted to standardised predictors by averaged stochastic gradient descent.',
    parameters: {
      lambda: {
        label: 'Penalty (λ)',
        hint: 'Larger gives a simpler model. Leave empty to tune it.',
      },
      epochs,
    },
  },
  'naive-bayes': {
    name: 'Naive Bayes',
    summary:
      'Adds up the evidence of each predictor as if they were unrelated; a quick baseline for small tables.',
    prose:
      'A naive Bayes classifier was fitted, with normal distributions for numeric predictors and smoothed frequencies for categorical ones.',
    parameters: {
      varianceSmoothing: {
        label: 'Variance smoothing',
        hint: 'The proportion of a predictor’s overall variance added to that of each class. Leave empty to tune it.',
      },
      pseudoCount: {
        label: 'Count added to each level',
        hint: 'Keeps a level that was never seen in a class from ruling that class out.',
      },
    },
  },
  lda: {
    name: 'Linear discriminant analysis',
    summary:
      'Finds the directions that best separate the class averages; suits measurements, even when they outnumber the patients.',
    prose:
      'Fisher’s linear discriminant was fitted to standardised predictors, with the pooled covariance matrix shrunk towards a multiple of the identity.',
    parameters: {
      shrinkage: {
        label: 'Shrinkage',
        hint: '0 trusts the correlations between predictors, and 1 ignores them. Leave empty to tune it.',
      },
    },
    errors: {
      tooLarge:
        'Linear discriminant analysis needs either the rows or the columns to number at most {limit}, and this table has {rows} rows and {terms} columns. Use PLS-DA or the elastic net.',
    },
  },
  perceptron: {
    name: 'Perceptron',
    summary:
      'Moves a flat boundary after each mistake; mainly a baseline to compare other models with.',
    prose: 'An averaged perceptron was fitted to standardised predictors.',
    parameters: {
      epochs: {
        label: epochs.label,
        hint: 'Training stops sooner if every row is classified correctly.',
      },
    },
  },
  'pls-da': {
    name: 'PLS-DA',
    summary:
      'Condenses the predictors into a few components that track the outcome; suits spectra and omics.',
    prose: 'Partial least squares discriminant analysis was fitted to standardised predictors.',
    parameters: {
      components: {
        label: 'Components',
        hint: 'Fewer give a simpler model. Leave empty to tune it.',
      },
    },
  },
  mlp: {
    name: 'Neural network',
    summary:
      'Learns curves and interactions through a hidden layer; it needs many rows to beat regression.',
    prose:
      'A neural network with one hidden layer of rectified linear units and weight decay was trained on standardised predictors by back-propagation with the Adam optimiser.',
    parameters: {
      units: {
        label: 'Hidden units',
        hint: 'More units can learn more intricate patterns, and take longer.',
      },
      decay: {
        label: 'Weight decay',
        hint: 'Larger gives a smoother model. Leave empty to tune it.',
      },
      learningRate: {
        label: 'Learning rate',
        hint: 'The size of the first steps. It falls to 0 during training.',
      },
      epochs,
    },
  },
}
