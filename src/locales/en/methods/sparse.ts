const parameters = {
  k: {
    label: 'Features to compare',
    hint: 'How many of the most relevant features are checked for redundancy. The rest are dropped.',
  },
}

export default {
  'fs-src': {
    name: 'Sparse representation (FS-SRC)',
    summary:
      'Keeps the few features that together reproduce the outcome; made for tables with far more features than patients.',
    prose:
      'Features were ranked by their basis-pursuit coefficients in a sparse representation of the margin of a linear support vector machine. Redundant features were removed by an approximate Markov blanket on their coefficients in each other’s sparse representations.',
    parameters,
    errors: {
      tooLarge:
        'Sparse representation needs a table with at most {limit} rows or at most {limit} columns; here there are {rows} rows and {terms} columns. Put the t-statistic filter before it, or select with the lasso.',
      unsolved:
        'Sparse representation found no solution, because too many columns are almost exact combinations of others. Remove derived columns, or select with the lasso.',
    },
  },
  'fs-su': {
    name: 'Symmetrical uncertainty (FS-SU)',
    summary:
      'Keeps features that share information with the outcome and drops those that repeat a better one; fast, and suits categorical predictors.',
    prose:
      'Features were ranked by their symmetrical uncertainty with the outcome, with numeric features cut into bins of equal count. Redundant features were removed by an approximate Markov blanket.',
    parameters,
  },
  'fs-pcc': {
    name: 'Correlation (FS-PCC)',
    summary:
      'Keeps features that correlate with the outcome and drops those that repeat a better one; a fast, simple baseline.',
    prose:
      'Features were ranked by their absolute Pearson correlation with the outcome, or by the correlation ratio or Cramér’s V for categorical variables. Redundant features were removed by an approximate Markov blanket.',
    parameters,
  },
  't-filter': {
    name: 't-statistic filter',
    summary:
      'Keeps up to 1,000 features whose means differ most between classes; a quick first step before another selector on very wide tables.',
    prose:
      'Standardised features were ranked by their largest class-against-overall t statistic, with the median pooled standard deviation added to the denominator.',
  },
}
