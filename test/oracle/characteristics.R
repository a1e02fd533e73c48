# Writes expected/characteristics.json: a seeded cohort and its summaries by outcome. Run from this directory.
set.seed(11)
n <- 83
y <- factor(sample(c("a", "b", "c"), n, TRUE))
marker <- round(rlnorm(n, as.integer(y), 1), 2)
marker[sample(n, 9)] <- NA
marker[sample(n, 4)] <- 999
stage <- factor(sample(c("I", "II", "III", NA), n, TRUE))
recorded <- replace(marker, marker == 999, NA)
groups <- c(list(rep(TRUE, n)), lapply(levels(y), function(level) y == level))
each <- function(summary) lapply(groups, summary)
jsonlite::write_json(list(
  columns = list(marker = marker, stage = stage, y = y),
  rowCounts = each(sum),
  incompleteRows = sum(!complete.cases(recorded, stage)),
  quartiles = each(function(rows) unname(quantile(recorded[rows], 1:3 / 4, na.rm = TRUE))),
  markerMissing = each(function(rows) sum(is.na(recorded[rows]))),
  stageMissing = each(function(rows) sum(is.na(stage[rows]))),
  stages = lapply(levels(stage), function(level) {
    list(level = level, counts = each(function(rows) sum(stage[rows] == level, na.rm = TRUE)))
  })
), "expected/characteristics.json", auto_unbox = TRUE, digits = NA, na = "null")
