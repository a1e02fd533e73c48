export default {
  alreadyOpen: 'Auscult is already open on this workspace, so no second window was opened.',
  locked:
    'The workspace {path} is locked. Auscult may be open on it in another session or on another computer, or may have stopped responding. Quit it there, and start Auscult again.',
  backup: {
    menu: 'Back Up Workspace…',
    name: 'Auscult {date}',
    underWay: 'Backing up…',
    done: 'Backed up to “{name}”. It holds your patients’ data, so keep it somewhere safe.',
    failed: 'No backup was made.',
    overWorkspace: 'That file is the workspace itself. Choose another folder or name.',
  },
  restore: {
    menu: 'Restore Workspace…',
    underWay: 'Checking the backup…',
    title: 'Replace the workspace with this backup?',
    text: '“{name}” passed its checks. Datasets: {datasets}. Studies: {studies}. Runs: {runs}. Models: {models}.\n\nAuscult will restart. The present workspace is kept in {folder}',
    action: 'Restore and restart',
    failed: 'Nothing was restored, and the workspace is as it was.',
    notABackup: '“{path}” is not a backup of an Auscult workspace. Choose another file.',
    damaged: '“{path}” is damaged or incomplete. Choose another backup.',
    newer: '“{path}” was made by a newer Auscult. Update Auscult to restore it.',
    unreadable: '“{path}” could not be read. Copy it to a folder of your own, and choose the copy.',
  },
  afresh: {
    title: 'Start with an empty workspace?',
    text: 'Auscult will restart. The damaged workspace is kept in {folder}',
    action: 'Start afresh',
    failed: 'No new workspace was made.',
  },
  recovery: {
    notOpened: 'Auscult cannot open its workspace.',
    partlyDamaged: 'Part of the workspace cannot be read.',
    restore: 'Restore a backup…',
    afresh: 'Start afresh…',
    later: 'Not now',
  },
  pageGone: {
    title: 'The window stopped working.',
    text: 'It may have run out of memory. Your saved work is safe, and any run goes on.',
    action: 'Reopen',
  },
  quitDraft: {
    title: 'Changes to a study are not saved yet.',
    text: 'If you go on, they are lost. To keep them, cancel, then free some disk space or export the study file.',
  },
  quit: {
    title: 'A finished run is not saved yet.',
    text: 'If you go on, it may have to be run again. To keep it, cancel and choose “Save run” under Studies.',
    action: 'Go on without saving',
  },
  deleteDataset: {
    title: 'Delete “{name}”?',
    alone: 'The dataset is erased from the workspace. No study uses it.',
    withStudies:
      'The dataset is erased from the workspace with its studies ({studies}) and their results (runs: {runs}).',
    validations: 'External validations made on it are erased too: {count}.',
    models:
      'Models built on it stay in the library, with its column names, levels and ranges: {models}.',
    modelsWithRows:
      'These hold patients’ rows from it, until you delete them under Models: {models}.',
    elsewhere: 'Your original file stays, and earlier backups still hold the dataset.',
  },
  run: {
    interrupted:
      'The last run was interrupted. It can go on from where it stopped, with the study as it was then. Fits kept: {count}.',
    interruptedEarly:
      'The last run was interrupted. Resuming starts it from the beginning, with the study as it was then.',
    toResume: 'A run was interrupted. You can resume it under Studies.',
    resume: 'Resume run',
    unsaved:
      'The run has finished, but is not saved yet. {cause} Keep Auscult open until it is saved.',
    unsavedElsewhere:
      'A run has finished, but is not saved yet. {cause} Then save it under Studies, before you quit.',
    saveAgain: 'Save run',
    saveFirst: 'The last run of this study is not saved yet. Save or discard it first.',
    discard: 'Discard',
    discardTitle: 'Discard this run?',
    discardText: 'The work done in it is lost. The study and its saved runs stay.',
  },
}
