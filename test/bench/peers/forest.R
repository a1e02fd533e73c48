# ranger on the same rows, with the same number of trees and the same smallest leaf.
source("harness.R")
colnames(x) <- paste0("x", seq_len(ncol(x)))
y <- if (!is.null(settings$times)) {
  survival::Surv(settings$times, settings$events)
} else if (!is.null(settings$values)) {
  settings$values
} else {
  factor(y)
}

grow <- function() {
  ranger::ranger(
    x = x, y = y, num.trees = settings$trees, min.bucket = settings$leafSize,
    mtry = settings$featuresPerSplit, importance = settings$importance, num.threads = 1, seed = 1, verbose = FALSE
  )
}

if (isTRUE(settings$predicts)) {
  forest <- grow()
  report(
    function() predict(forest, x, num.threads = 1, verbose = FALSE)$predictions,
    function(predicted) sprintf("training error %.3f", mean(predicted != y))
  )
} else {
  report(grow, function(forest) sprintf("out-of-bag error %.3f", forest$prediction.error))
}
