export default {
  metrics: {
    undefined: { oneOutcome: 'All tested patients had the same value of the outcome.' },
    headlines: {
      info: 'The model explains some of the variation, but its predictions are not shown to be well calibrated. Validate it on more patients before clinical use.',
    },
    verdict: {
      fewTested: 'Tested patients: {count}. At least 100 are needed for precise figures.',
      smallSample:
        'The sample is small for this many predictors: {patients} patients, where Riley’s criteria ask for {required} (patients per parameter: {events}). Use fewer predictors or add patients.',
    },
    recommendation: {
      lowestLoss:
        '“{name}” is recommended: its predictions for test patients were the most accurate (RMSE {loss}).',
      clearlyBetter:
        '“{name}” is recommended: its predictions were clearly more accurate than those of “{best}”, the best model with an equation (RMSE {loss} against {bestLoss}).',
      equation:
        '“{name}” is recommended: it has an equation, and “{best}” was not clearly more accurate (RMSE {loss} against {bestLoss}).',
      fewerPredictors:
        '“{name}” is recommended: it needs at most half the predictors of “{best}”, and was as accurate (RMSE {loss} against {bestLoss}).',
    },
  },
  validation: {
    plans: {
      sites: {
        prose:
          'Each site in turn was held out and tested on a model developed, with every step repeated, on the patients of the other sites.',
      },
    },
  },
  wizard: {
    size: {
      help: 'The largest of Riley’s criteria: little overfitting ({shrinkage} patients), little optimism in R² ({optimism}) and a precise mean and residual standard deviation ({precision}). It assumes a model of modest strength, with an adjusted R² of 0.15.',
      basis:
        'Parameters, with spline and indicator terms: {parameters}. Patients per parameter: {events}.',
    },
  },
  results: {
    badges: { best: 'Highest R²' },
    summary: {
      picked:
        'This candidate had the highest R². Corrected for selection among candidates, it is {figure}.',
    },
    leaderboard: {
      hint: 'Ranked by R² on the same test patients, with 95% intervals. Differences are from the highest.',
      outOfBag:
        'Ranked by R² on out-of-bag patients, with 95% intervals. No figure here is corrected for optimism, so that all candidates compare fairly. Out-of-bag figures tend to be worse, since each model learned from about two thirds of the patients.',
      tied: 'No significant difference in R² from “{best}”: {names}. That does not establish equivalence.',
      winner:
        '“{best}” had the highest R², {auc}. Corrected for selection among candidates, it is {corrected}.',
    },
    fromBest: {
      hint: 'A negative difference in R², or a positive one in MAE, is worse than the candidate with the highest R².',
    },
    optimism: {
      headline:
        'These figures are corrected for optimism. Plots, subgroups and the leaderboard show out-of-bag patients, and may differ a little.',
    },
    final: {
      noPredictors: 'The model uses no predictor, and predicts the same value for every patient.',
    },
  },
  report: {
    prose: {
      conclusions: {
        good: 'In this validation, {model} explained part of the variation in {outcome} and was adequately calibrated.',
      },
    },
    methods: {
      fitting: {
        tuned:
          'Settings marked as tuned were chosen by cross-validation in up to five inner folds of the training rows, grouped by patient, with preprocessing and any selection repeated in each.',
        byDeviance: 'The setting with the least mean squared error was taken.',
        byOwnRule:
          'The setting with the least mean squared error was taken, except where the table names another rule.',
        calibration: {
          'as-fitted': 'Regression models gave their predictions as fitted.',
          'out-of-bag':
            'Any random forest or gradient boosting with no selection or list of settings was calibrated by a straight line fitted to its own out-of-bag or cross-validated predictions.',
          'inner-folds':
            'The predictions of {names} were calibrated by a straight line fitted to inner out-of-fold predictions.',
        },
      },
      validation: {
        estimator:
          'As specified in advance, a regression model with at least five patients per candidate parameter was corrected for optimism; any other model was assessed on out-of-bag patients.',
      },
      comparison: {
        winner:
          'The best R² was corrected for selection among candidates by bootstrap bias-corrected cross-validation.',
      },
      sampleSize: {
        criteria:
          'Adequacy was judged by Riley’s criteria (shrinkage of at most 10%, optimism in R² of at most 0.05, the residual standard deviation within 10% and, for an outcome of one sign, its mean within 10%), assuming an adjusted R² of 0.15.',
        result:
          'Riley’s criteria ask for {required} patients, and {patients} were available (candidate parameters: {parameters}; patients per parameter: {events}).',
      },
    },
    checklist: {
      items: {
        item12g: 'How an existing model’s predictions were computed',
        item13: 'Any correction of imbalance in the outcome',
        item15: 'What the model gives',
      },
      known: {
        balanced: 'Does not apply to a continuous outcome.',
        output: 'A predicted value with its 95% prediction interval.',
        inputs:
          'In Auscult a missing value is imputed with a warning. An unknown level, an unreadable value or more than half the predictors missing gives no prediction.',
      },
    },
  },
}
