# Nadeau and Bengio's corrected resampled t, from pROC's AUCs and R's t distribution, for three
# repeats of ten stratified folds. Run from the repository's root.
suppressMessages(library(pROC))
set.seed(1)
row_count <- 200
fold_count <- 10
y <- rep(c(1, 0), c(60, 140))
signal <- y + rnorm(row_count)
repeats <- lapply(1:3, function(index) list(
  folds = c(sample(rep(1:fold_count, 6)), sample(rep(1:fold_count, 14))) - 1,
  risks = round(plogis(signal - 1 + rnorm(row_count, sd = 0.2)), 3),
  rivalRisks = round(plogis(signal - 1 + rnorm(row_count, sd = 0.9)), 3)
))

compute_fold_aucs <- function(name) sapply(repeats, function(split) sapply(
  split(seq_len(row_count), split$folds),
  function(rows) as.numeric(auc(y[rows], split[[name]][rows], direction = "<", quiet = TRUE))
))
compute_corrected_t <- function(values) {
  error <- sqrt((1 / fold_count + 1 / (fold_count - 1)) * mean(apply(values, 2, var)))
  margin <- qt(0.975, fold_count - 1) * error
  list(
    value = mean(values), low = mean(values) - margin, high = mean(values) + margin,
    pValue = 2 * pt(-abs(mean(values)) / error, fold_count - 1)
  )
}
aucs <- compute_fold_aucs("risks")
expected <- list(
  outcome = y, repeats = repeats, auc = compute_corrected_t(aucs)[1:3],
  difference = compute_corrected_t(compute_fold_aucs("rivalRisks") - aucs)
)
jsonlite::write_json(expected, "test/oracle/expected/corrected-t.json", auto_unbox = TRUE, digits = NA)
