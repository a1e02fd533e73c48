export default {
  instability: {
    view: 'Stability',
    title: 'Prediction instability',
    hint: 'How much a patient’s prediction would change if the model had been developed on another sample of the same size. Every step of modelling is repeated on {count} bootstrap samples, which takes about {count} times as long as one fit.',
    method:
      'Every step of model development, including any preprocessing, predictor selection and tuning, was repeated on {refits} bootstrap samples of the development patients, and each refitted model was applied to {patients} of those patients.',
    failed: 'Samples on which the model could not be fitted were omitted ({count}).',
    advice:
      'Where the range spans a threshold that you act on, another sample could have led to another decision. More patients or fewer candidate predictors narrow it. A stable model can still be wrong.',
    risk: {
      finding:
        'For the risk of “{outcome}”, the mean absolute prediction error (MAPE) between the refitted models and the final model was {mape} percentage points, and a patient’s 95% range was on average {width} percentage points wide.',
      original: 'Risk from the final model',
      refit: 'Risk from the refitted models',
    },
    value: {
      finding:
        'For the predicted “{outcome}”, the mean absolute prediction error (MAPE) between the refitted models and the final model was {mape}, and a patient’s 95% range was on average {width} wide.',
      original: 'Prediction of the final model',
      refit: 'Prediction of the refitted models',
    },
    spread: {
      title: 'Prediction instability plot',
      hint: 'Each patient’s median and 95% range over the refitted models, averaged in {count} groups of similar predictions.',
      range: 'Median and 95% range',
      identity: 'No change',
    },
    mape: {
      title: 'MAPE instability plot',
      hint: 'The mean absolute difference between the refitted models and the final model. Each dot is one group of patients.',
      axis: 'Mean absolute prediction error',
    },
  },
  patient: {
    start: 'Show uncertainty',
    hint: 'Refits the model {count} times, which can be slow the first time.',
    ofRisk: '95% uncertainty interval of this risk: {limits}',
    ofHorizon: '95% uncertainty interval of the risk by {time}: {limits}',
    ofClass: '95% uncertainty interval for “{name}”: {limits}',
    ofValue: '95% uncertainty interval of the predicted value: {limits}',
    riskMeaning:
      'From {count} bootstrap refits. It reflects the size of the development sample. It does not allow for missing values, a wrong model or a different population.',
    valueMeaning:
      'From {count} bootstrap refits. It is for the mean of patients like this one. For this patient’s own value, use the prediction interval.',
    noRun:
      'No uncertainty interval: it needs the model’s run and data, which this workspace does not have. The model was imported, or its run was deleted.',
    recalibrated:
      'No uncertainty interval: the model was recalibrated on other patients, so refits on its development data would not describe it.',
  },
  errors: {
    tooManyFailures:
      'The model gave no prediction on {count} of {total} bootstrap samples, so its uncertainty cannot be estimated. It needs more patients in the smallest outcome class, or fewer predictors.',
  },
}
