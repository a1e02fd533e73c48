# Writes expected/regression-table.json: univariable and multivariable regression of a seeded table,
# complete and with missing values. Run from this directory: Rscript regression-table.R
suppressMessages({library(survival); library(mice)})
set.seed(5)
rows <- 400
table <- data.frame(age = round(rnorm(rows, 60, 10)), stage = sample(c("I", "II", "III"), rows, TRUE))
table$marker <- round(0.07 * (table$age - 60) + rnorm(rows, 0, 0.7), 2)
score <- 0.08 * (table$age - 60) + 0.6 * (table$stage == "III")
table$class <- rbinom(rows, 1, plogis(score))
table$value <- round(score + rnorm(rows), 2)
ends <- cbind(rexp(rows, 0.04), rexp(rows, 0.05 * exp(score)))
table$time <- ceiling(apply(ends, 1, min))
table$status <- max.col(-ends) - 1
predictors <- c("age", "stage", "marker")
is_missing <- runif(rows) < 0.3

fitters <- list(
  classification = function(terms, data) glm(reformulate(terms, "class"), binomial, data, epsilon = 1e-13),
  regression = function(terms, data) lm(reformulate(terms, "value"), data),
  survival = function(terms, data) coxph(reformulate(terms, "Surv(time, status)"), data))
describe <- function(fit) {
  estimates <- coef(summary(fit))
  estimates <- estimates[rownames(estimates) != "(Intercept)", , drop = FALSE]
  unname(estimates[, c(1, ncol(estimates) - 2, ncol(estimates)), drop = FALSE])
}
cases <- lapply(fitters, function(fit) list(
  univariable = do.call(rbind, lapply(predictors, function(name) describe(fit(name, table)))),
  multivariable = describe(fit(predictors, table)),
  completeCase = describe(fit(predictors, table[!is_missing, ]))))

incomplete <- transform(table[c(predictors, "class")], age = ifelse(is_missing, NA, age), stage = factor(stage))
pooled <- summary(pool(with(mice(incomplete, m = 40, printFlag = FALSE), glm(class ~ age + stage + marker, binomial))))
jsonlite::write_json(list(
  columns = table, isMissing = is_missing, cases = cases,
  inflation = unname(diag(solve(cor(model.matrix(~ age + stage + marker, table)[, -1])))),
  pooled = unname(as.matrix(pooled[-1, c("estimate", "std.error")]))
), "expected/regression-table.json", auto_unbox = TRUE, digits = I(10), dataframe = "columns")
