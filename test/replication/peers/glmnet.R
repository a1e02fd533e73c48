# The elastic net, with the alpha and lambda of least deviance in the inner folds.
source("folds.R")

report_out_of_fold(function(x, y, inner, patients) {
  is_binary <- nlevels(y) == 2
  fits <- lapply(c(0.1, 0.5, 1), function(alpha) {
    family <- if (is_binary) "binomial" else "multinomial"
    glmnet::cv.glmnet(x, y, family = family, alpha = alpha, foldid = inner, nlambda = 50)
  })
  best <- fits[[which.min(sapply(fits, function(fit) min(fit$cvm)))]]
  function(rows) {
    risks <- predict(best, rows, s = "lambda.min", type = "response")
    if (is_binary) cbind(1 - risks, risks) else risks[, , 1]
  }
})
