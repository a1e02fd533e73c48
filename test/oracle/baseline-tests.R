# Writes expected/baseline-tests.json: seeded columns, with R's tests and the standardised
# differences between two and between three groups. Run from this directory.
set.seed(12)
n <- 150
two <- sample(0:1, n, TRUE, c(0.7, 0.3))
three <- sample(c("a", "b", "c"), n, TRUE)
shift <- (two == 1) + (three == "c")
withMissing <- function(values, count) replace(values, sample(n, count), NA)
drawLevels <- function(probabilities) sample(LETTERS[seq_along(probabilities)], n, TRUE, probabilities)
columns <- data.frame(
  normal = withMissing(round(rnorm(n, 60 + 3 * shift, 10), 1), 12),
  unequal = round(100 + shift + runif(n, -1, 1) * ifelse(three == "c", 20, 10), 1),
  skewed = round(rlnorm(n, shift / 3, 1), 1),
  untied = withMissing(round(rlnorm(n, shift / 2, 1.2), 6), 95),
  common = withMissing(drawLevels(c(0.5, 0.3, 0.2)), 7),
  rare = sample(rep(c("A", "B"), c(n - 9, 9))),
  sparse = sample(rep(LETTERS[1:4], c(n - 21, 6, 7, 8)))
)
describe <- function(id, test, statistic = test$statistic) {
  list(id = id, statistic = if (is.null(statistic)) NA else unname(statistic), p = test$p.value)
}
# Yang and Dalton's definition, averaged over the pairs of groups.
computeSmd <- function(x, group) {
  parts <- split(if (is.numeric(x)) x else factor(x), group)
  mean(combn(parts, 2, function(pair) {
    if (is.numeric(x)) return(abs(diff(sapply(pair, mean, na.rm = TRUE))) / sqrt(mean(sapply(pair, var, na.rm = TRUE))))
    proportions <- lapply(pair, function(part) head(as.vector(prop.table(table(part))), -1))
    covariances <- lapply(proportions, function(p) diag(p, length(p)) - outer(p, p))
    sqrt(mahalanobis(proportions[[1]], proportions[[2]], MASS::ginv(Reduce(`+`, covariances) / 2), inverted = TRUE))
  }))
}
compare <- function(group) with(columns, {
  tests <- if (length(unique(group)) == 2) {
    ranks <- wilcox.test(skewed ~ group, exact = FALSE)
    exact <- wilcox.test(untied ~ group, exact = TRUE)
    pairCount <- prod(table(group[!is.na(untied)]))
    list(
      describe("welchT", t.test(normal ~ group)),
      describe("welchT", t.test(unequal ~ group)),
      describe("mannWhitney", ranks, sign(ranks$statistic - prod(table(group)) / 2) * -qnorm(ranks$p.value / 2)),
      describe("mannWhitneyExact", exact, min(exact$statistic, pairCount - exact$statistic))
    )
  } else list(
    describe("anova", oneway.test(normal ~ group, var.equal = TRUE)),
    describe("welchAnova", oneway.test(unequal ~ group)),
    describe("kruskalWallis", kruskal.test(skewed, factor(group))),
    describe("kruskalWallis", kruskal.test(untied, factor(group)))
  )
  list(
    y = group,
    tests = c(tests, list(
      describe("chiSquared", chisq.test(common, group, correct = FALSE)),
      describe("fisher", fisher.test(rare, group)),
      describe("fisher", fisher.test(sparse, group))
    )),
    smds = unname(sapply(columns, computeSmd, group)),
    moments = lapply(c(list(normal), unname(split(normal, group))), function(x) c(mean(x, na.rm = TRUE), sd(x, na.rm = TRUE)))
  )
})
large <- matrix(c(90, 40, 30, 22, 9, 5, 4, 3, 70, 51, 24, 10, 12, 2, 1, 4, 60, 30, 35, 15, 3, 1, 5, 0), 8)
extreme <- matrix(c(900, 100, 500, 500), 2)
jsonlite::write_json(list(
  columns = as.list(columns),
  groupings = list(compare(two), compare(three)),
  large = list(counts = large, p = fisher.test(large, simulate.p.value = TRUE, B = 2e6)$p.value),
  extreme = list(counts = extreme, p = chisq.test(extreme, correct = FALSE)$p.value)
), "expected/baseline-tests.json", auto_unbox = TRUE, digits = NA, na = "null")
