# Logistic recalibration by glm. Run from the repository's root.
set.seed(1)
risk <- round(plogis(rnorm(300, -1, 1.5)), 5)
y <- rbinom(300, 1, plogis(0.6 + 0.6 * qlogis(risk)))
# Platt's targets, which the fit with a slope uses.
soft <- ifelse(y == 1, 1 - 1 / (sum(y) + 2), 1 / (sum(1 - y) + 2))
jsonlite::write_json(list(
  risk = risk, y = y,
  intercept = fitted(glm(y ~ offset(qlogis(risk)), family = binomial)),
  interceptSlope = fitted(glm(soft ~ qlogis(risk), family = quasibinomial))
), "test/oracle/expected/recalibration.json", digits = 9)
