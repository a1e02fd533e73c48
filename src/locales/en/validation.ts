export default {
  plans: {
    cv: {
      name: 'Cross-validation',
      summary:
        'Tests every patient once a repeat, on a model that never saw them; right for most studies.',
      prose:
        'Performance was estimated by stratified {folds}-fold cross-validation (repeats: {repeats}), with all rows of a patient in one fold and every modelling step repeated in each training set.',
      outcomeNotInTraining:
        'One outcome has too few patients to be both learned and tested. Merge it with another, or leave its rows out.',
    },
    holdout: {
      name: 'One split (such as 7:3)',
      summary:
        'Builds the model on one part of the patients and tests it on the rest; customary, but less precise than cross-validation.',
      prose:
        'Patients were split at random, stratified by outcome, into a training set and a test set that held a fraction of {testFraction}. Every modelling step used the training set alone.',
      outcomeNotInTraining:
        'One outcome has too few patients to be both learned and tested. Merge it with another, or leave its rows out.',
    },
    splits: {
      name: 'Repeated hold-out',
      summary:
        'Sets aside a random proportion of the patients, many times over; use it to follow a published protocol.',
      prose:
        'Performance was estimated on stratified random splits of the patients (repeats: {repeats}), each holding out a fraction of {testFraction} for testing, with every modelling step repeated in each training set.',
      outcomeNotInTraining:
        'One outcome has too few patients to be both learned and tested. Merge it with another, or leave its rows out.',
    },
    bootstrap: {
      name: 'Bootstrap',
      summary:
        'Rebuilds the model on resampled patients; the usual internal validation of a regression model.',
      prose:
        'Every modelling step was repeated in stratified bootstrap samples of the patients (samples: {repeats}).',
      outcomeNotInTraining:
        'One outcome has too few patients to be both learned and tested. Merge it with another, or leave its rows out.',
    },
    sites: {
      name: 'Leave one site out',
      summary: 'Tests each site on a model built at the others; assesses transportability.',
      prose:
        'Each site in turn was held out and tested on a model developed, with every step repeated, on the patients of the other sites. The AUC was computed from pairs of patients within the same site.',
      outcomeNotInTraining:
        'One outcome occurs at a single site only, so a model built without that site cannot learn it. Merge that outcome with another, or use cross-validation.',
    },
    date: {
      name: 'By date',
      summary:
        'Builds the model on earlier patients and tests it on later ones; shows whether it holds over time.',
      prose:
        'The model was developed on the rows before a cut-off date and tested on the patients first seen from that date on. Later rows of earlier patients were not tested.',
      outcomeNotInTraining:
        'One outcome never occurs before the cut-off date, so the model cannot learn it. Choose a later date.',
    },
  },
  errors: {
    fewerPatientsThanFolds:
      'There are fewer patients ({patients}) than folds ({folds}). Use fewer folds.',
    nobodyToTest: 'There are too few patients to keep any for testing. Add patients.',
    noSiteColumn: 'Leaving one site out needs a column that names each row’s site. Choose one.',
    missingSites: 'Rows with no site: {count}. Fill in their site, or validate in another way.',
    oneSite: 'All rows come from one site, so none can be left out. Use cross-validation.',
    tooManySites:
      'The site column has {count} different values, and the limit is {most}. Check the column, or group the sites into regions.',
    noDateColumn: 'Validation by date needs a column of dates. Choose one.',
    missingDates: 'Rows with no date: {count}. Fill in their date, or validate in another way.',
    nothingBeforeCutOff:
      'No row is dated before the test period, so there is nothing to learn from. Choose a later cut-off date or a smaller test fraction.',
    nobodyAfterCutOff:
      'No patient is first seen in the test period, so there is nobody to test. Choose an earlier cut-off date or a larger test fraction.',
  },
}
