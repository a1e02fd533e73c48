# Odds ratios with Wald intervals, and partial dependence, from glm on seeded synthetic patients.
# Run from the repository's root.
library(jsonlite)
set.seed(7)
n <- 250
patients <- data.frame(
  age = sample(30:85, n, TRUE),
  crp = round(exp(rnorm(n, 1)), 1) + 0.1,
  stage = sample(c("I", "II", "III"), n, TRUE),
  visits = sample(0:5, n, TRUE)
)
patients$y <- with(patients, rbinom(n, 1, plogis(0.05 * (age - 70) + 0.5 * log(crp) + (stage == "III"))))
fit <- glm(y ~ age + log2(crp) + stage + visits, binomial, patients, control = list(epsilon = 1e-12))
ratios <- exp(cbind(coef(fit), confint.default(fit)))[-1, ]
mean_risk <- function(name, value) {
  mean(predict(fit, replace(patients, name, value), type = "response"))
}
write_json(
  list(
    patients = patients,
    oddsRatios = unname(ratios),
    dependence = list(
      stage = unname(sapply(c("I", "II", "III"), mean_risk, name = "stage")),
      visits = sapply(0:5, mean_risk, name = "visits")
    ),
    auc = as.numeric(pROC::auc(patients$y, fitted(fit), quiet = TRUE)),
    brier = mean((fitted(fit) - patients$y)^2)
  ),
  "test/oracle/expected/explain.json",
  digits = 12, auto_unbox = TRUE
)
