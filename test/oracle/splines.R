# Hmisc's restricted cubic splines, with its own choice of knots. Run from the repository's root.
set.seed(1)
cases <- Map(function(rows, count) {
  x <- round(exp(rnorm(rows, 3, 0.5)), 4)
  later <- c(-5, 8, 15, 22, 30, 45, 200)
  knots <- Hmisc::rcspline.eval(x, nk = count, knots.only = TRUE)
  list(count = count, x = x, later = later, terms = t(Hmisc::rcspline.eval(later, knots)))
}, c(150, 150, 150, 150, 150, 40), c(3:7, 4))
jsonlite::write_json(cases, "test/oracle/expected/splines.json", digits = 12, auto_unbox = TRUE)
