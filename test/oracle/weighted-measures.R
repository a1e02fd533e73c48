# Measures under censoring, within folds, of the calibration curve and of pairs of classes.
# Run from the repository's root.
suppressMessages({ library(riskRegression); library(survival); library(pROC); library(rms) })
set.seed(1)

# Risks and times are rounded, so that events, censoring and the horizon tie.
row_count <- 600
horizon <- 10
x <- rnorm(row_count)
ward <- rbinom(row_count, 1, 0.4)
event_time <- ceiling(rexp(row_count, 0.04 * exp(0.8 * x)))
censoring_time <- ceiling(rexp(row_count, ifelse(ward == 1, 0.12, 0.04)))
cohort <- data.frame(
  time = pmin(event_time, censoring_time), status = as.integer(event_time <= censoring_time),
  risk = (floor(plogis(1.3 * x - 0.5) * 40) + 0.5) / 40, ward = ward
)
cohort$outcome <- as.integer(cohort$status == 1 & cohort$time <= horizon)

measure_censored <- function(rows) {
  # A patient last seen at the horizon is event-free there, which Score expects to be later than it.
  rows$time[rows$time == horizon & rows$status == 0] <- horizon + 1
  score <- Score(list(rows$risk), Hist(time, status) ~ 1, data = rows, times = horizon,
                 null.model = FALSE, se.fit = FALSE)
  censoring <- ipcw(Surv(time, status) ~ 1, data = rows[order(rows$time, -rows$status), ],
                    method = "marginal", times = horizon, subject.times = sort(rows$time), lag = 1,
                    keep = NULL)
  rows <- rows[order(rows$time, -rows$status), ]
  weight <- ifelse(rows$outcome == 1, 1 / censoring$IPCW.subject.times,
                   (rows$time > horizon) / censoring$IPCW.times)
  fit <- function(formula) coef(glm(formula, quasibinomial, rows, weights = weight))
  kaplan_meier <- 1 - summary(survfit(Surv(time, status) ~ 1, rows), times = horizon)$surv
  flagged <- rows$risk >= 0.3
  list(
    auc = score$AUC$score$AUC, brier = score$Brier$score$Brier,
    observedExpected = kaplan_meier / mean(rows$risk),
    calibrationSlope = fit(outcome ~ qlogis(risk))[[2]],
    calibrationIntercept = fit(outcome ~ offset(qlogis(risk)))[[1]],
    sensitivity = weighted.mean(flagged, weight * rows$outcome),
    specificity = weighted.mean(!flagged, weight * (1 - rows$outcome)),
    netBenefit = mean(weight * flagged * ifelse(rows$outcome == 1, 1, -0.3 / 0.7))
  )
}

measure_curve <- function(row_count, distort) {
  risk <- round(plogis(rnorm(row_count, -1, 1.2)), 4)
  outcome <- rbinom(row_count, 1, distort(risk))
  fit <- val.prob(risk, outcome, pl = FALSE)
  list(risks = risk, outcome = outcome, ici = fit[["Eavg"]], e90 = fit[["E90"]])
}

class_count <- 4
classes <- sample(class_count, 200, replace = TRUE, prob = 4:1)
votes <- matrix(sample(6, 200 * class_count, replace = TRUE), 200) + 2 * outer(classes, 1:class_count, "==")
risks <- votes / rowSums(votes)
colnames(risks) <- 1:class_count
folds <- sample(3, 200, replace = TRUE)
measure_pairs <- function(rows) {
  curves <- multiclass.roc(classes[rows], risks[rows, ], direction = ">")$rocs
  unname(sapply(curves, function(pair) mean(sapply(pair, auc))))
}
pair_counts <- sapply(1:3, function(fold) combn(tabulate(classes[folds == fold]), 2, prod))
fold_aucs <- sapply(1:3, function(fold) measure_pairs(folds == fold))

expected <- list(
  censored = list(
    horizon = horizon, times = cohort$time, outcome = cohort$outcome, risks = cohort$risk, ward = ward,
    all = measure_censored(cohort), wards = unname(lapply(split(cohort, ward), measure_censored)),
    withinWardAuc = with(cohort, concordance(outcome ~ risk + strata(ward))$concordance)
  ),
  curves = list(measure_curve(300, identity), measure_curve(1500, function(p) 0.15 + 0.9 * p^2)),
  pairs = list(
    outcome = classes - 1, votes = votes, folds = folds - 1, aucs = measure_pairs(TRUE),
    withinFoldAucs = rowSums(fold_aucs * pair_counts) / rowSums(pair_counts)
  )
)
jsonlite::write_json(expected, "test/oracle/expected/weighted-measures.json", auto_unbox = TRUE, digits = NA)
