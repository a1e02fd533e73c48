# Survival measures, incidence curves and tests between groups, with tied times and risks, heavy
# censoring, competing events and repeated patients. Run from the repository's root.
suppressMessages({ library(survival); library(riskRegression); library(cmprsk); library(prodlim) })
set.seed(1)

horizons <- c(10, 4)
grid_times <- c(0, 2.5, 4, 10, 15)

draw_cohort <- function(row_count, censoring_rate, competing_rate, rows_per_patient) {
  patient <- (seq_len(row_count) - 1) %/% rows_per_patient
  x <- rnorm(max(patient) + 1)[patient + 1]
  ends <- cbind(
    rexp(row_count, censoring_rate), rexp(row_count, 0.05 * exp(0.8 * x)),
    if (competing_rate > 0) rexp(row_count, competing_rate * exp(-0.3 * x))
  )
  score <- round(x + rnorm(row_count, 0, 0.5), 1)
  data.frame(
    time = ceiling(apply(ends, 1, min)), status = apply(ends, 1, which.min) - 1, patient = patient,
    risk10 = round(1 - exp(-0.5 * exp(0.7 * score)), 4),
    risk4 = round(1 - exp(-0.2 * exp(0.5 * score + 0.2 * x)), 4),
    group = findInterval(score, c(-0.4, 0.4)), fold = patient %% 3
  )
}

measure_horizon <- function(cohort, horizon) {
  risk <- cohort[[paste0("risk", horizon)]]
  # A patient last seen at the horizon is event-free there, which Score expects to be later than it.
  rows <- transform(cohort, time = time + (time == horizon & status == 0))
  score <- Score(list(risk), Hist(time, status) ~ 1, data = rows, times = horizon, cause = 1,
                 summary = "ipa", se.fit = FALSE)
  incidence <- timepoints(cuminc(cohort$time, cohort$status), horizon)$est[1]
  # Shifting the other rows puts events first at tied times, as Auscult does.
  shifted <- transform(cohort, time = time + 0.5 * (status == 0))
  uno <- if (max(cohort$status) == 1) {
    concordance(Surv(time, status) ~ risk, cohort, reverse = TRUE, timewt = "n/G2",
                ymax = horizon)$concordance
  } else {
    pec::cindex(list(matrix(risk)), Hist(time, status) ~ 1, data = shifted, eval.times = horizon,
                cause = 1, tiedOutcomeIn = FALSE, tiedMatchIn = FALSE, verbose = FALSE)$AppCindex[[1]]
  }
  list(
    auc = score$AUC$score$AUC, brier = score$Brier$score$Brier[2],
    scaledBrier = score$Brier$score$IPA[2], observedExpected = incidence / mean(risk), unoC = uno
  )
}

measure_cohort <- function(cohort) {
  # Wolbers's adaptation keeps a patient with a competing event at risk for ever.
  response <- with(cohort, Surv(ifelse(status == 2, 1e6, time), status == 1))
  curve <- survfit(Surv(time, factor(status)) ~ 1, cohort, id = seq_along(time), cluster = patient,
                   conf.type = "none")
  incidence <- summary(curve, times = grid_times)
  risk <- incidence$pstate[, 2]
  margin <- qnorm(0.975) * incidence$std.err[, 2] / ((1 - risk) * -log(1 - risk))
  first_rows <- cohort[!duplicated(cohort$patient), ]
  follow_up <- survfit(Surv(time, status == 0) ~ 1, cohort)
  c(as.list(cohort), list(
    cIndex = concordance(response ~ risk10, cohort, reverse = TRUE)$concordance,
    cIndexVariance = concordance(response ~ risk10, cohort, reverse = TRUE, cluster = patient)$var,
    withinFoldCIndex = concordance(response ~ risk10 + strata(fold), cohort, reverse = TRUE)$concordance,
    horizons = lapply(horizons, measure_horizon, cohort = cohort),
    incidence = list(
      risk = risk, low = 1 - (1 - risk)^exp(-margin), high = 1 - (1 - risk)^exp(margin)
    ),
    medianFollowUp = min(follow_up$time[follow_up$surv <= 0.5]),
    chiSquare = if (max(cohort$status) == 1) {
      survdiff(Surv(time, status) ~ group, first_rows)$chisq
    } else {
      with(first_rows, cuminc(time, status, group))$Tests[1, "stat"]
    }
  ))
}

cohorts <- list(
  tied = draw_cohort(300, 0.04, 0, 1), censored = draw_cohort(300, 0.15, 0, 1),
  competing = draw_cohort(300, 0.05, 0.05, 1), repeated = draw_cohort(300, 0.05, 0.03, 3)
)
expected <- list(horizons = horizons, gridTimes = grid_times, cohorts = lapply(cohorts, measure_cohort))
jsonlite::write_json(expected, "test/oracle/expected/survival-measures.json", auto_unbox = TRUE,
                     digits = NA, na = "null")
