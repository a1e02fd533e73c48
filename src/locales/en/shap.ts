export default {
  beeswarm: {
    high: 'High value',
    low: 'Low value',
    unordered: 'Category or missing',
    rank: 'Rank of the value, from 0 to 1',
  },
  dependence: {
    title: 'SHAP dependence plot: {predictor}',
    hint: 'Each dot is one development row. Dots at the same value differ where the effect depends on the other predictors.',
    levelsHint:
      'Each dot is one development row. The mean SHAP value of each level is on the right.',
    omitted: 'Rows without a value are not drawn: {count}.',
    otherLevels: 'Missing or rare',
  },
  waterfall: { from: 'From', to: 'To', change: 'SHAP value' },
  report: {
    method:
      'SHAP (SHapley Additive exPlanations) values of the final model were calculated for {count} patients, drawn at random from the development data.',
    strongest: 'The predictors with the largest mean absolute SHAP values were {names}.',
    caution: 'SHAP values describe what the model relies on, and are not causal effects.',
    dependenceTitle: 'SHAP dependence plots',
    dependenceLegend:
      'Each dot is one patient. So that none can be identified, values of a predictor are averaged in groups of {count} or more patients. Beside a category is its mean SHAP value.',
  },
}
