export default {
  errors: {
    newer: 'This study file was written by a newer Auscult. Update Auscult to open it.',
    openQuestion: '{question} Answer under “import” in the study file: {answers}.',
    unsupportedOutcomeType: 'The method “{method}” does not support this type of outcome.',
    notJson:
      'The study file {path} is not valid JSON ({cause}). Check its commas, quotes and brackets.',
    unknownColumn:
      '“{key}” names the column “{name}”, which the data does not have. Its columns are {columns}.',
    misspeltColumn:
      '“{key}” names the column “{name}”, which the data does not have. Did you mean “{similar}”?',
    noOutcomes: 'The outcome “{name}” is empty in every row. Choose another column.',
    oneClass:
      'The outcome “{name}” has only one class, “{level}”. A model needs patients of at least two classes.',
    tooManyClasses:
      'The outcome “{name}” has {count} different values, and the limit is {limit} classes. If it is a measurement, predict it as one, or add a column that groups it.',
    needsEvent:
      'Say which level of “{name}” is the event (“event” in a study file): {levels}. A guess could swap sensitivity and specificity.',
    unknownEvent: 'The event “{event}” is not a level of “{name}”. Choose from {levels}.',
    undecidedLevels:
      'The outcome “{name}” has levels that may not mean “no event”: {levels}. In the study file, list each under “event”, “noEvent” or “unknown” (its rows are left out). To predict every level as a class of its own, list them under “classes” and give no event.',
    undecidedStatuses:
      'The outcome “{name}” has levels that may not mean “event-free at the last contact”: {levels}. In the study file, list each under “event”, “noEvent” (censored at its follow-up time), “horizon.competing” (the event can no longer occur) or “unknown” (its rows are left out).',
    unknownOutcomeLevel: '“{level}” is not a level of the outcome “{name}”. Choose from {levels}.',
    conflictingRoles:
      'The level “{level}” of “{name}” is listed under more than one of “event”, “noEvent”, “horizon.competing”, “classes” and “unknown”. Keep one.',
    classesWithEvent:
      'Several classes (“classes”) cannot be combined with an event, “noEvent” or a horizon. Remove one or the other.',
    allEvents:
      'Every level of “{name}” is marked as the event, which leaves one class. Leave out at least one of {levels}.',
    emptyClass:
      'No row of the class “{class}” is left to analyse. Check the follow-up horizon and “complete rows only”.',
    noEventsByHorizon:
      'None of the {count} analysed rows has the event by the horizon of {horizon}. Check which level is the event, and choose a later horizon, in the unit of the follow-up time.',
    needsStartDate:
      '“{name}” holds dates. Also name the date on which follow-up began (“horizon.start” in a study file).',
    notForContinuous:
      '“{key}” does not apply to “{name}”, which is predicted as a measurement. Remove it.',
    noMeasurements:
      'The outcome “{name}” holds no numbers, so it cannot be predicted as a measurement.',
    constantOutcome:
      'The outcome “{name}” has the same value in every analysed row, so there is nothing to predict.',
    tooFewMeasurements:
      'Only {count} patients have a value of “{name}”, and at least {minimum} are needed.',
    horizonBeyondFollowUp:
      'Follow-up does not support a horizon of {horizon}: event-free patients followed that long number {count}, and at least {minimum} are needed. The longest follow-up is {maxTime}. Choose a shorter horizon, in the unit of the follow-up column.',
    eventFreeTimesMissing:
      '“{name}” is empty or negative in {count} of the {total} rows without the event (rows {rows}). Leaving them out would overstate every risk. Enter the time to last contact for these patients.',
    eventTimesMissing:
      '“{name}” is empty or negative in {count} of the {total} rows with the event (rows {rows}). Leaving them out would understate every risk. Enter the time to the event for these patients.',
    prevalenceWithCensoring:
      'A true prevalence (case-control sampling) cannot be combined with follow-up that ends before the horizon: censoring weights need a cohort. Remove the prevalence, or analyse the full cohort.',
    tinyClass:
      'The class “{class}” is too small for any folds: its patients number {count}, and {least} is the least. Merge it with another class, remove its rows, or collect more.',
    classTooSmall:
      'The class “{class}” has {count} patients, too few for {folds} folds. Use at most {count} folds, or merge it with another class.',
    needsTwoClasses: '“{key}” applies to an outcome with two classes. Remove it, or name an event.',
    hasAnotherRole:
      '“{name}” is the outcome, its follow-up time or the patient column, so it cannot also serve as anything else.',
    noPredictors:
      'No predictor is left. Choose at least one column besides the outcome, identifiers, dates and free text.',
    datePredictor:
      '“{name}” is a date, which cannot be a predictor. Add a column such as age or days since admission instead.',
    tooManyGroups:
      '“{name}” has more than {limit} levels, too many for sites or subgroups. Choose another column.',
    repeatedName: 'Two candidates are called “{name}”. Give each its own name.',
    unknownBaseline: 'The baseline “{name}” is not the name of a candidate.',
    tooManyCombinations:
      'A candidate’s lists make {count} combinations to tune over, and the limit is {limit}. Shorten them.',
  },
  duplicates: {
    join: 'Rows that are alike in every predictor and the outcome count as one patient, and stay on one side of every split.',
    separate:
      'Rows that are alike in every predictor and the outcome were declared to be different patients. If any is a copy, performance looks better than it is.',
  },
  outcomeLevels: {
    event: 'Levels of “{name}” counted as the event, with their rows: {levels}.',
    noEvent: 'Levels of “{name}” counted as no event: {levels}.',
    competing:
      'Levels of “{name}” counted as a competing event: {levels}. These rows are not censored, so the risk is the cumulative incidence (Aalen-Johansen).',
    class: 'Levels of “{name}” predicted as classes, with their rows: {levels}.',
    unknown: 'Levels of “{name}” counted as an unknown outcome, and left out: {levels}.',
  },
  notes: {
    codes: 'Treated as categories, because they hold a few integer codes: {names}.',
    manyLevels:
      'In each training set, {names} kept at most the {keptCount} commonest levels with {minRowCount} or more rows, and the other levels were pooled.',
    unknownOrder:
      'Dummy-coded instead of ranked, because the order of their levels is neither given nor that of a known scale: {names}.',
    patientColumn:
      '“{name}” repeats, so it is used as the patient column: each patient’s rows stay on one side of every split.',
    notPredictors:
      'Not used as predictors, being identifiers, row numbers, dates, free text or empty: {names}.',
    noOutcome: 'Rows left out for having no outcome: {count}.',
    lostToFollowUp: 'Rows left out because follow-up ended before the horizon: {count}.',
    missingTime: 'Rows whose outcome is unknown because “{name}” is empty: {count} (rows {rows}).',
    missingDate:
      'Rows whose outcome is unknown because “{start}” or “{name}” is empty: {count} (rows {rows}).',
    endBeforeStart:
      'Rows whose outcome is unknown because “{name}” is before “{start}”: {count} (rows {rows}). Check for swapped or mistyped dates.',
    negativeTime:
      'Rows whose outcome is unknown because “{name}” is negative: {count} (rows {rows}). Check for swapped dates or a missing-value code.',
    largeRowLoss:
      'Complete-case analysis leaves out {count} of {total} rows ({percent}%). The rest may not represent your patients, so risks and performance may be biased. Most often missing: {names}. Impute missing values, or leave those columns out.',
    incomplete: 'Rows left out for having a missing value: {count}.',
    duplicate: 'Rows left out for repeating an earlier row: {count}.',
    patientIdCarriedDown:
      '“{name}” seems to be written in each patient’s first row only, so a row where it is empty counts as the patient above.',
    noPatientId: 'Rows with no patient identifier, each taken to be a different patient: {count}.',
  },
}
