# Writes expected/prepare.json: a seeded cohort, its laboratory results, and what base R derives
# and joins from them. Run from this directory.
set.seed(16)
n <- 40
withMissing <- function(x) replace(x, sample(length(x), length(x) %/% 10), NA)
cohort <- data.frame(
  id = seq_len(n), female = rbinom(n, 1, 0.5),
  born = as.Date("1940-01-01") + sample(20000, n), admitted = as.Date("2023-01-01") + sample(700, n),
  weight = withMissing(round(rnorm(n, 70, 12), 1)), height = round(rnorm(n, 168, 9)),
  creatinine = withMissing(round(rlnorm(n, 4.4, 0.5)))
)
labs <- data.frame(id = sample(n + 3, 400, TRUE), test = sample(c("K", "Na"), 400, TRUE))
labs$sampled <- cohort$admitted[pmin(labs$id, n)] + sample(-12:4, 400, TRUE)
labs$result <- withMissing(round(rnorm(400, ifelse(labs$test == "K", 4, 140), 0.5), 2))

age <- mapply(function(from, to) length(seq(from, to, by = "year")) - 1, cohort$born, cohort$admitted)
ratio <- cohort$creatinine / 88.4 / ifelse(cohort$female == 1, 0.7, 0.9)
derived <- list(
  age = age, days = as.numeric(cohort$admitted - cohort$born),
  bmi = cohort$weight / (cohort$height / 100)^2,
  egfr = 142 * pmin(ratio, 1)^ifelse(cohort$female == 1, -0.241, -0.302) * pmax(ratio, 1)^-1.2 *
    0.9938^age * ifelse(cohort$female == 1, 1.012, 1),
  band = as.integer(cut(cohort$height, c(-Inf, 160, 170, Inf), right = FALSE)) - 1
)

takes <- list(first = function(x) head(x, 1), last = function(x) tail(x, 1), min = min, max = max, mean = mean)
joinPotassium <- function(take, from, to) sapply(seq_len(n), function(id) {
  rows <- labs[labs$id == id & labs$test == "K" & !is.na(labs$result), ]
  offset <- as.numeric(rows$sampled - cohort$admitted[id])
  rows <- rows[offset >= from & offset <= to, ]
  if (nrow(rows) == 0) NA else take(rows$result[order(rows$sampled)])
})
jsonlite::write_json(
  list(
    cohort = as.list(cohort), labs = as.list(labs), derived = derived,
    joined = lapply(takes, joinPotassium, -Inf, Inf), windowed = lapply(takes, joinPotassium, -7, 0)
  ),
  "expected/prepare.json", digits = NA, na = "null"
)
