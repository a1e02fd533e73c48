# coxph, or glmnet at its default threshold. Both take Efron's ties, as Auscult does.
source("harness.R")
suppressMessages({library(survival); library(glmnet)})
is_survival <- !is.null(settings$times)
y <- if (is_survival) Surv(settings$times, settings$events) else settings$values

if (is.null(settings$alpha)) {
  report(function() coxph(y ~ x, timefix = FALSE), function(fit) sprintf("log-likelihood %.3f", fit$loglik[2]))
} else {
  family <- if (is_survival) "cox" else "gaussian"
  report(function() glmnet(x, y, family, alpha = settings$alpha, cox.ties = "efron"), function(fit) {
    norm <- sqrt(sum(fit$beta[, settings$compared]^2))
    sprintf("%d λ, norm %.4f at number %d", length(fit$lambda), norm, settings$compared)
  })
}
