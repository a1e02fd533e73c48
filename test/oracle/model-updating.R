# Writes expected/model-updating.json: Cox, Fine-Gray and linear models applied to another cohort,
# before and after recalibration. Run from this directory.
library(survival)
set.seed(17)
simulate <- function(n, shift, effect) {
  age <- round(rnorm(n, 60, 10), 1)
  marker <- round(rnorm(n), 2)
  score <- shift + effect * (0.04 * (age - 60) + 0.6 * marker)
  times <- cbind(runif(n, 2, 90), rweibull(n, 1.3, 60 * exp(-score / 1.3)), rexp(n, 1 / 150))
  cause <- apply(times, 1, which.min) - 1
  data.frame(age, marker, time = ceiling(apply(times, 1, min)), cause, y = as.integer(cause == 1),
             stay = round(12 + 4 * score + rnorm(n, 0, 3), 2))
}
development <- simulate(250, 0, 1)
external <- simulate(250, 0.5, 0.7)
horizons <- c(36, 12, 48)
shown <- 1:5
toRisks <- function(fit, rows) {
  t(1 - summary(survfit(fit, rows[shown, , drop = FALSE]), times = sort(horizons))$surv)[, rank(horizons)]
}

cox <- coxph(Surv(time, y) ~ age + marker, development)
scored <- transform(external, score = predict(cox, external))
slope <- unname(coef(coxph(Surv(time, y) ~ score, scored)))
# The baseline at each horizon that makes the mean risk the observed one.
recalibrate <- function(score, status) {
  curve <- survfit(Surv(external$time, factor(status)) ~ 1)
  sapply(horizons, function(horizon) {
    observed <- summary(curve, times = horizon)$pstate[, 2]
    toRisk <- function(baseline) 1 - exp(-exp(baseline + score))
    toRisk(uniroot(function(a) mean(toRisk(a)) - observed, c(-20, 20), tol = 1e-12)$root)[shown]
  })
}

fineGray <- with(development, cmprsk::crr(time, cause, cbind(age, marker), gtol = 1e-10))
subscore <- as.vector(cbind(external$age, external$marker) %*% fineGray$coef)
updated <- with(external, cmprsk::crr(time, cause, cbind(subscore), gtol = 1e-10))

linear <- lm(stay ~ age + marker, development)
predicted <- unname(predict(linear, external))
residual <- external$stay - predicted

jsonlite::write_json(list(
  development = as.list(development), external = as.list(external), horizons = horizons,
  cox = list(
    risks = toRisks(cox, external),
    cIndex = concordance(Surv(time, y) ~ score, scored, reverse = TRUE)$concordance,
    kaplanMeierRisks = 1 - summary(survfit(Surv(time, y) ~ 1, external), times = c(12, 36))$surv,
    intercept = recalibrate(scored$score, external$y),
    `intercept-slope` = recalibrate(slope * scored$score, external$y)
  ),
  fineGray = recalibrate(updated$coef * subscore, external$cause),
  linear = list(
    predicted = predicted[shown], rmse = sqrt(mean(residual^2)),
    intercept = predicted[shown] + mean(residual),
    `intercept-slope` = unname(fitted(lm(external$stay ~ predicted)))[shown]
  )
), "expected/model-updating.json", digits = 9, auto_unbox = TRUE)
