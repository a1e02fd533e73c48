# Times haven on the one file in the directory given.
path <- list.files(commandArgs(trailingOnly = TRUE)[1], full.names = TRUE)
read_file <- if (grepl("dta$", path)) haven::read_dta else haven::read_sav
seconds <- system.time(table <- read_file(path))[["elapsed"]]
timing <- list(seconds = seconds, accuracy = paste(dim(table), collapse = " x "))
cat("\n", jsonlite::toJSON(timing, auto_unbox = TRUE, digits = NA), "\n")
