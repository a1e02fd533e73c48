# Writes expected/profile.json: summaries of seeded columns. Run from this directory.
set.seed(3)
columns <- list(
  skewed = round(rlnorm(101, 2, 1), 3),
  whole = rpois(60, 4),
  offset = 1e9 + round(rnorm(40), 2)
)
describe <- function(values) {
  quartiles <- unname(quantile(values))
  list(values = values, distinct = length(unique(values)), summary = list(
    mean = mean(values), standardDeviation = sd(values), min = quartiles[1],
    lowerQuartile = quartiles[2], median = quartiles[3], upperQuartile = quartiles[4],
    max = quartiles[5]
  ))
}
jsonlite::write_json(lapply(columns, describe), "expected/profile.json", auto_unbox = TRUE, digits = NA)
