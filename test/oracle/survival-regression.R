# Writes expected/survival-regression.json: Cox, Fine-Gray and linear fits and their elastic-net paths
# for seeded synthetic tables. Run from this directory: Rscript survival-regression.R
suppressMessages({library(survival); library(glmnet); library(cmprsk); library(riskRegression)})
set.seed(3)
held_out <- 6
horizon <- 12
predictors <- ~ age + dose + site

# Times are whole months, so most are tied. Level "a" is the most frequent, and so the reference.
make_table <- function(rows, censoring_rate, competing_rate = 0, patients = NULL) {
  n <- rows + held_out
  table <- data.frame(age = round(rnorm(n, 60, 10)), dose = round(rexp(n), 2),
                      site = sample(c("a", "b", "c"), n, TRUE, c(0.5, 0.3, 0.2)))
  frailty <- if (is.null(patients)) 0 else c(rnorm(max(patients))[patients], rep(0, held_out))
  score <- (table$age - 60) / 15 - 0.5 * table$dose + 0.7 * (table$site == "b") + frailty
  ends <- cbind(rexp(n, censoring_rate), rexp(n, 0.05 * exp(score)), rexp(n) / (competing_rate * exp(table$dose / 2)))
  table$time <- ceiling(apply(ends, 1, min))
  table$status <- max.col(-ends) - 1
  table$value <- round(100 + 8 * score + rnorm(n, 0, 5), 1)
  table
}
describe <- function(table, rows, ...) list(
  rows = rows, columns = table[setdiff(names(table), c("time", "status", "value"))],
  times = table$time, status = table$status, values = table$value, ...)
test_schoenfeld <- function(fit) unname(cox.zph(fit)$table[, "chisq"])

make_cox <- function(rows, censoring_rate, patients = NULL, is_stratified = FALSE) {
  table <- make_table(rows, censoring_rate, patients = patients)
  train <- table[seq_len(rows), ]
  formula <- if (is_stratified) Surv(time, status) ~ age + dose + strata(site) else Surv(time, status) ~ age + dose + site
  fit <- coxph(formula, train, model = TRUE, eps = 1e-11)
  covariance <- vcov(fit)
  if (!is.null(patients)) {
    count <- length(unique(patients))
    covariance <- crossprod(residuals(fit, "dfbeta", collapse = patients)) * count / (count - 1)
  }
  risks <- sapply(rows + seq_len(held_out), function(row) 1 - summary(survfit(fit, table[row, ]), horizon)$surv)
  describe(table, rows, method = "cox", strata = if (is_stratified) "site", patients = patients,
           coefficients = unname(coef(fit)), errors = unname(sqrt(diag(covariance))), logLikelihood = fit$loglik[2],
           schoenfeld = if (is.null(patients)) test_schoenfeld(fit), risks = risks)
}

make_cause_specific <- function(rows) {
  table <- make_table(rows, 0.03, 0.03)
  fit <- CSC(Hist(time, status) ~ age + dose + site, table[seq_len(rows), ])
  new_rows <- table[-seq_len(rows), ]
  # The matrix exponential of each month's cause-specific hazards, from survfit's Efron baselines.
  cumulative <- lapply(1:2, function(cause) {
    model <- coxph(Surv(time, status == cause) ~ age + dose + site, table[seq_len(rows), ], model = TRUE)
    summary(survfit(model, new_rows), 0:horizon)$cumhaz
  })
  risks <- sapply(seq_len(held_out), function(row) {
    hazards <- sapply(cumulative, function(values) diff(values[, row]))
    transitions <- apply(hazards, 1, function(h) as.matrix(Matrix::expm(rbind(c(-sum(h), h), 0, 0))), simplify = FALSE)
    Reduce(`%*%`, transitions)[1, 2]
  })
  describe(table, rows, method = "cox", coefficients = unname(coef(fit$models[[1]])),
           errors = unname(sqrt(diag(vcov(fit$models[[1]])))), logLikelihood = fit$models[[1]]$loglik[2],
           competingCoefficients = unname(coef(fit$models[[2]])),
           risks = risks,
           productLimitRisks = drop(predict(fit, new_rows, horizon, cause = 1)$absRisk))
}

make_fine_gray <- function(rows) {
  table <- make_table(rows, 0.04, 0.03)
  # At a tied time Auscult puts events before censoring, as `Score` does. crr needs the order stated.
  time <- table$time + 0.5 * (table$status == 0)
  x <- model.matrix(predictors, table)[, -1]
  train <- seq_len(rows)
  fit <- crr(time[train], table$status[train], x[train, ], gtol = 1e-12, maxiter = 50)
  curves <- predict(fit, x[-train, ])
  describe(table, rows, method = "fine-gray", coefficients = unname(fit$coef), errors = sqrt(diag(fit$var)),
           logLikelihood = fit$loglik, risks = curves[max(which(curves[, 1] <= horizon)), -1])
}

