export default {
  noPredictors: 'The final model kept no predictor, so it predicts the same value for everyone.',
  equation: { hint: 'It gives the same value as the app.' },
  imputation: {
    hint: 'Use this value in its place, in the equation and the nomogram. A term for “missing” counts as well.',
  },
  views: { notRegression: 'Only regression models have an equation, coefficients and a nomogram.' },
  importance: {
    hint: 'How much R² falls when one predictor’s values are shuffled among patients that the model has not seen. The model is fitted again on the validation splits, which takes up to as long as its run did.',
    description:
      'The fall in R² when a predictor is shuffled among test rows: the mean, and the lowest to the highest of the splits (splits used: {splits}). Correlated predictors stand in for each other, so each may look unimportant.',
    axis: 'Fall in R²',
    flat: 'No predictor that was shuffled changed the R² of the test rows. See the SHAP values instead.',
    noSplit:
      'No validation split has test rows with different values. Run the study with cross-validation.',
  },
  contributions: {
    title: 'SHAP values: contributions to the prediction',
    hint: 'How far each predictor raises or lowers the predicted value, patient by patient.',
    description:
      'Each dot is one of {rows} development rows, placed by how far the predictor moves its predicted “{class}” from the baseline of {baseline}. The mean size is on the right.',
    axis: 'SHAP value: change in the predicted value',
  },
  dependence: {
    choose: 'See how the prediction changes with',
    hint: 'How the mean predicted value changes with one predictor.',
    description:
      'The mean predicted “{class}” if {rows} development rows all had this value, and kept their other values. It shows what the model does, not what a treatment would do, and can mislead where predictors are strongly related.',
    axis: 'Mean predicted value',
  },
}
