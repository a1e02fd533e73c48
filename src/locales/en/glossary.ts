export default {
  title: 'Glossary',
  search: 'Search in English or Chinese',
  nothing: 'No term matches. Try a shorter word.',
  groups: { terms: 'Term', measures: 'Measure', plans: 'Validation', methods: 'Method' },
  // `also` lists, between semicolons, the other ways in which the screens write a term.
  terms: {
    interval: {
      name: '95% confidence interval',
      also: '95% CI; 95% interval; confidence interval',
      explanation:
        'The range in which the true figure plausibly lies, given this many patients. The wider it is, the less the study can tell.',
    },
    calibration: {
      name: 'Calibration',
      also: '',
      explanation:
        'The agreement between predicted and observed risks: of 100 patients given a risk of 20%, about 20 should have the outcome.',
    },
    discrimination: {
      name: 'Discrimination',
      also: '',
      explanation:
        'How well a model gives higher risks to the patients who have the outcome. The AUC measures it.',
    },
    roc: {
      name: 'ROC curve',
      also: '',
      explanation:
        'Sensitivity plotted against 1 − specificity, for every possible threshold. The area under it is the AUC, also called the C statistic.',
    },
    decisionCurve: {
      name: 'Decision curve',
      also: '',
      explanation:
        'Net benefit at each threshold. It shows whether acting on the model does more good than treating everybody or nobody.',
    },
    confusion: {
      name: 'Confusion matrix',
      also: '',
      explanation:
        'A table that counts patients by their true class and the class that the model gave them.',
    },
    threshold: {
      name: 'Risk threshold',
      also: '',
      explanation:
        'The risk from which a patient is flagged. A threshold of 10% accepts nine false positives for each true positive.',
    },
    prevalence: {
      name: 'Prevalence',
      also: '',
      explanation: 'The proportion of the patients who have the outcome.',
    },
    primaryHorizon: {
      name: 'Primary horizon',
      also: '',
      explanation:
        'The first of a survival study’s horizons, the times at which risk is predicted. Candidates are ranked, and thresholds chosen, at this time.',
    },
    kaplanMeier: {
      name: 'Kaplan-Meier curve',
      also: 'Kaplan-Meier',
      explanation:
        'The proportion of patients still free of the event over time. A patient whose follow-up ended early (censored) counts until then.',
    },
    cumulativeIncidence: {
      name: 'Cumulative incidence',
      also: 'Aalen-Johansen',
      explanation:
        'The proportion of patients who have had the event by a given time. It allows for competing events, such as death from another cause, which make the event impossible.',
    },
    logRank: {
      name: 'Log-rank test',
      also: 'Gray’s test',
      explanation:
        'Tests whether groups differ in how soon the event occurs, over all of follow-up. With competing events, Gray’s test compares cumulative incidences instead.',
    },
    youden: {
      name: 'Youden’s index',
      also: '',
      explanation:
        'Sensitivity plus specificity, minus 1. The threshold at which it is highest gives the two equal weight.',
    },
    riley: {
      name: 'Riley’s criteria',
      also: '',
      explanation:
        'A published way to work out how many patients a model needs, from its number of parameters and how common the outcome is.',
    },
    eventsPerParameter: {
      name: 'Events per parameter',
      also: '',
      explanation:
        'The patients in the smallest class, divided by the number of coefficients that the predictors need. The fewer, the less stable the model.',
    },
    candidate: {
      name: 'Candidate',
      also: '',
      explanation:
        'One way to build a model: its preprocessing, feature selection, correction of imbalance and method. A study compares candidates on the same patients.',
    },
    predictor: {
      name: 'Predictor',
      also: '',
      explanation:
        'A column from which the model predicts. It must be known at the moment of prediction.',
    },
    feature: {
      name: 'Feature',
      also: '',
      explanation:
        'A number that a method receives after preprocessing. A category with four levels is one predictor and up to four features.',
    },
    fold: {
      name: 'Fold',
      also: '',
      explanation:
        'One of the parts into which the patients are divided. Each in turn tests a model that was built on the others.',
    },
    innerFolds: {
      name: 'Inner folds',
      also: '',
      explanation:
        'A second division, of the training patients alone, which chooses a method’s settings without looking at the test patients.',
    },
    external: {
      name: 'External validation',
      also: '',
      explanation:
        'Testing a finished model on patients from another place or time, who played no part in building it.',
    },
    leakage: {
      name: 'Leakage',
      also: 'outcome leakage',
      explanation:
        'Information that will not be there for a new patient, such as a value recorded after the outcome. It makes a model look better than it is.',
    },
    overfitting: {
      name: 'Overfitting',
      also: '',
      explanation:
        'Fitting the random variation in one sample. The model then does well on those patients and worse on new ones.',
    },
    optimism: {
      name: 'Optimism',
      also: '',
      explanation:
        'How much better a model looks on the patients that it learned from than on new ones. The bootstrap subtracts it for a regression with at least five events per candidate parameter.',
    },
    outOfBag: {
      name: 'Out of bag',
      also: 'out-of-bag',
      explanation:
        'The patients who were not drawn into a bootstrap sample, and so can test the model that was built on it.',
    },
    picked: {
      name: 'Corrected for selection among candidates',
      also: '',
      explanation:
        'The highest of several estimates is optimistically biased. This estimate removes that bias, and is the one to report.',
    },
    delong: {
      name: 'DeLong’s method',
      also: '',
      explanation:
        'A formula for the uncertainty of an AUC, or of the difference between two AUCs on the same patients.',
    },
    correctedT: {
      name: 'Corrected resampled t',
      also: '',
      explanation:
        'Nadeau and Bengio’s confidence interval for cross-validation. It is wider than an ordinary one, because the models of different folds learn from largely the same patients.',
    },
    wilson: {
      name: 'Wilson’s score interval',
      also: '',
      explanation:
        'A confidence interval for a proportion that stays sound with few patients, and near 0% or 100%.',
    },
    imputation: {
      name: 'Imputation',
      also: 'imputed',
      explanation:
        'Filling a missing value with an estimate learned from other patients, such as their median.',
    },
    spline: {
      name: 'Restricted cubic spline',
      also: 'spline',
      explanation:
        'A smooth curve in place of a straight line, for a predictor such as sodium whose low and high values both carry risk.',
    },
    caseControl: {
      name: 'Case-control',
      also: '',
      explanation:
        'A sample in which patients were selected by their outcome. Its proportion of events is not the true prevalence, so risks need correcting.',
    },
    recalibration: {
      name: 'Recalibration',
      also: '',
      explanation:
        'Adjusting a model’s risks to match the observed outcomes in a population, without changing its predictors.',
    },
    oddsRatio: {
      name: 'Odds ratio',
      also: '',
      explanation:
        'The factor by which the odds of the event are multiplied. The odds are the risk divided by one minus the risk; a ratio of 1 is no association.',
    },
    logOdds: {
      name: 'Log-odds',
      also: '',
      explanation:
        'The scale on which a regression adds up its terms: 0 is a risk of 50%, −2.2 is 10% and 2.2 is 90%.',
    },
    penalty: {
      name: 'Regularisation',
      also: 'penalty',
      explanation:
        'A pull on a regression’s coefficients toward zero, which guards against overfitting. Its strength is λ.',
    },
    deviance: {
      name: 'Deviance',
      also: '',
      explanation:
        'The lack of fit between predicted risks and observed outcomes; lower is better. It is twice the log loss.',
    },
    standardError: {
      name: 'Standard error',
      also: '',
      explanation:
        'How much a figure would typically change if it were worked out on another sample.',
    },
    nomogram: {
      name: 'Nomogram',
      also: '',
      explanation:
        'A regression drawn as scales, from which a patient’s risk can be read with a ruler.',
    },
    permutation: {
      name: 'Permutation importance',
      also: '',
      explanation:
        'How much worse a model does when one predictor’s values are shuffled among the patients.',
    },
    gini: {
      name: 'Gini importance',
      also: '',
      explanation:
        'How much a feature helped a forest’s trees to separate the classes. It favours features with many different values.',
    },
    shap: {
      name: 'SHAP value',
      also: '',
      explanation:
        'How far one predictor moves one patient’s prediction from the baseline. A patient’s SHAP values add up to the whole difference. They describe the model, not causes.',
    },
    dependence: {
      name: 'Partial dependence',
      also: '',
      explanation:
        'The mean risk if every patient had a given value of one predictor, and all else stayed as it is.',
    },
    labelNoise: {
      name: 'Label noise',
      also: '',
      explanation:
        'Outcomes that were recorded wrongly, such as a mistaken diagnosis or a slip in data entry.',
    },
    seed: {
      name: 'Random seed',
      also: '',
      explanation:
        'The number that fixes every random choice, so that a run can be repeated exactly.',
    },
  },
}
