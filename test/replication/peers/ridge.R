# Ridge regression, with the lambda of least deviance in the inner folds.
source("folds.R")

report_out_of_fold(function(x, y, inner, patients) {
  fit <- glmnet::cv.glmnet(x, y, family = "binomial", alpha = 0, foldid = inner)
  function(rows) {
    risks <- predict(fit, rows, s = "lambda.min", type = "response")
    cbind(1 - risks, risks)
  }
})
