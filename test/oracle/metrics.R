# Two-class measures from pROC and rms. Run from the repository's root.
# test/unit/metrics/oracles.test.ts makes the same rows from the same formula.
suppressMessages({ library(pROC); library(rms) })
spread <- function(n, a) ((seq_len(n)^2 * a + seq_len(n) * 7919) %% 100003) / 100003

measure <- function(n, levels) {
  p <- (floor(spread(n, 31) * levels) + 0.5) / levels
  rival <- (floor((0.8 * p + 0.2 * spread(n, 57)) * levels) + 0.5) / levels
  y <- as.integer(spread(n, 101) < 0.05 + 0.7 * p^2)
  curve <- function(risk) roc(y, risk, direction = "<", quiet = TRUE)
  test <- roc.test(curve(rival), curve(p), method = "delong")
  fit <- val.prob(p, y, pl = FALSE)
  smooth <- lowess(p, y, iter = 0, delta = 0)
  list(
    rows = n, levels = levels, auc = as.numeric(ci.auc(curve(p))),
    difference = as.numeric(test$conf.int), p = test$p.value,
    slope = fit[["Slope"]], brier = fit[["Brier"]],
    intercept = coef(glm(y ~ offset(qlogis(p)), family = binomial))[[1]],
    youden = min(coords(curve(p), "best")$threshold),
    smooth = approx(smooth, xout = seq(min(p), max(p), length.out = 6), ties = mean)$y
  )
}

# validate() shows its resamples only to the fitting function, so they are drawn again from its seed.
n <- 120
x <- spread(n, 31)
z <- spread(n, 57)
y <- as.integer(spread(n, 101) < 0.05 + 0.7 * x^2)
set.seed(1)
validated <- validate(lrm(y ~ x + z, x = TRUE, y = TRUE), B = 20)
set.seed(1)
draws <- replicate(20, sample(n, replace = TRUE), simplify = FALSE)
fit_on <- function(rows) unname(coef(glm(y ~ x + z, family = binomial, subset = rows)))
optimism <- list(
  apparent = fit_on(seq_len(n)),
  resamples = lapply(draws, function(rows) list(training = rows - 1, coefficients = fit_on(rows))),
  auc = validated["Dxy", "index.corrected"] / 2 + 0.5,
  slope = validated["Slope", "index.corrected"], brier = validated["B", "index.corrected"]
)
expected <- list(cases = list(measure(300, 20), measure(150000, 1000)), optimism = optimism)
jsonlite::write_json(expected, "test/oracle/expected/metrics.json", auto_unbox = TRUE, digits = NA)
