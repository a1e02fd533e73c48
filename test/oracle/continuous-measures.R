# Measures of a continuous outcome from lm, boot, rms and pmsampsize. Run from the repository's root.
# continuous-measures.py adds scikit-learn's values for the same predictions.
suppressMessages({ library(rms); library(pmsampsize) })
set.seed(1)
n <- 200
x <- round(rnorm(n), 3)
z <- round(rnorm(n), 3)
y <- round(exp(2 + 0.5 * x + 0.6 * rnorm(n)), 1)
data <- data.frame(x, z, y)
fold <- seq_len(n) %% 5
predicted <- numeric(n)
for (k in 0:4) predicted[fold == k] <- predict(lm(y ~ x + z, data[fold != k, ]), data[fold == k, ])
residual <- y - predicted
bounds <- cbind(-8 - 0:4, 10 + 0:4)
group <- ceiling(rank(predicted) / 20)

# validate() shows its resamples only to the fitting function, so they are drawn again from its seed.
set.seed(2)
validated <- validate(ols(y ~ x + z, x = TRUE, y = TRUE), B = 10)
set.seed(2)
resamples <- lapply(1:10, function(b) {
  rows <- sample(n, replace = TRUE)
  list(training = rows - 1, coefficients = unname(coef(lm(y ~ x + z, data[rows, ]))))
})

studentize <- function(errors) {
  resampled <- boot::boot(errors, function(v, i) c(mean(v[i]), var(v[i]) / n), R = 20000)
  boot::boot.ci(resampled, type = "stud")$student[4:5]
}

size <- function(parameters, mean, sd) {
  result <- pmsampsize(type = "c", rsquared = 0.15, parameters = parameters, intercept = mean, sd = sd)
  list(parameters = parameters, mean = mean, sd = sd, criteria = unname(result$results_table[1:2, 1]), required = result$sample_size)
}

jsonlite::write_json(list(
  x = x, z = z, y = y, fold = fold, predicted = predicted, bounds = bounds,
  metrics = list(
    rmse = sqrt(mean(residual^2)), mae = mean(abs(residual)),
    regressionSlope = coef(lm(y ~ predicted))[[2]],
    regressionIntercept = coef(lm(y ~ offset(predicted)))[[1]],
    intervalCoverage = mean(residual >= bounds[fold + 1, 1] & residual <= bounds[fold + 1, 2])
  ),
  intervals = list(rmse = sqrt(studentize(residual^2)), mae = studentize(abs(residual))),
  groupMeans = as.vector(tapply(y, group, mean)),
  topPercentiles = unname(quantile(y[group == 10], c(0.1, 0.25, 0.5, 0.75, 0.9))),
  optimism = list(
    coefficients = unname(coef(lm(y ~ x + z))), resamples = resamples,
    r2 = validated["R-square", "index.corrected"], regressionSlope = validated["Slope", "index.corrected"]
  ),
  sampleSizes = list(size(3, 100, 10), size(25, 1.9, 0.6), size(100, 50, 20)),
  # pmsampsize 1.1.3 ends its search for this criterion after one step, so it is computed from the paper.
  sizeForMean = list(parameters = 4, mean = 10, sd = 15, required = min(which(qt(0.975, pmax(1, 1:5000 - 5)) * 1.5 * sqrt(0.85 / 1:5000) <= 0.1)))
), "test/oracle/expected/continuous-measures.json", auto_unbox = TRUE, digits = 10)
