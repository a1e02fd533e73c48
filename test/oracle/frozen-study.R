# The risks that test/fixtures/v1/logistic.study.json must give. Run from the repository's root.
read <- function(name) {
  rows <- read.csv(file.path("test/fixtures/v1", name), check.names = FALSE, encoding = "UTF-8")
  names(rows)[match("stage", names(rows)) - 1] <- "smokes"
  rows
}
cohort <- read("cohort.csv")
patients <- read("patients.csv")
typical <- median(cohort$crp, na.rm = TRUE)
cohort$crp[is.na(cohort$crp)] <- typical
patients$crp[is.na(patients$crp)] <- typical
fit <- glm(died == "yes" ~ age + crp + score + smokes + stage, binomial, cohort, epsilon = 1e-12)
risks <- unname(predict(fit, patients, type = "response"))
jsonlite::write_json(risks, "test/oracle/expected/frozen-study.json", digits = 10)
