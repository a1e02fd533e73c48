// The wording of a saved model's pages, for a continuous and for a survival outcome.
export const regressionModel = {
  library: {
    card: { classes: 'Outcome' },
    predictors: {
      rare: 'Fewer than {count} patients had some levels of {names}. To protect privacy, an exported copy omits those levels and gives no prediction for them, except for pooled diagnosis codes.',
    },
    mapping: {
      levels:
        'The model does not know these values. Say what each means; until then its rows get no prediction.',
      unmapped: 'Give no prediction',
    },
    external: {
      flow: {
        notScored: 'Rows left out because the model could give them no prediction: {count}.',
      },
    },
    recalibration: {
      hint: 'If the predictions run too high or too low here, save a corrected copy as a new model. It keeps the predictors and gets a new prediction interval, and this model stays as it is.',
      advice: {
        intercept:
          'Moves all predictions up or down to match the mean outcome here. The safer choice with few patients.',
        'intercept-slope':
          'Also corrects predictions that are too extreme or too cautious. Choose it when the calibration slope is far from 1 and there are about 100 patients or more.',
      },
    },
    errors: {
      noSlope:
        'In this dataset higher predictions do not go with higher values, so recalibration cannot correct the model. Check the outcome column.',
    },
  },
  scoring: {
    one: {
      unfinished:
        'The prediction appears here once at least {count} of the {total} values are filled in.',
      refused: 'No prediction can be given',
      higherThan: 'Higher than about {percent}% of the predictions in {cohort}.',
      lowest: 'Among the lowest predictions in {cohort}.',
    },
    why: {
      title: 'What raised and lowered the prediction',
      typical: 'None of these values moves the prediction from that of a typical patient.',
    },
    sheet: { title: 'Prediction sheet' },
  },
}

export const survivalModel = {
  library: {
    card: { classes: 'Outcome' },
    recalibration: {
      methods: {
        intercept: 'Baseline hazard only',
        'intercept-slope': 'Baseline hazard and slope',
      },
      advice: {
        intercept:
          'Moves the risks at each time up or down to match those observed here, and keeps the hazard ratios. The safer choice with few patients.',
      },
    },
  },
}
