# Out-of-fold risks. `settings$innerFolds` has a row for each fold: 0 where a patient's row is
# tested, and otherwise its inner fold.
source("../../bench/peers/harness.R")
colnames(x) <- paste0("x", seq_len(ncol(x)))

# `fit` gets the training rows alone, and returns a function from rows to their classes' risks.
report_out_of_fold <- function(fit) {
  risks <- matrix(0, nrow(x), max(y) + 1)
  for (fold in seq_len(nrow(settings$innerFolds))) {
    set.seed(fold)
    inner <- settings$innerFolds[fold, ]
    training <- inner > 0
    filled <- x
    for (column in which(colSums(is.na(x)) > 0))
      filled[is.na(x[, column]), column] <- median(x[training, column], na.rm = TRUE)
    model <- fit(filled[training, ], factor(y[training]), inner[training], settings$patients[training])
    risks[!training, ] <- model(filled[!training, ])
  }
  cat("\n", jsonlite::toJSON(c(t(risks)), digits = NA), "\n")
}
