# Prints public clinical tables that did not inform the defaults, as JSON. The outcome is `y`.
load_table <- function(name, package) {
  tables <- new.env()
  suppressWarnings(data(list = name, package = package, envir = tables))
  if (exists(name, tables, inherits = FALSE)) tables[[name]] else getExportedValue(package, name)
}
with_outcome <- function(table, outcome, dropped) {
  y <- as.integer(eval(substitute(outcome), table))
  data.frame(table[setdiff(names(table), dropped)], y)[!is.na(y), ]
}
colon <- subset(survival::colon, etype == 2)
tables <- list(
  "MASS::birthwt" = with_outcome(MASS::birthwt, low, c("low", "bwt")),
  "MASS::biopsy" = with_outcome(MASS::biopsy, class == "malignant", c("class", "ID")),
  "MASS::Melanoma" = with_outcome(MASS::Melanoma, status == 1, c("status", "time")),
  "pROC::aSAH" = with_outcome(pROC::aSAH, outcome == "Poor", c("outcome", "gos6")),
  "rpart::stagec" = with_outcome(rpart::stagec, pgstat, c("pgstat", "pgtime")),
  "survival::pbc" = with_outcome(survival::pbc, status == 2, c("status", "time", "id")),
  "survival::colon" = with_outcome(colon, status, c("status", "time", "id", "study", "etype")),
  "survival::mgus2" = with_outcome(survival::mgus2, death, c("death", "futime", "ptime", "pstat", "id")),
  "survival::nwtco" = with_outcome(survival::nwtco, rel, c("rel", "edrel", "seqno", "in.subcohort")),
  "timereg::TRACE" = with_outcome(load_table("TRACE", "timereg"), status > 0, c("status", "time", "id"))
)
cat("\n", jsonlite::toJSON(tables, dataframe = "columns", na = "null", digits = NA), "\n")
