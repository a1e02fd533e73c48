# Writes expected/regression-selection.json: univariable tests, step(), interactions and unpenalised
# terms for a seeded synthetic table. Run from this directory: Rscript regression-selection.R
suppressMessages({library(survival); library(glmnet)})
set.seed(4)
rows <- 160
shared <- rnorm(rows)
table <- data.frame(sapply(paste0("x", 1:6), function(name) round(rnorm(rows) + 0.7 * shared, 1)))
table$site <- sample(c("a", "b", "c"), rows, TRUE, c(0.5, 0.3, 0.2))
table$sex <- sample(c("f", "m"), rows, TRUE, c(0.6, 0.4))
# A noisy sum of two true predictors enters first, and is redundant once both have entered.
table$sum <- round(table$x1 + table$x2 + rnorm(rows, 0, 0.8), 1)
predictors <- names(table)
score <- with(table, 0.6 * x1 + 0.6 * x2 + 0.25 * x3 + 0.7 * (site == "b"))
table$class <- rbinom(rows, 1, plogis(score))
table$value <- round(score + rnorm(rows, 0, 1.3), 2)
ends <- cbind(rexp(rows, 0.05), rexp(rows, 0.05 * exp(score)))
table$time <- ceiling(apply(ends, 1, min))
table$status <- max.col(-ends) - 1

make_case <- function(response, fit_model, family, y) {
  fit_terms <- function(terms) fit_model(reformulate(c("1", terms), response, env = globalenv()))
  test <- if (family == "gaussian") "F" else "Chisq"
  get_p <- function(smaller, larger) tail(unlist(anova(smaller, larger, test = test)[2, ]), 1)
  null <- fit_terms(c())
  full <- fit_terms(predictors)
  size <- if (family == "cox") sum(table$status) else rows
  searches <- expand.grid(direction = c("backward", "forward", "both"), criterion = c("aic", "bic"), stringsAsFactors = FALSE)
  steps <- Map(function(direction, criterion) {
    start <- if (direction == "forward") null else full
    path <- step(start, list(lower = ~1, upper = reformulate(predictors)), direction = direction,
                 k = if (criterion == "bic") log(size) else 2, trace = 0)$anova
    list(direction = direction, criterion = criterion, steps = I(as.character(path$Step[-1])), changes = I(diff(path$AIC)))
  }, searches$direction, searches$criterion, USE.NAMES = FALSE)
  forced_path <- step(full, list(lower = ~x6, upper = reformulate(predictors)), direction = "backward", trace = 0)$anova

  # Backward elimination by P value, from drop1.
  kept <- predictors
  repeat {
    p <- tail(as.list(drop1(fit_terms(kept), test = test)), 1)[[1]][-1]
    if (max(p) <= 0.1) break
    kept <- kept[-which.max(p)]
  }

  interacting <- fit_terms(c(predictors, "x1:site", "x2:x3"))
  estimates <- tail(coef(summary(interacting)), 3)

  # glmnet rescales the penalty factors to sum to the number of columns.
  x <- as.matrix(table[paste0("x", 1:6)])
  factors <- c(1, 1, 1, 1, 0, 0)
  net <- glmnet(x, y, family, alpha = 0.5, lambda = 0.15 * mean(factors), penalty.factor = factors,
                cox.ties = "efron", control = list(thresh = 1e-16))
  list(univariable = unname(sapply(predictors, function(name) get_p(null, fit_terms(name)))),
       stepwise = steps, forcedSteps = I(as.character(forced_path$Step[-1])), keptByP = I(kept),
       products = list(coefficients = unname(estimates[, 1]), errors = unname(estimates[, if (family == "cox") 3 else 2])),
       netCoefficients = as.vector(net$beta))
}

jsonlite::write_json(list(
  columns = table[predictors], classes = table$class, values = table$value, times = table$time, status = table$status,
  cases = list(
    classification = make_case("class", function(formula) do.call(glm, list(formula, binomial, quote(table), epsilon = 1e-13)), "binomial", table$class),
    regression = make_case("value", function(formula) do.call(lm, list(formula, quote(table))), "gaussian", table$value),
    survival = make_case("Surv(time, status)", function(formula) do.call(coxph, list(formula, quote(table))), "cox", Surv(table$time, table$status)))
), "expected/regression-selection.json", auto_unbox = TRUE, digits = I(10), dataframe = "columns")
