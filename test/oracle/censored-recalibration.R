# Writes expected/censored-recalibration.json: weighted recalibration of fixed
# risks, on the cohort and riskRegression weights of censored-fit.R. Run from this directory.
cohort <- jsonlite::fromJSON("expected/censored-fit.json")
event <- with(cohort$columns, y * (time <= cohort$horizon))
weight <- cohort$weights
score <- 1.5 * qlogis(cohort$risks) - 0.7
# Platt's targets, which the fit with a slope uses, count the uncensored rows.
soft <- ifelse(event == 1, 1 - 1 / (sum(event) + 2), 1 / (sum(weight > 0 & event == 0) + 2))
fit_risks <- function(formula) unname(fitted(glm(formula, quasibinomial, weights = weight, epsilon = 1e-14)))
jsonlite::write_json(list(
  risks = plogis(score), intercept = fit_risks(event ~ offset(score)), interceptSlope = fit_risks(soft ~ score)
), "expected/censored-recalibration.json", digits = 9)
