# ranger's out-of-bag error, vote shares and importances. Run from the repository's root.
set.seed(4)

case <- function(classes) {
  rows <- 200
  x <- matrix(round(rnorm(rows * 9), 2), rows, dimnames = list(NULL, paste0("x", 1:9)))
  signal <- 1.5 * x[, 1] + x[, 2]^2 - 1 + 0.7 * x[, 3] + rnorm(rows, sd = 0.7)
  y <- findInterval(signal, if (classes == 2) 0 else c(-1, 1))
  grow <- function(importance) {
    ranger::ranger(
      x = x, y = factor(y), num.trees = 10000, importance = importance, probability = FALSE,
      keep.inbag = TRUE, num.threads = 1, seed = 1
    )
  }
  forest <- grow("impurity")
  votes <- predict(forest, x, predict.all = TRUE)$predictions
  is_out <- simplify2array(forest$inbag.counts) == 0
  list(
    columns = t(unname(x)),
    outcome = y,
    error = forest$prediction.error,
    lastClassShares = round(rowSums(votes == classes & is_out) / rowSums(is_out), 3),
    gini = unname(forest$variable.importance),
    permutation = unname(grow("permutation")$variable.importance)
  )
}

jsonlite::write_json(lapply(2:3, case), "test/oracle/expected/forest.json", auto_unbox = TRUE, digits = 6)
