source("harness.R")
suppressMessages(library(glmnet))

if (is.null(settings$alpha)) {
  report(function() glm.fit(cbind(1, x), y, family = binomial()),
         function(fit) sprintf("log loss %.6f", fit$deviance / 2 / length(y)))
} else {
  family <- if (max(y) > 1) "multinomial" else "binomial"
  report(function() glmnet(x, y, family, alpha = settings$alpha), function(fit) {
    at <- settings$compared
    byClass <- if (is.list(fit$beta)) fit$beta else list(fit$beta)
    betas <- sapply(byClass, function(beta) beta[, at]) * sqrt(colMeans(scale(x, scale = FALSE)^2))
    penalty <- sum(settings$alpha * abs(betas) + (1 - settings$alpha) / 2 * betas^2)
    objective <- deviance(fit)[at] / 2 / length(y) + fit$lambda[at] * penalty
    sprintf("%d λ, objective %.8f at number %d", length(fit$lambda), objective, at)
  })
}
