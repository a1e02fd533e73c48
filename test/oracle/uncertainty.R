# Delta-method intervals of predicted risks, and the bootstrap MAPE, from glm on explain.R's patients.
# Run from the repository's root.
library(jsonlite)
set.seed(11)
patients <- fromJSON("test/oracle/expected/explain.json")$patients
fit_model <- function(data) glm(y ~ age + crp + stage + visits, binomial, data)
fit <- fit_model(patients)
link <- predict(fit, patients[1:40, ], se.fit = TRUE)
errors <- replicate(2000, {
  refit <- fit_model(patients[sample(nrow(patients), replace = TRUE), ])
  mean(abs(predict(refit, patients, type = "response") - fitted(fit)))
})
write_json(
  list(
    limits = unname(plogis(link$fit + outer(link$se.fit, qnorm(c(0.025, 0.975))))),
    mape = mean(errors)
  ),
  "test/oracle/expected/uncertainty.json",
  digits = 6, auto_unbox = TRUE
)
