# mice at its defaults. The error is that of the first column, over all its rows.
source("harness.R")
suppressMessages(library(mice))
x[is.nan(x)] <- NA
data <- data.frame(x, y = factor(y))
set.seed(2)
report(function() mice(data, m = settings$count, printFlag = FALSE), function(imputed) {
  errors <- sapply(complete(imputed, "all"), function(completed) mean((completed[[1]] - settings$truth)^2))
  sprintf("squared error %.3f", mean(errors))
})
