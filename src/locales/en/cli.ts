export default {
  ambiguous: '{question} Answer with the flag of the same name: {answers}.',
  progress: '{percent}% {stage}',
  progressWithTime: '{percent}% {stage}, about {seconds} s left',
  warning: 'WARNING: {text}',
  candidateDone: '{name}: AUC {auc}, Brier score {brier}',
  modelSkipped:
    'The model “{name}” holds patients’ rows, so it was not written. Add --include-patient-rows to consent to that.',
  levelsWithheld:
    'To protect privacy, the model files omit the levels of {names} that fewer than {count} patients had, and give no risk for them. Add --include-patient-rows to keep them.',
  unknownCandidate:
    'There is no model of the candidate “{name}” to report. Give --candidate one of {names}.',
  modelRenamed: 'The model “{name}” was written as {file}.',
  wouldReplace:
    '“{path}” is an input of this command, and would be replaced. Give --out another name.',
  notAFolder: '“{path}” cannot be a folder, because a file is in its way. Give --out a folder.',
  leftOver:
    'These files in the folder are not from this run, and its results do not describe them: {files}.',
  scored: 'Rows scored: {ok}. Scored with a warning: {warning}. Not scored: {notScored}.',
}
