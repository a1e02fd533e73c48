# The Aalen-Johansen risk under censoring and tied times. Run from the repository's root.
set.seed(1)
times <- ceiling(cbind(rexp(300, 1 / 40), rexp(300, 1 / 50), rexp(300, 1 / 30)))
days <- apply(times, 1, min)
# 0 is censored, 1 the event and 2 the competing event.
status <- max.col(-times, ties.method = "last") - 1
horizon <- 20
fit <- survival::survfit(survival::Surv(days, factor(status)) ~ 1)
jsonlite::write_json(list(
  days = days, status = status, horizon = horizon,
  risk = summary(fit, times = horizon)$pstate[, 2]
), "test/oracle/expected/competing-risks.json", digits = 14, auto_unbox = TRUE)
