/** What a split must respect. It knows nothing of the outcome beyond a stratum for each row. */
export interface Units {
  /** Each row's stratum, from 0. */
  strata: Int32Array
  /** Rows of one patient share a number, and stay on one side of every split. */
  patients: Int32Array
}

/** Positions in the cohort. A bootstrap's training rows repeat. */
export interface Split {
  /** From 0. */
  repeat: number
  /** From 0. */
  fold: number
  training: Int32Array
  test: Int32Array
}

/** The offsets of a 95% prediction interval from the predicted value. */
export interface ResidualBounds {
  low: number
  high: number
  /** Where errors depend on the prediction, both are multiplied by max(min, intercept + slope · prediction). */
  scale?: { intercept: number; slope: number; min: number }
}

/** One candidate's predictions for the test rows of one split. */
export interface FoldPredictions {
  repeat: number
  fold: number
  /** Positions in the cohort. */
  rows: Int32Array
  /** Row-major, with one risk per class; for a continuous outcome, each row's predicted value. */
  risks: Float64Array
  /** Of a survival model. Row-major, with one risk per horizon. */
  horizonRisks?: Float64Array
  /** Of a survival outcome: the cut points between its fit's risk groups. */
  riskGroupCuts?: number[]
  /** Of a continuous outcome: the offsets of the 95% prediction interval. */
  residualBounds?: ResidualBounds
  /** Of two classes, the event is predicted from this risk up; otherwise null. */
  threshold: number | null
}
