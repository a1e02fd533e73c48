# Reads the design matrix x, the classes y (from 0) and the settings that harness.ts wrote.
directory <- commandArgs(trailingOnly = TRUE)[1]
settings <- jsonlite::fromJSON(file.path(directory, "settings.json"))
x <- matrix(readBin(file.path(directory, "x.bin"), "double", settings$rows * settings$columns), settings$rows)
y <- readBin(file.path(directory, "y.bin"), "integer", settings$rows)

report <- function(work, accuracy_of) {
  runs <- c()
  while (length(runs) < 5 && sum(runs) < 3) {
    start <- Sys.time()
    result <- work()
    runs <- c(runs, as.numeric(Sys.time() - start, units = "secs"))
  }
  timing <- list(seconds = min(runs), accuracy = accuracy_of(result))
  cat("\n", jsonlite::toJSON(timing, auto_unbox = TRUE, digits = NA), "\n")
}
