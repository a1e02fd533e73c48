export default {
  errors: {
    unknownColumn:
      'Preprocessing has settings for “{column}”, which is not one of the predictors. Check its spelling, or remove those settings.',
    needsNumeric:
      '“{setting}” applies to numbers, but “{column}” is categorical. Remove the setting, or make the column numeric.',
    needsCategorical:
      '“{setting}” applies to categories, but “{column}” is numeric. Remove the setting, or make the column categorical.',
    unknownLevel: '“{column}” has no level “{level}”. Choose from {known}.',
    incompleteOrder:
      'The order given for “{column}” leaves out {levels}. List every level, from lowest to highest.',
    notANumber:
      '“{value}” cannot stand for a missing value in “{column}”, which holds numbers. Give a number.',
    binsAndSpline: '“{column}” is set to have both bins and a spline. Choose one of them.',
    tooWideForChained:
      'Imputation by regression handles up to {limit} columns, counting one for each level of a category, and this table has {count}. Impute by the median or by nearest neighbours.',
    absentPredictor:
      'The model needs the column “{column}”, which these data lack. Add it, or correct its name.',
    changedType:
      '“{column}” does not have the type that it had when the model was fitted. Correct the column’s type.',
    newLevel:
      '“{column}” holds a level that the model does not know. Use the levels that it was fitted with.',
  },
  codings: {
    A: 'A: raw values',
    B: 'B: raw values, scaled to 0–1',
    C: 'C: dummy coding, measurements scaled to 0–1',
    D: 'D: dummy coding, without measurements',
    E: 'E: dummy coding, measurements in four ordered bins',
    F: 'F: dummy coding, measurements in four categories',
  },
  audit: {
    duplicateRows: 'Rows that repeat an earlier row in every predictor and the outcome: {count}.',
    oneValueOrMissing:
      '“{column}” has only one value, and is otherwise empty. If empty means “no”, write that in the file; as it stands, every row is imputed to the same value.',
    gapsGiveAway:
      'Of the {count} rows where “{column}” is missing, {percent}% have the same outcome. Leave it out unless it is known at the time of prediction.',
    constant: '“{column}” has the same value in every row, so it cannot help to predict.',
    empty: '“{column}” has no values, so it cannot help to predict.',
    mostlyMissing:
      '“{column}” is missing in {percent}% of rows, so most of its values would be imputed. Consider leaving it out.',
    valueGivesAway:
      '“{column}” alone almost determines the outcome (AUC {auc}). Leave it out unless it is known at the time of prediction.',
    missingnessGivesAway:
      'Whether “{column}” was recorded almost determines the outcome (AUC {auc}). Leave it out unless it is known at the time of prediction.',
    levelGivesAway:
      'Of the {count} rows where “{column}” is “{level}”, {percent}% have the same outcome. Leave it out unless it is known at the time of prediction.',
  },
}
