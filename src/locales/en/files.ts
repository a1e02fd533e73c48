export default {
  errors: {
    notFound: 'There is no file at {path}. Check its name and folder.',
    notAFile:
      '“{file}” is a folder or a device, not a file. Choose a CSV, text, Excel, SPSS or Stata file.',
    cannotOpen:
      '“{file}” cannot be opened ({code}). Close it in any other program, and check that you may read it.',
    empty: 'The file or sheet is empty.',
    noRows: 'There are column names but no rows of data under them.',
    notText:
      'This is a binary file, not a table that Auscult can read. Save the data as CSV or Excel. If it is text, choose its encoding.',
    spss: 'This is not an SPSS data file that Auscult can read; it may be a portable (.por) file or have a password. In SPSS save it as .sav without a password.',
    stata:
      'This is not a Stata data file of a release that Auscult can read. In Stata run “saveold data.dta, version(13)”, and import that file.',
    damagedStatistics:
      'This SPSS or Stata file is damaged or was not copied completely, so nothing was read. Copy it again, or open it in that program and save it again.',
    sas: 'This is a SAS file. In SAS run PROC EXPORT with DBMS=CSV, and import that file.',
    damagedGzip:
      '“{file}” is damaged or was not copied completely, so it cannot be unpacked. Copy it again.',
    damagedWorkbook:
      'This file is damaged or is not a workbook. If it is a zip archive, unpack it; otherwise open it in Excel and save it again as .xlsx or CSV.',
    password: 'This workbook has a password. Open it in Excel and save a copy without one.',
    passwordRequired:
      'This workbook has a password. Give it in the environment variable AUSCULT_PASSWORD.',
    wrongPassword: 'That password does not open this workbook. Passwords are case-sensitive.',
    unknownSheet: 'There is no sheet “{sheet}”. The sheets are {known}.',
    unknownColumn:
      'The import options name a column “{column}” that the file does not have. Its columns are {known}.',
    unknownEncoding: '“{encoding}” is not a known encoding. Choose from {known}.',
    wrongEncoding:
      'Part of the file is not valid {encoding} text. Choose its encoding from {known}; Chinese Windows saves gb18030.',
    headerBeyondEnd: 'The header row is set to {line}, but the file ends before it.',
    longLine:
      'Line {line} has {found} cells where the table has {expected}. A cell that contains the separator needs quotes around it. Correct the line, or choose another separator or header row.',
    shortLine:
      'Line {line} has too few cells: {found} where the table has {expected}. Its values may be in the wrong columns, or the file may be cut short. Correct the line, or choose another separator or header row.',
    unclosedQuote:
      'A quotation mark (") opens a cell on line {line} and is never closed. Close or remove it.',
    strayQuote:
      'A cell on line {line} opens with a quotation mark (") that is not closed at its end. Close or remove it; a quotation mark inside such a cell is written twice.',
    endlessLine:
      'The file has a line of more than 20 million characters, so it is not a table with one patient a line.',
    tooManyRows:
      'The table has more than 1,000,000 rows, the most that Auscult reads. Export fewer rows.',
    tooManyColumns:
      'The table has {columns} columns; Auscult reads at most 110,000. Export fewer columns.',
    tooManyCells:
      'With its {columns} columns the table has more than 100 million cells, the most that Auscult reads. Export fewer rows or columns.',
    textTooLarge:
      'Unpacked, the file is larger than {limit} MB, the most that Auscult reads. Export fewer rows or columns.',
    workbookTooLarge:
      'Unpacked, the workbook is larger than {limit} MB, the most that Auscult reads. Save the sheet as CSV, which may be larger.',
    notNumber:
      '“{column}” cannot be numeric: “{value}” is not a number. Correct the value, list it as a missing code, or keep the column categorical.',
    notDate:
      '“{column}” cannot be a date: “{value}” is not one. Correct the value or list it as a missing code.',
  },
  notes: {
    hiddenRows: 'Hidden rows were left out (rows: {count}; the first is row {line}).',
    uncalculatedFormulas:
      'Formulas with no saved value in {columns} were read as missing (cells: {count}).',
    partialPercent:
      'Only some cells of {columns} are formatted as percentages. All were read on one scale.',
    encoding: 'The text was read as {encoding}. If characters look wrong, choose another encoding.',
    sheet: 'The sheet “{sheet}” was read. The others hold no table.',
    titles: 'The table starts on line {line}. Left out above it: {examples}.',
    noHeader:
      'The first row looks like data, so it was kept as data and the columns were numbered.',
    joinedHeader: 'The column names were joined from {count} header rows.',
    footer: 'Totals or remarks from line {line} on were left out: {examples}.',
    innerRows: 'Lines left out as subtotals or repeats of the header: {lines}.',
    unnamed: 'Columns without a name were named {names}.',
    repeated: 'Columns that repeat an earlier name were named {names}.',
    missingCodes: '“{column}”: {examples} read as missing (cells: {count}).',
    extremeCodes:
      '“{column}”: {examples}, far from every other value, read as a code for missing (cells: {count}).',
    strayNumbers:
      '“{column}”: {examples} could not be read as numbers and became missing (cells: {count}).',
    strayDates:
      '“{column}”: {examples} could not be read as dates and became missing (cells: {count}).',
    notNumbers: '“{column}” has numbers but also {examples}, so it was not read as numbers.',
    limits: '“{column}”: values such as {examples} were read as their limits (cells: {count}).',
    units:
      '“{column}”: values such as {examples} were read without their unit or arrow (cells: {count}).',
    decimalComma:
      '“{column}”: the comma was read as the decimal mark, so 1,5 is one and a half and 1.000 is a thousand.',
    thousands: '“{column}”: thousands separators were removed, so 1,000 is a thousand.',
    dates: '“{column}” was read as dates: {example} is {date}.',
    mergedLevels:
      '“{column}”: spellings that differ only in case, spacing or width were merged: {examples}.',
    identifiers:
      '“{column}” holds codes such as {example}, which were kept digit for digit and not read as numbers.',
    padded: '“{column}”: values such as {example} were read as numbers, without their first zeros.',
    roundedIdentifiers:
      '“{column}” holds values such as {example}: a spreadsheet has rounded long identifiers, so different patients may now share one. Export the column again as text.',
    durations: '“{column}”: durations were converted to {unit}, so {example} is {value}.',
    absentAsZero: '“{column}”: {examples} read as 0 (cells: {count}).',
    absentAsMissing: '“{column}”: {examples} read as missing, not as 0 (cells: {count}).',
    pairs: '“{column}”: values such as {example} were split into the columns {names}.',
    diagnosisCodes:
      '“{column}” holds diagnosis codes such as {example}, which were kept as written, as categories.',
    controlCharacters: 'Control characters were ignored on these lines: {lines}.',
    redcapColumns:
      'The {rows} rows of this REDCap export became one row for each of its {records} records, with a column for each event or repeat instance.',
    redcapRows:
      'The events or repeat instances of this REDCap export are too many for a column each, or conflict, so its {records} records keep their {rows} rows. Collapse them to one row per patient under Preparation.',
    formStatus: '“{column}” is the status of a REDCap form, so it is not used as a predictor.',
    valueLabels: '“{column}”: codes were read as their labels: {examples}.',
    partlyLabelled:
      '“{column}”: only some values have labels ({examples}), so the codes were kept.',
    declaredMissing:
      '“{column}”: the file marks {examples} as not a measurement or as missing; read as missing (cells: {count}).',
    likewise: 'The same holds for {count} more columns: {columns}.',
  },
  questions: {
    hiddenRows:
      'Some rows of this sheet are filtered out or hidden (rows: {count}; the first is row {line}). Say whether they belong to the data.',
    uncalculatedFormulas:
      'Formulas in {columns} have no saved value (cells: {count}). To get their values, open the file in Excel or WPS, enable editing, save it and read it again.',
    sheet:
      'Several sheets hold a table: {sheets}. “{sheet}” is shown; say which sheet has the patients.',
    dateOrder:
      '“{column}”: day and month cannot be told apart in dates such as {example}. It is not used as a date until you give the date order.',
    mixedDateOrders:
      '“{column}”: no one order of day and month fits all its dates, such as {example}. Correct them, or give the date order; dates that do not fit it become missing.',
    decimalOrThousands:
      '“{column}”: the mark in {example} may be a decimal mark or separate thousands. It is not used as numbers until you give the decimal mark.',
    bothMarks:
      '“{column}” has both decimal points and decimal commas, as in {example}. Correct it, or give the decimal mark; values with the other mark become missing.',
    durationUnit:
      '“{column}” has durations such as {example} and numbers without a unit. It is not used as numbers until you give their unit.',
    absentValue:
      '“{column}”: {example} among numbers may mean 0 or that there is no measurement. It is not used as numbers until you say which.',
    decimalOrList:
      '“{column}”: {example} may be a number with a decimal comma or a list of choices. Give the decimal mark, or make the column categorical.',
  },
  password: {
    prompt: 'This workbook has a password. Auscult uses it to read the file and does not save it.',
    label: 'Password',
    submit: 'Open workbook',
  },
  answers: {
    includeHiddenRows: 'Include hidden rows',
    excludeHiddenRows: 'Only visible rows',
    uncalculatedFormulas: 'Read these cells as missing',
    sheet: 'Sheet “{sheet}”',
    dmy: 'Day first (31/01/2024)',
    mdy: 'Month first (01/31/2024)',
    ymd: 'Year first (24/01/31)',
    decimalPoint: 'Decimal point (1,234.5)',
    decimalComma: 'Decimal comma (1.234,5)',
    years: 'Years',
    months: 'Months',
    weeks: 'Weeks',
    days: 'Days',
    hours: 'Hours',
    absentAsZero: 'Zero, or below the detection limit',
    absentAsMissing: 'Missing',
    categories: 'Categories',
    text: 'Leave as text',
  },
}