make_linear <- function(rows, patients = NULL) {
  table <- make_table(rows, 1, patients = patients)
  fit <- lm(value ~ age + dose + site, table[seq_len(rows), ])
  covariance <- if (is.null(patients)) vcov(fit) else sandwich::vcovCL(fit, patients, "HC1")
  errors <- unname(sqrt(diag(covariance)))[-1]
  degrees <- if (is.null(patients)) fit$df.residual else length(unique(patients)) - 1
  describe(table, rows, method = "linear", patients = patients, coefficients = unname(coef(fit))[-1], errors = errors,
           p = unname(2 * pt(-abs(coef(fit)[-1] / errors), degrees)), logLikelihood = as.numeric(logLik(fit)),
           risks = unname(predict(fit, table[-seq_len(rows), ])))
}

# Firth's penalised partial likelihood from coxph's own likelihood and information, maximised by optim.
make_monotone <- function(rows) {
  table <- make_table(rows, 0.05)
  table$status[table$site == "c"] <- 0
  objective <- function(beta) {
    fit <- coxph(Surv(time, status) ~ age + dose + site, table[seq_len(rows), ], init = beta, iter.max = 0)
    -fit$loglik[2] + determinant(fit$var)$modulus[1] / 2
  }
  minimise <- function(f, start) optim(start, f, method = "BFGS", control = list(reltol = 1e-14, parscale = c(0.1, rep(1, length(start) - 1))))
  best <- minimise(objective, rep(0, 4))
  excess <- function(value) 2 * (minimise(function(rest) objective(c(rest, value)), best$par[1:3])$value - best$value)
  find_bound <- function(range) uniroot(function(value) excess(value) - qchisq(0.95, 1), best$par[4] + range, tol = 1e-6)$root
  describe(table, rows, coefficients = best$par, bounds = c(find_bound(c(-8, 0)), find_bound(c(0, 4))),
           p = pchisq(excess(0), 1, lower.tail = FALSE))
}

make_path <- function(family, rows, noise_count) {
  table <- make_table(rows, 0.05)
  for (j in seq_len(noise_count)) table[[paste0("x", j)]] <- round(rnorm(nrow(table)) + table$dose, 1)
  columns <- describe(table, rows)$columns
  x <- do.call(cbind, lapply(columns, function(v) if (is.numeric(v)) v else outer(v, c("a", "b", "c"), "==") + 0))
  train <- seq_len(rows)
  y <- if (family == "cox") Surv(table$time, table$status)[train] else table$value[train]
  fit_path <- function(...) glmnet(x[train, ], y, family, cox.ties = "efron", ...)
  fits <- lapply(c(0, 0.5, 1), function(alpha) {
    start <- fit_path(alpha = alpha)$lambda
    lambdas <- start[2] * (start[3] / start[2])^(-1:59)
    fit <- fit_path(alpha = alpha, lambda = lambdas, control = list(thresh = 1e-16, maxit = 1e8))
    positions <- c(10, 35, 60)
    scores <- lapply(positions, function(at) {
      # A Cox score has no intercept; Auscult centres it on the training rows.
      score <- drop(predict(fit, x, s = lambdas[at]))
      unname(score[-train] - if (family == "cox") mean(score[train]) else 0)
    })
    list(alpha = alpha, positions = positions - 1, lambdas = lambdas[positions], scores = scores)
  })
  describe(table, rows, method = if (family == "cox") "cox" else "linear", fits = fits)
}

jsonlite::write_json(list(
  fits = list(
    "Cox, tied times" = make_cox(150, 0.02),
    "Cox, heavy censoring" = make_cox(250, 0.25),
    "Cox, repeated patients" = make_cox(150, 0.03, sample(50, 150, TRUE)),
    "Cox, stratified" = make_cox(150, 0.02, is_stratified = TRUE),
    "Cox, cause-specific" = make_cause_specific(300),
    "Fine-Gray" = make_fine_gray(200),
    "linear" = make_linear(60),
    "linear, repeated patients" = make_linear(90, sample(30, 90, TRUE))),
  monotone = make_monotone(80),
  paths = list(
    "Cox, tall" = make_path("cox", 120, 3), "Cox, wide" = make_path("cox", 40, 45),
    "Gaussian, tall" = make_path("gaussian", 200, 3), "Gaussian, wide" = make_path("gaussian", 30, 40))
), "expected/survival-regression.json", auto_unbox = TRUE, digits = I(10), null = "null", dataframe = "columns")
