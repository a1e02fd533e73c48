export default {
  patients: {
    stableColumns:
      'Rows agree on {names} far more often than chance allows, so the {rows} rows are treated as {patients} patients, each on one side of every split.',
    nearDuplicates:
      'Many rows look like repeat measurements of each other, so the {rows} rows are treated as {patients} patients, each on one side of every split.',
    question: 'Is each row a different patient?',
    chooseColumn: 'The values do not show which rows belong together. Choose the patient column.',
    yes: 'Yes',
    no: 'No: keep each patient’s rows together',
  },
  leaks: {
    followUp: '“{column}” appears to be follow-up time, or to be recorded during follow-up.',
    outcomeInput: 'The outcome is computed from “{column}”.',
    computed: '“{column}” is computed from “{source}”, which defines the outcome.',
    stay: '“{column}” appears to be a length of stay or of care, which is known only when it ends.',
    discharge: '“{column}” appears to be recorded at discharge.',
    cost: '“{column}” appears to be a cost, which accrues after the prediction.',
    laterEvent: '“{column}” appears to record a later event, and is associated with the outcome.',
    level: '“{column}” has the level “{level}”, which describes follow-up or an outcome.',
    timeToEvent:
      '“{column}” behaves like follow-up time: it starts near 0, and is shorter in patients with the event.',
    endOfStudy:
      '“{column}” behaves like follow-up time: most patients without the event have its maximum, and those with the event do not.',
    withheld:
      'Left out as suspected leakage, unless confirmed as known when the prediction is made (in a study file, “design.knownInTime”): {names}.',
    withheldInManuscript:
      'To avoid data leakage, we excluded variables that may not be known at the time of prediction: {names}.',
    noPredictors:
      'No predictor is left, because {names} may not be known when the prediction is made. Choose other predictors, or confirm these as known in time (in a study file, “design.knownInTime”).',
    title: 'Left out: probably not known when the prediction is made',
    remark: 'Suspected leakage',
    confirm: 'Known in time: use it',
    confirmNamed: 'Confirm that {name} is known in time',
  },
}
