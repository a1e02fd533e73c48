# The same work as an elastic-net study: cv.glmnet inside each of ten folds, then on all rows.
source("harness.R")
suppressMessages(library(glmnet))

family <- if (max(y) > 1) "multinomial" else "binomial"
tuned <- function(rows) cv.glmnet(x[rows, ], y[rows], family = family, alpha = 0.5, nfolds = 5)

report(function() {
  set.seed(1)
  fold <- integer(length(y))
  fold[order(y, runif(length(y)))] <- rep_len(1:10, length(y))
  own <- numeric(length(y))
  for (k in 1:10) {
    risks <- drop(predict(tuned(fold != k), x[fold == k, ], s = "lambda.min", type = "response"))
    if (family == "binomial") risks <- cbind(1 - risks, risks)
    own[fold == k] <- risks[cbind(seq_len(nrow(risks)), y[fold == k] + 1)]
  }
  tuned(seq_along(y))
  own
}, function(own) sprintf("log loss %.3f", -mean(log(own))))
