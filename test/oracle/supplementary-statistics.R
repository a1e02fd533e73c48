# Writes expected/supplementary-statistics.json for seeded synthetic data: random-effects summaries
# (metafor), NRI and IDI (Hmisc) and the Hosmer-Lemeshow statistic.
# Run from this directory: Rscript supplementary-statistics.R
set.seed(12)
meta <- Map(function(count, tau) {
  variance <- runif(count, 0.01, 0.1)
  value <- rnorm(count, 1, sqrt(variance + tau^2))
  fit <- metafor::rma(value, variance, method = "REML", test = "adhoc", control = list(threshold = 1e-12))
  prediction <- predict(fit, pi.type = "Riley")
  list(value = value, variance = variance, expected = list(
    mean = fit$b[1], confidenceMargin = fit$ci.ub - fit$b[1], predictionMargin = prediction$pi.ub - fit$b[1],
    tau = sqrt(fit$tau2), iSquared = fit$I2 / 100
  ))
}, c(3, 5, 8, 20), c(0.6, 0, 0.4, 0.2))

row_count <- 200
threshold <- 0.3
known <- rnorm(row_count)
added <- rnorm(row_count)
baseline <- round(plogis(known - 0.8), 6)
risk <- round(plogis(known + added - 0.8), 6)
y <- rbinom(row_count, 1, risk)
continuous <- Hmisc::improveProb(baseline, risk, y)
categorical <- Hmisc::improveProb(as.numeric(baseline >= threshold), as.numeric(risk >= threshold), y)
list_parts <- function(fit) c(fit$nri.ev, fit$nri.ne, fit$nri)
group <- ceiling(rank(risk) / (row_count / 10))
observed <- rowsum(cbind(y, 1 - y), group)
expected <- rowsum(cbind(risk, 1 - risk), group)
statistic <- sum((observed - expected)^2 / expected)

jsonlite::write_json(list(
  meta = meta, baseline = baseline, risk = risk, y = y, threshold = threshold,
  reclassification = list(list_parts(categorical), list_parts(continuous), with(continuous, c(improveSens, improveSpec, idi))),
  hosmerLemeshow = list(statistic = statistic, degreesOfFreedom = 10, pValue = pchisq(statistic, 10, lower.tail = FALSE))
), "expected/supplementary-statistics.json", digits = NA, auto_unbox = TRUE)
