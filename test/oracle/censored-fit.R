# Writes expected/censored-fit.json: censoring weights (riskRegression), the Kaplan-Meier risk
# (survival) and the weighted logistic fit (glm, sandwich) for a seeded synthetic cohort with tied
# times and repeated patients. Run from this directory: Rscript censored-fit.R
suppressMessages({ library(survival); library(prodlim); library(riskRegression) })
set.seed(3)
row_count <- 240
horizon <- 10

patient <- sample(130, row_count, TRUE)
age <- round(rnorm(130, 60, 10))[patient]
dose <- round(rexp(row_count), 2)
event_time <- ceiling(rexp(row_count, exp((age - 60) / 15 - dose / 2 + rnorm(130, 0, 0.5)[patient]) / 18))
censoring_time <- ceiling(runif(row_count, 0, 20))
data <- data.frame(patient, age, dose, time = pmin(event_time, censoring_time), y = as.integer(event_time <= censoring_time))
data <- data[order(data$time, -data$y), ]

# Times are integers, so G(horizon - 0.5) is G just before the horizon.
censoring <- ipcw(Surv(time, y) ~ 1, data, method = "marginal", times = horizon - 0.5, subject.times = data$time, keep = NULL)
data$event <- data$y * (data$time <= horizon)
data$weight <- ifelse(data$event == 1, 1 / censoring$IPCW.subject.times, (data$time >= horizon) / censoring$IPCW.times)
risk <- 1 - summary(survfit(Surv(time, y) ~ 1, data), times = horizon)$surv

data <- data[sample(row_count), ]
uncensored <- data[data$weight > 0, ]
fit <- glm(event ~ age + dose, quasibinomial, uncensored, weight, epsilon = 1e-14)
errors <- sqrt(diag(sandwich::vcovCL(fit, uncensored$patient, "HC0")))

jsonlite::write_json(list(
  columns = as.list(data[c("patient", "age", "dose", "time", "y")]), horizon = horizon,
  weights = data$weight, kaplanMeierRisk = risk, coefficients = unname(coef(fit)[-1]),
  errors = unname(errors[-1]), risks = unname(predict(fit, data, type = "response"))
), "expected/censored-fit.json", auto_unbox = TRUE, digits = 9)
