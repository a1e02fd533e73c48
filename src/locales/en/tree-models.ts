// What tree models add to the preprocessing step, the Final model tab and the report.
export default {
  direction: {
    label: 'Known direction',
    hint: 'Gradient boosting then lets the risk or predicted value move only this way. It has no effect on other models, or with more than two classes.',
    none: 'None',
    increasing: 'Only rises with this predictor',
    decreasing: 'Only falls with this predictor',
    phrases: {
      increasing: 'gradient boosting lets predictions only rise with it',
      decreasing: 'gradient boosting lets predictions only fall with it',
    },
    prose: {
      increasing:
        'In gradient boosting, its effect was constrained to be monotonically increasing, unless the outcome had more than two classes.',
      decreasing:
        'In gradient boosting, its effect was constrained to be monotonically decreasing, unless the outcome had more than two classes.',
    },
  },
  varianceImportance: 'Decrease in variance',
  boosting: {
    title: 'Importance in gradient boosting',
    hint: 'The model has {rounds} rounds of trees, of depth {depth} at most, at a learning rate of {learningRate}. Importance shows what it relies on, not what causes the outcome.',
    axis: 'Share of the total gain',
  },
  tree: {
    title: 'Decision tree',
    hint: 'Start at the left, and at each fork follow the box that fits the patient. n is the number of patients in the development data.',
    root: 'All patients',
    otherLevels: 'other',
    levels: '{name}: {levels}',
    separator: ', ',
    rule: 'Rule',
    patients: 'Patients',
    risk: 'Predicted risk',
    riskAt: 'Risk at {time}',
    value: 'Predicted value',
    likeliest: 'Likeliest class',
  },
}
