const parameters = {
  kernel: {
    label: 'Kernel',
    hint: 'The radial kernel follows curved boundaries, but its model holds patients’ rows. The linear one suits very wide or very long tables.',
    rbf: 'Radial (RBF)',
    linear: 'Linear',
  },
  cost: {
    label: 'Cost',
    hint: 'Higher values follow the training rows more closely. Leave it empty to have it tuned.',
  },
  gamma: {
    label: 'Gamma',
    hint: 'For the radial kernel only. Higher values allow a more winding boundary. Leave it empty to have it tuned.',
  },
}

export default {
  svm: {
    name: 'Support vector machine',
    summary:
      'Separates the classes by the widest margin; a strong choice when there are many predictors and few patients.',
    prose:
      'A soft-margin support vector machine was fitted to standardised predictors. With more than two classes, each class was fitted against the rest.',
    parameters,
    errors: {
      tooManyRows:
        'With the radial kernel, this method compares every row with every other and takes at most {limit} rows; here there are {rows}. Choose the linear kernel, or a random forest.',
      tooLarge:
        'This method takes at most {limit} rows, or with the linear kernel at most {mostTerms} columns; here there are {rows} rows and {terms} columns. Choose the elastic net instead.',
    },
    notes: {
      unconverged:
        'At cost {cost}, the support vector machine reached its limit of steps before the optimum. A lower cost avoids this.',
    },
  },
  lssvm: {
    name: 'Least-squares SVM',
    summary:
      'A support vector machine in which every patient shapes the boundary; suits tables of up to a few thousand rows.',
    prose:
      'A least-squares support vector machine was fitted to standardised predictors. With more than two classes, each class was fitted against the rest.',
    parameters,
  },
}
