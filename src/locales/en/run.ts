export default {
  stages: {
    plan: 'Checking the study',
    preprocess: 'Preprocessing',
    select: 'Selecting features',
    rebalance: 'Rebalancing classes',
    tune: 'Tuning in inner folds',
    fit: 'Fitting',
    measure: 'Measuring performance',
  },
  candidateFailed: '“{name}” failed: {cause}',
  errors: {
    cancelled: 'Cancelled.',
    outOfMemory:
      'The work ran out of memory. Use fewer predictors, a filter such as the t filter, or a simpler method.',
    workerDied: 'A worker stopped unexpectedly: {cause}',
    oneTrainingClass:
      'The training rows of split {fold} hold only one class. Choose another validation plan.',
    noRisk:
      'The model could not give every test row a risk. Check the predictors for extreme values.',
    emptySelection:
      'Feature selection came out empty in every fold: no feature passed. Set how many to keep (“keep”), loosen the selector, or try another.',
  },
  notes: {
    emptySelection:
      'Feature selection came out empty, so that fit gives every patient the same risk.',
  },
  workspace: {
    newer:
      'The workspace {path} was written by a newer Auscult and has been left untouched. Update Auscult to open it.',
    damaged:
      'The workspace {path} is damaged. You can restore a backup or start afresh; either way, the damaged file is kept.',
    full: 'The disk that holds {path} is full. Everything saved before is safe. Free some space, and try again.',
    inUse: 'Another program is using the workspace {path}. Close it, and try again.',
    notWritable:
      'The workspace {path} could not be written, and nothing in it has changed. Check that its disk is connected and that you may write there.',
    gone: 'That item is no longer in the workspace.',
  },
}
