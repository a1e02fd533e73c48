# Writes expected/elastic-net.json: glmnet's λ and risks for seeded synthetic tables.
# Run from this directory: Rscript elastic-net.R
suppressMessages(library(glmnet))
set.seed(1)

# The last rows of each table are held out, and only their risks are recorded.
held_out <- 8

make_case <- function(rows, numeric, categorical, classes, weighted) {
  n <- rows + held_out
  shared <- rnorm(n)
  columns <- list()
  for (j in seq_len(numeric)) columns[[paste0("x", j)]] <- round(j + (rnorm(n) + shared) * (1 + j %% 3), 1)
  for (j in seq_len(categorical)) columns[[paste0("c", j)]] <- sample(c("a", "b", "c"), n, TRUE, c(0.6, 0.25, 0.15))
  x <- do.call(cbind, lapply(columns, function(v) if (is.numeric(v)) v else outer(v, c("a", "b", "c"), "==") + 0))
  effects <- matrix(rnorm(ncol(x) * classes) * (runif(ncol(x) * classes) < 5 / ncol(x)), ncol(x))
  y <- max.col(scale(x) %*% effects - log(-log(matrix(runif(n * classes), n)))) - 1
  weights <- if (weighted) round(runif(rows, 0.2, 3), 1) else rep(1, rows)
  train <- seq_len(rows)
  family <- if (classes == 2) "binomial" else "multinomial"

  fits <- lapply(c(0, 0.05, 0.5, 1), function(alpha) {
    start <- glmnet(x[train, ], y[train], family, weights, alpha = alpha)$lambda
    lambdas <- start[2] * (start[3] / start[2])^(-1:98)
    fit <- glmnet(x[train, ], y[train], family, weights, alpha = alpha, lambda = lambdas,
                  control = list(thresh = 1e-15, maxit = 1e8))
    positions <- c(10, 40, 70, 100)
    risks <- lapply(positions, function(at) {
      p <- drop(predict(fit, x[-train, ], s = lambdas[at], type = "response"))
      round(as.vector(t(if (classes == 2) cbind(1 - p, p) else p)), 6)
    })
    list(alpha = alpha, positions = positions - 1, lambdas = lambdas[positions], risks = risks)
  })
  list(rows = rows, columns = columns, outcome = y, weights = if (weighted) weights, fits = fits)
}

cases <- list(
  "binomial, tall" = make_case(150, 5, 2, 2, FALSE),
  "binomial, wide, weighted" = make_case(30, 50, 2, 2, TRUE),
  "multinomial, tall, weighted" = make_case(120, 4, 3, 4, TRUE),
  "multinomial, wide" = make_case(40, 40, 3, 3, FALSE)
)
jsonlite::write_json(cases, "expected/elastic-net.json", auto_unbox = TRUE, digits = NA, null = "null")
