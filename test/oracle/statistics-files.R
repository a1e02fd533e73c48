# Writes seeded SPSS and Stata files to ../fixtures/statistics, and what haven reads from them to
# expected/statistics-files.json. Run from this directory.
library(haven)
set.seed(16)
row_count <- 12
draw <- function(values) sample(rep_len(values, row_count))
add_missing <- function(values) replace(values, sample(row_count, 2), NA)

common <- tibble::tibble(
  weight_at_admission_kg = labelled(add_missing(rnorm(row_count, 70, 9)), label = "Weight (kg)"),
  change = add_missing(as.integer(round(rnorm(row_count, 0, 90)))),
  stage = labelled(add_missing(draw(1:3)), c(Mild = 1L, Moderate = 2L, Advanced = 3L), "Stage"),
  admitted = add_missing(as.Date("1958-01-01") + sample(25000, row_count)),
  sampled = add_missing(as.POSIXct("2020-01-01", tz = "UTC") + sample(1e8, row_count)),
  ward = draw(c("心内科", "Ward é", "intensive care unit", "")),
  remark = draw(c(strrep("长text ", 70), paste0(strrep("x", 254), " y z"), "short", ""))
)
common$remark <- trimws(common$remark)

spss <- common
spss$性别 <- labelled(draw(1:2), c(男 = 1, 女 = 2), "患者性别")
spss$pain <- labelled_spss(draw(c(1.5, 2, 7, 20, 25, -1)), na_values = -1, na_range = c(20, 30))
spss$site <- labelled_spss(
  draw(c("north-campus", "east-campus", "none")),
  c(Riverside = "east-campus", Hilltop = "north-campus"), na_values = "none"
)
spss$arm <- labelled_spss(draw(c("a", "b", "x")), c(Placebo = "a", Drug = "b"), na_values = "x")
spss$grade <- ordered(draw(c("low", "middle", "high")), c("low", "middle", "high"))
spss$duration <- hms::hms(sample(86000, row_count))
stata <- common
stata$score <- labelled(draw(c(1.25, 30, 4, tagged_na("a", "z"))), c(Refused = tagged_na("a")))

get_path <- function(name) file.path("../fixtures/statistics", name)
write_sav(spss, get_path("plain.sav"), compress = "none")
write_sav(spss, get_path("bytecode.sav"), compress = "byte")
write_sav(spss, get_path("zlib.zsav"), compress = "zsav")
versions <- c(`113` = 8, `114` = 10, `115` = 12, `117` = 13, `118` = 14, `119` = 15)
for (release in names(versions)) {
  # strL strings came with release 117.
  columns <- if (release >= "117") stata else stata[names(stata) != "remark"]
  path <- get_path(paste0(release, ".dta"))
  write_dta(columns, path, version = versions[[release]], strl_threshold = 100)
}

describe_column <- function(column) {
  is_factor <- is.labelled(column) && all(na.omit(column) %in% attr(column, "labels"))
  cells <- if (is_factor) droplevels(as_factor(column)) else zap_labels(column)
  levels <- levels(cells)
  if (inherits(cells, "hms")) cells <- as.numeric(cells)
  if (inherits(cells, "POSIXct")) cells <- format(cells, "%Y-%m-%d %H:%M:%S")
  if (is.character(cells)) cells[cells == ""] <- NA
  list(label = attr(column, "label", exact = TRUE), levels = levels, cells = as.vector(
    if (is.numeric(cells)) cells else as.character(cells)
  ))
}
describe_file <- function(name) {
  path <- get_path(name)
  lapply(if (grepl("dta$", name)) read_dta(path, encoding = "UTF-8") else read_sav(path), describe_column)
}
jsonlite::write_json(
  sapply(list.files(get_path("")), describe_file, simplify = FALSE),
  "expected/statistics-files.json", auto_unbox = TRUE, digits = I(17), na = "null", null = "null"
)
