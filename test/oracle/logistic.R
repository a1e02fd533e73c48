# Writes expected/logistic.json: coefficients, standard errors and risks from glm, nnet, sandwich
# and logistf for seeded synthetic tables. Run from this directory: Rscript logistic.R
set.seed(2)
rows <- 120
train <- seq_len(rows)

make_case <- function(kind) {
  n <- rows + 8
  columns <- list(age = round(rnorm(n, 60, 10)), dose = round(rexp(n), 2), site = sample(c("a", "b", "c"), n, TRUE))
  table <- data.frame(columns)
  score <- (table$age - 60) / 12 - table$dose + (table$site == "b") + 0.5
  table$y <- rbinom(n, 1, plogis(score))
  if (kind == "multinomial") table$y <- table$y * (1 + rbinom(n, 1, plogis(table$dose - 1)))
  if (kind == "separated") table$y[table$site == "c"] <- 1
  patients <- if (kind == "clustered") sample(40, rows, TRUE)
  weights <- if (kind == "weighted") sample(3, rows, TRUE) else rep(1, rows)
  formula <- y ~ age + dose + site
  x <- model.matrix(formula, table)

  if (kind == "multinomial") {
    fit <- nnet::multinom(formula, table[train, ], reltol = 1e-15, maxit = 1000, Hess = TRUE, trace = FALSE)
    coefficients <- t(coef(fit))
    errors <- t(summary(fit)$standard.errors)
  } else if (kind == "separated") {
    fit <- logistf::logistf(formula, table[train, ], pl = FALSE, control = logistf::logistf.control(xconv = 1e-9, gconv = 1e-9, maxit = 200))
    slopes <- coef(fit)[-1]
    intercept <- coef(glm(table$y[train] ~ 1, binomial, offset = drop(x[train, -1] %*% slopes)))
    coefficients <- cbind(c(intercept, slopes))
    errors <- NULL
  } else {
    fit <- glm(y ~ age + dose + site, binomial, table[train, ], weights, epsilon = 1e-14)
    coefficients <- cbind(coef(fit))
    covariance <- if (kind == "binomial") vcov(fit) else sandwich::vcovCL(fit, patients, "HC0")
    errors <- cbind(sqrt(diag(covariance)))
  }
  odds <- exp(cbind(0, x[-train, ] %*% coefficients))
  by_term <- function(values) if (!is.null(values)) as.vector(t(values[-1, ]))
  list(rows = rows, columns = columns, outcome = table$y, patients = patients,
       weights = if (kind == "weighted") weights, coefficients = by_term(coefficients),
       errors = by_term(errors), risks = as.vector(t(odds / rowSums(odds))))
}

kinds <- c("binomial", "clustered", "weighted", "multinomial", "separated")
jsonlite::write_json(sapply(kinds, make_case, simplify = FALSE), "expected/logistic.json", auto_unbox = TRUE, digits = 9, null = "null")
