# Writes expected/risk-bands.json: each band's event rate for a seeded synthetic cohort, as a
# proportion with Wilson's interval (prop.test), with a cluster-robust variance (sandwich), and by
# Kaplan-Meier and Aalen-Johansen (survival). Run from this directory: Rscript risk-bands.R
suppressMessages(library(survival))
set.seed(8)
row_count <- 300
horizon <- 8
cutoffs <- c(0.2, 0.45)

patient <- sample(120, row_count, TRUE)
score <- rnorm(120)[patient] + rnorm(row_count, 0, 0.4)
risk <- round(plogis(score - 0.8), 2)
y <- rbinom(row_count, 1, plogis(score - 0.8 + rnorm(120, 0, 2)[patient]))
times <- cbind(runif(row_count, 0, 22 * exp(-score / 3)), rexp(row_count, exp(score) / 20), rexp(row_count, 1 / 30))
time <- ceiling(apply(times, 1, min))
cause <- apply(times, 1, which.min) - 1

bands <- lapply(split(data.frame(patient, risk, y, time, cause), findInterval(risk, cutoffs)), function(band) {
  rate <- mean(band$y)
  variance <- sandwich::vcovCL(lm(y ~ 1, band), band$patient, "HC0", cadjust = FALSE)[1]
  size <- min(rate * (1 - rate) / variance, length(unique(band$patient)))
  compute_wilson <- function(size) prop.test(rate * size, size, correct = FALSE)$conf.int[1:2]
  list(
    proportion = nrow(band) / row_count, predicted = mean(band$risk), rate = rate,
    independent = compute_wilson(nrow(band)), clustered = compute_wilson(size),
    kaplanMeier = 1 - summary(survfit(Surv(time, cause == 1) ~ 1, band), times = horizon)$surv,
    aalenJohansen = summary(survfit(Surv(time, factor(cause)) ~ 1, band), times = horizon)$pstate[2]
  )
})
jsonlite::write_json(
  list(patient = patient - 1, risk = risk, y = y, time = time, cause = cause, horizon = horizon, cutoffs = cutoffs, bands = unname(bands)),
  "expected/risk-bands.json", digits = NA, auto_unbox = TRUE
)
