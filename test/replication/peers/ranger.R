# A probability forest, with the mtry and node size of least out-of-bag Brier score.
source("folds.R")

report_out_of_fold(function(x, y, inner, patients) {
  patient <- as.integer(factor(patients))
  # Whole patients are drawn, so that no row is out of bag while its patient is in.
  draw <- function() tabulate(sample.int(max(patient), replace = TRUE), max(patient))[patient]
  grow <- function(setting, trees) {
    ranger::ranger(
      x = x, y = y, probability = TRUE, num.trees = trees, num.threads = 1, verbose = FALSE,
      mtry = setting$mtry, min.node.size = setting$node, inbag = replicate(trees, draw(), FALSE)
    )
  }
  grid <- expand.grid(
    mtry = unique(round(sqrt(ncol(x)) * c(0.5, 1, 2))),
    node = c(2, max(10, min(50, round(nrow(x) / 20))))
  )
  errors <- sapply(seq_len(nrow(grid)), function(at) grow(grid[at, ], 100)$prediction.error)
  forest <- grow(grid[which.min(errors), ], 500)
  function(rows) predict(forest, rows, num.threads = 1, verbose = FALSE)$predictions
})
