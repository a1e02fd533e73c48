# An additive model with a shrinkage spline for each column of over ten values, fitted by REML.
source("folds.R")

report_out_of_fold(function(x, y, inner, patients) {
  value_counts <- apply(x, 2, function(column) length(unique(column)))
  terms <- ifelse(value_counts > 10, sprintf("s(%s, bs = 'cs', k = 5)", colnames(x)), colnames(x))
  formula <- reformulate(terms[value_counts > 1], "y")
  fit <- suppressWarnings(mgcv::gam(formula, binomial, data.frame(x, y), method = "REML", optimizer = "efs"))
  function(rows) {
    risks <- predict(fit, data.frame(rows), type = "response")
    cbind(1 - risks, risks)
  }
})
