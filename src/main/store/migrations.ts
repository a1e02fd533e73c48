// The workspace's schema. Append only: position + 1 is the `user_version` that a step leaves.
export const MIGRATIONS: readonly string[] = [
  `
  CREATE TABLE datasets (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    hash TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    row_count INTEGER NOT NULL,
    column_count INTEGER NOT NULL,
    created_at TEXT NOT NULL,
    origin TEXT NOT NULL,
    columns TEXT NOT NULL
  ) STRICT;

  CREATE TABLE dataset_cells (
    dataset_id INTEGER NOT NULL REFERENCES datasets ON DELETE CASCADE,
    part INTEGER NOT NULL,
    checksum INTEGER NOT NULL,
    bytes BLOB NOT NULL,
    PRIMARY KEY (dataset_id, part)
  ) STRICT;

  CREATE TABLE studies (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    dataset_id INTEGER NOT NULL REFERENCES datasets ON DELETE CASCADE,
    title TEXT NOT NULL,
    updated_at TEXT NOT NULL,
    study TEXT NOT NULL
  ) STRICT;
  CREATE INDEX studies_by_dataset ON studies (dataset_id);

  CREATE TABLE unfinished_runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    study_id INTEGER NOT NULL UNIQUE REFERENCES studies ON DELETE CASCADE,
    build TEXT NOT NULL,
    seconds REAL NOT NULL DEFAULT 0,
    study TEXT NOT NULL
  ) STRICT;

  CREATE TABLE finished_fits (
    unfinished_run_id INTEGER NOT NULL REFERENCES unfinished_runs ON DELETE CASCADE,
    candidate TEXT NOT NULL,
    split INTEGER NOT NULL,
    fit BLOB NOT NULL,
    PRIMARY KEY (unfinished_run_id, candidate, split)
  ) STRICT;

  CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    study_id INTEGER NOT NULL REFERENCES studies ON DELETE CASCADE,
    created_at TEXT NOT NULL,
    headline TEXT NOT NULL,
    results TEXT NOT NULL,
    analysed_rows TEXT NOT NULL
  ) STRICT;
  CREATE INDEX runs_by_study ON runs (study_id);

  CREATE TABLE run_candidates (
    run_id INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    name TEXT NOT NULL,
    model TEXT NOT NULL,
    predictions TEXT NOT NULL,
    PRIMARY KEY (run_id, name)
  ) STRICT;

  CREATE TABLE run_analyses (
    run_id INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    kind TEXT NOT NULL,
    candidate TEXT NOT NULL,
    subject TEXT NOT NULL,
    analysis TEXT NOT NULL,
    PRIMARY KEY (run_id, kind, candidate, subject)
  ) STRICT;

  CREATE TABLE models (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    run_id INTEGER REFERENCES runs ON DELETE SET NULL,
    checksum TEXT NOT NULL,
    name TEXT NOT NULL,
    purpose TEXT NOT NULL,
    data_hash TEXT NOT NULL,
    holds_patient_rows INTEGER NOT NULL,
    created_at TEXT NOT NULL,
    headline TEXT NOT NULL,
    file TEXT NOT NULL
  ) STRICT;
  CREATE INDEX models_by_run ON models (run_id);

  CREATE TABLE model_checksums (
    checksum TEXT PRIMARY KEY,
    model_id INTEGER NOT NULL REFERENCES models ON DELETE CASCADE
  ) STRICT;
  CREATE INDEX checksums_by_model ON model_checksums (model_id);

  CREATE TABLE model_validations (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    model_id INTEGER NOT NULL REFERENCES models ON DELETE CASCADE,
    dataset_id INTEGER NOT NULL REFERENCES datasets ON DELETE CASCADE,
    created_at TEXT NOT NULL,
    plan TEXT NOT NULL,
    results TEXT NOT NULL
  ) STRICT;
  CREATE INDEX validations_by_model ON model_validations (model_id);

  CREATE TABLE scorings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    scored_at TEXT NOT NULL,
    kind TEXT NOT NULL,
    model_name TEXT NOT NULL,
    checksum TEXT NOT NULL,
    scored INTEGER NOT NULL,
    not_scored INTEGER NOT NULL
  ) STRICT;
  `,
  `
  CREATE TABLE prediction_parts (
    run_id INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    candidate TEXT NOT NULL,
    part INTEGER NOT NULL,
    checksum INTEGER NOT NULL,
    bytes BLOB NOT NULL,
    PRIMARY KEY (run_id, candidate, part)
  ) STRICT;

  CREATE TABLE retained_verdicts (
    model_id INTEGER NOT NULL REFERENCES models ON DELETE CASCADE,
    verdict TEXT NOT NULL,
    PRIMARY KEY (model_id, verdict)
  ) STRICT;

  -- In version 1, integer codes without a type were numeric.
  UPDATE studies SET study = json_set(study, '$.detectCodes', json('false'));
  UPDATE unfinished_runs SET study = json_set(study, '$.detectCodes', json('false'));
  `,
]
