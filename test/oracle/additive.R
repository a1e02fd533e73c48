# mgcv's additive models on seeded data with a U-shaped, a linear and a null effect.
# Run from the repository's root.
library(mgcv)
set.seed(1)
n <- 800
d <- data.frame(sodium = round(rnorm(n, 139, 5), 1), age = round(runif(n, 30, 90)), noise = round(rnorm(n), 2))
d$truth <- round(0.025 * (d$sodium - 139)^2 + 0.04 * (d$age - 60), 5)
d$y <- rbinom(n, 1, plogis(d$truth - 1.5))
d$value <- round(10 + d$truth + rnorm(n), 2)
event_times <- rexp(n, 0.02 * exp(d$truth))
censoring_times <- runif(n, 0, 60)
d$time <- ceiling(pmin(event_times, censoring_times))
d$status <- as.integer(event_times <= censoring_times)
smooths <- ~ s(sodium) + s(age) + s(noise)
fits <- list(
  classification = gam(update(smooths, y ~ .), binomial, d, method = "REML"),
  regression = gam(update(smooths, value ~ .), gaussian, d, method = "REML"),
  survival = gam(update(smooths, time ~ .), cox.ph, d, weights = status, method = "REML")
)
expected <- lapply(fits, function(fit) {
  # The effect of a sodium of 146 against 139, with its standard error.
  rows <- predict(fit, data.frame(sodium = c(139, 146), age = 60, noise = 0), type = "lpmatrix")
  contrast <- rows[2, ] - rows[1, ]
  list(
    scores = round(as.vector(predict(fit)), 3),
    effect = sum(contrast * coef(fit)),
    standardError = sqrt(drop(contrast %*% vcov(fit) %*% contrast))
  )
})
jsonlite::write_json(list(data = d, expected = expected), "test/oracle/expected/additive.json",
  dataframe = "columns", digits = 6, auto_unbox = TRUE)
