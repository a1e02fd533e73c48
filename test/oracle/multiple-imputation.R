# mice on seeded data whose confounder and stage are missing at random. Run from the repository's root.
suppressMessages({library(mice); library(survival)})
set.seed(1)
n <- 500
confounder <- round(rnorm(n), 2)
d <- data.frame(exposure = round(0.7 * confounder + sqrt(0.51) * rnorm(n), 2), confounder)
d$stage <- cut(0.5 * confounder + rnorm(n), c(-Inf, -0.4, 0.6, Inf), c("I", "II", "III"))
score <- confounder + 0.8 * (d$stage == "III")
d$y <- rbinom(n, 1, plogis(score - 1))
d$value <- round(score + rnorm(n), 2)
event_times <- rexp(n, 0.03 * exp(score))
d$time <- ceiling(pmin(event_times, runif(n, 0, 60)))
d$status <- as.integer(d$time == ceiling(event_times))
d$confounder[runif(n) < plogis(d$exposure - 1)] <- NA
d$stage[runif(n) < 0.2] <- NA
d$hazard <- nelsonaalen(d, time, status)

pool_fits <- function(outcome_columns, fit) {
  imputed <- mice(d[c("exposure", "confounder", "stage", outcome_columns)], m = 100, printFlag = FALSE)
  fits <- lapply(complete(imputed, "all"), function(completed) fit(cbind(completed[1:3], d[-(1:3)])))
  pooled <- pool(fits)$pooled
  pooled <- pooled[pooled$term != "(Intercept)", ]
  list(estimates = pooled$estimate, standardErrors = sqrt(pooled$t))
}
expected <- list(
  classification = pool_fits("y", function(x) glm(y ~ exposure + confounder + stage, binomial, x)),
  regression = pool_fits("value", function(x) lm(value ~ exposure + confounder + stage, x)),
  survival = pool_fits(c("status", "hazard"), function(x) coxph(Surv(time, status) ~ exposure + confounder + stage, x))
)
rubin <- list(estimates = c(0.31, 0.52, 0.18, 0.44, 0.39), variances = c(0.04, 0.05, 0.045, 0.038, 0.042))
rubin$pooled <- pool.scalar(rubin$estimates, rubin$variances, n = 60, k = 4)[c("qbar", "t", "df")]
jsonlite::write_json(list(data = d[names(d) != "hazard"], expected = expected, rubin = rubin),
  "test/oracle/expected/multiple-imputation.json", dataframe = "columns", na = "null", digits = 10, auto_unbox = TRUE)
