# Forests (ranger), curves (survival) and pruned trees (rpart) for survival and continuous outcomes.
# Run from the repository's root.
library(survival)
set.seed(11)
rows <- 300
x <- data.frame(matrix(round(rnorm(rows * 6), 1), rows))
names(x) <- paste0("x", 0:5)
site <- sample(letters[1:5], rows, replace = TRUE)
signal <- abs(x$x0) + 0.7 * x$x1 + (x$x2 > 0 & x$x3 > 0) + 0.8 * (site %in% c("b", "e"))
values <- round(100 + 10 * (signal + rnorm(rows, sd = 0.7)), 2)
classes <- findInterval(signal + rnorm(rows, sd = 0.7), c(0.8, 1.8))
# Whole-number times, so that many are tied. A status is 0 (censored), 1 (event) or 2 (competing).
draws <- ceiling(cbind(runif(rows, 0, 40), rexp(rows, 0.02 * exp(signal)), rexp(rows, 0.03)))
times <- apply(draws, 1, min)
statuses <- ifelse(draws[, 2] == times, 1, ifelse(draws[, 3] == times, 2, 0))
events <- statuses == 1
horizon <- 20

grow_forest <- function(y, leaf_size, ...) {
  ranger::ranger(
    x = x, y = y, num.trees = 2000, mtry = 3, min.bucket = leaf_size, replace = FALSE,
    sample.fraction = 0.632, num.threads = 1, seed = 1, ...
  )
}
regression <- grow_forest(values, 5, importance = "permutation")
survival <- grow_forest(Surv(times, events), 9)

estimate_incidence <- function(group) {
  fit <- survfit(Surv(times, factor(statuses, 0:2)) ~ 1, subset = (x$x1 > 0) == group)
  summary(fit, times = seq_len(horizon))$pstate[, 2]
}

prune_tree <- function(y, cp) {
  control <- rpart::rpart.control(minbucket = 10, minsplit = 20, maxdepth = 4, cp = -1, xval = 0)
  tree <- rpart::rpart(y ~ ., cbind(x, site), method = "anova", control = control)
  rpart::prune(tree, cp)
}
list_leaves <- function(y, cps = c(0.1, 0.03, 0.01, 0.002)) {
  lapply(cps, function(cp) {
    list(complexity = cp, leaves = unname(prune_tree(y, cp)$where))
  })
}
log_rank_scores <- unname(residuals(coxph(Surv(times, events) ~ 1)))

jsonlite::write_json(
  list(
    columns = as.list(x), site = site, values = values, classes = classes, times = times,
    statuses = statuses, horizon = horizon,
    regressionForest = list(
      predictions = round(regression$predictions, 2),
      error = regression$prediction.error,
      permutation = unname(regression$variable.importance) / var(values)
    ),
    survivalForest = list(
      risks = round(1 - survival$survival[, sum(survival$unique.death.times <= horizon)], 3),
      error = survival$prediction.error
    ),
    incidences = lapply(c(FALSE, TRUE), estimate_incidence),
    logRankScores = log_rank_scores,
    trees = list(
      regression = list_leaves(values),
      # Below 0.01 the tree has a node with two equally good splits, and the programs differ there.
      binary = list_leaves(as.numeric(classes == 2), c(0.1, 0.03, 0.01)),
      survival = list_leaves(log_rank_scores)
    )
  ),
  "test/oracle/expected/outcome-trees.json",
  auto_unbox = TRUE, digits = 8
)
