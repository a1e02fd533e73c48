import type en from '../en/files'

export default {
  errors: {
    notFound: '找不到文件 {path}。请检查文件名和所在文件夹。',
    notAFile: '“{file}”是文件夹或设备，不是文件。请选择 CSV、文本或 Excel 文件。',
    cannotOpen: '无法打开“{file}”（{code}）。请在其他程序中关闭该文件，并确认您有读取权限。',
    empty: '文件或工作表是空的。',
    noRows: '只有列名，下面没有数据行。',
    notText:
      '这是二进制文件，不是 Auscult 能读取的表格。请将数据另存为 CSV 或 Excel 文件；如果它确实是文本，请指定编码。',
    spss: '无法读取此 SPSS 文件，它可能是便携格式（.por）或设有密码。请在 SPSS 中另存为不带密码的 .sav 文件。',
    stata:
      '此文件不是 Auscult 能读取的 Stata 数据文件版本。请在 Stata 中运行“saveold data.dta, version(13)”，再导入该文件。',
    damagedStatistics:
      '此 SPSS 或 Stata 文件已损坏或未完整复制，未读取任何数据。请重新复制，或用原软件打开后重新保存。',
    sas: '这是 SAS 文件。请在 SAS 中运行 PROC EXPORT（DBMS=CSV），再导入导出的文件。',
    damagedGzip: '“{file}”已损坏或未复制完整，无法解压。请重新复制。',
    damagedWorkbook:
      '文件已损坏或不是工作簿。如果是 zip 压缩包，请先解压；否则请用 Excel 打开并另存为 .xlsx 或 CSV。',
    password: '此工作簿设有密码。请用 Excel 打开，另存一份不带密码的副本。',
    passwordRequired: '此工作簿设有打开密码。请通过环境变量 AUSCULT_PASSWORD 提供密码。',
    wrongPassword: '密码不正确，无法打开此工作簿。请注意区分大小写。',
    unknownSheet: '没有名为“{sheet}”的工作表。现有工作表：{known}。',
    unknownColumn: '导入选项中的列“{column}”在文件中不存在。文件中的列：{known}。',
    unknownEncoding: '无法识别编码“{encoding}”。请从以下编码中选择：{known}。',
    wrongEncoding:
      '文件中有内容不是有效的 {encoding} 文本。请从以下编码中选择：{known}；中文版 Windows 通常保存为 gb18030。',
    headerBeyondEnd: '表头行设为第 {line} 行，但文件在此之前已结束。',
    longLine:
      '第 {line} 行有 {found} 个单元格，而表格有 {expected} 列。含分隔符的单元格须加引号。请更正该行，或改选分隔符或表头行。',
    shortLine:
      '第 {line} 行只有 {found} 个单元格，而表格有 {expected} 列。该行的值可能错位，或文件不完整。请更正该行，或改选分隔符或表头行。',
    unclosedQuote: '第 {line} 行有单元格以引号（"）开头，但引号没有闭合。请补上或删除该引号。',
    strayQuote:
      '第 {line} 行有单元格以引号（"）开头，但未在单元格末尾闭合。请补上或删除该引号；此类单元格内部的引号须连写两个。',
    endlessLine: '文件中有一行超过 2000 万个字符，不是每行一位患者的表格。',
    tooManyRows: '表格超过 1,000,000 行，超出 Auscult 的上限。请减少导出的行数。',
    tooManyColumns: '表格有 {columns} 列，Auscult 最多读取 110,000 列。请减少导出的列数。',
    tooManyCells:
      '表格有 {columns} 列，单元格总数超过 1 亿，超出 Auscult 的上限。请减少行数或列数。',
    textTooLarge: '文件（解压后）超过 {limit} MB，超出 Auscult 的上限。请减少行数或列数。',
    workbookTooLarge:
      '工作簿解压后超过 {limit} MB，超出 Auscult 的上限。请将工作表另存为 CSV（CSV 的上限更高）。',
    notNumber:
      '“{column}”不能设为数值型：“{value}”不是数字。请更正该值、将其列为缺失值代码，或保持为分类变量。',
    notDate: '“{column}”不能设为日期：“{value}”不是日期。请更正该值，或将其列为缺失值代码。',
  },
  notes: {
    hiddenRows: '已排除隐藏的行（共 {count} 行，首个为第 {line} 行）。',
    uncalculatedFormulas: '{columns} 中未保存计算结果的公式已按缺失值读取（{count} 个单元格）。',
    partialPercent: '{columns} 中仅部分单元格为百分比格式，已统一按同一尺度读取。',
    encoding: '文本按 {encoding} 编码读取。如出现乱码，请改选其他编码。',
    sheet: '已读取工作表“{sheet}”，其他工作表中没有表格。',
    titles: '表格从第 {line} 行开始。已略过其上方的内容：{examples}。',
    noHeader: '第一行看起来是数据，已作为数据保留，各列按序号命名。',
    joinedHeader: '列名由 {count} 行表头合并而成。',
    footer: '已略过自第 {line} 行起的合计或备注：{examples}。',
    innerRows: '以下行是小计或重复的表头，已略过：{lines}。',
    unnamed: '没有列名的列已命名为 {names}。',
    repeated: '与前面重名的列已命名为 {names}。',
    missingCodes: '“{column}”：{examples} 按缺失值处理（{count} 个单元格）。',
    extremeCodes: '“{column}”：{examples} 远离其他所有取值，按缺失值代码处理（{count} 个单元格）。',
    strayNumbers: '“{column}”：{examples} 无法读作数字，按缺失值处理（{count} 个单元格）。',
    strayDates: '“{column}”：{examples} 无法读作日期，按缺失值处理（{count} 个单元格）。',
    notNumbers: '“{column}”中除数字外还有 {examples}，因此未按数值读取。',
    limits: '“{column}”：{examples} 等值按其界限值读取（{count} 个单元格）。',
    units: '“{column}”：{examples} 等值已去掉单位或箭头后读取（{count} 个单元格）。',
    decimalComma: '“{column}”：逗号按小数点读取，即 1,5 为 1.5，1.000 为一千。',
    thousands: '“{column}”：已去掉千位分隔符，即 1,000 为一千。',
    dates: '“{column}”按日期读取：{example} 即 {date}。',
    mergedLevels: '“{column}”：仅大小写、空格或全半角不同的写法已合并：{examples}。',
    identifiers: '“{column}”是 {example} 这类编号，已逐位保留，未按数值读取。',
    padded: '“{column}”：{example} 等值按数值读取，已去掉前导零。',
    roundedIdentifiers:
      '“{column}”含有 {example} 这类值：长编号已被电子表格舍入，不同患者可能因此共用同一编号。请将该列设为文本后重新导出。',
    durations: '“{column}”：时长已统一换算，单位为{unit}，如 {example} 即 {value}。',
    absentAsZero: '“{column}”：{examples} 按 0 读取（{count} 个单元格）。',
    absentAsMissing: '“{column}”：{examples} 按缺失值处理，未按 0 读取（{count} 个单元格）。',
    pairs: '“{column}”：{example} 等值已拆分为两列：{names}。',
    diagnosisCodes: '“{column}”是 {example} 这类诊断编码，已按原文保留为分类变量。',
    controlCharacters: '已忽略以下各行中的控制字符：{lines}。',
    redcapColumns:
      '该 REDCap 导出文件的 {rows} 行已整理为每条记录一行（共 {records} 条），各次访视或重复测量分别成列。',
    redcapRows:
      '该 REDCap 导出文件的访视或重复测量次数过多或相互冲突，无法分别成列，因此 {records} 条记录仍保留为 {rows} 行。可在数据整理中汇总为每例患者一行。',
    formStatus: '“{column}”是 REDCap 表单的填写状态，不作为预测变量。',
    valueLabels: '“{column}”：编码已按值标签读取：{examples}。',
    partlyLabelled: '“{column}”：仅部分取值有值标签（{examples}），因此保留原编码。',
    declaredMissing:
      '“{column}”：{examples} 在文件中标记为缺失值或非测量值，已按缺失处理（{count} 个单元格）。',
    likewise: '另有 {count} 列情况相同：{columns}。',
  },
  questions: {
    hiddenRows:
      '此工作表中有被筛选掉或隐藏的行（共 {count} 行，首个为第 {line} 行）。请指定是否纳入这些行。',
    uncalculatedFormulas:
      '{columns} 中的公式未保存计算结果（{count} 个单元格）。如需其数值，请用 Excel 或 WPS 打开文件，启用编辑并保存后重新读取。',
    sheet: '多个工作表含有表格：{sheets}。当前显示“{sheet}”，请指定患者数据所在的工作表。',
    dateOrder:
      '“{column}”：{example} 这类日期无法区分日和月。指定日期顺序之前，该列不会作为日期使用。',
    mixedDateOrders:
      '“{column}”：没有一种日月顺序适用于全部日期（如 {example}）。请更正，或指定日期顺序；不符合该顺序的日期将按缺失值处理。',
    decimalOrThousands:
      '“{column}”：{example} 中的符号既可能是小数点，也可能是千位分隔符。指定小数点符号之前，该列不会作为数值使用。',
    bothMarks:
      '“{column}”同时用点和逗号作小数点（如 {example}）。请更正，或指定小数点符号；使用另一种符号的值将按缺失值处理。',
    durationUnit:
      '“{column}”既有 {example} 这类时长，也有不带单位的数字。指定这些数字的单位之前，该列不会作为数值使用。',
    absentValue:
      '“{column}”：数值中的 {example} 既可能表示 0，也可能表示没有测量值。确认之前，该列不会作为数值使用。',
    decimalOrList:
      '“{column}”：{example} 既可能是以逗号作小数点的数字，也可能是多选项。请指定小数点符号，或将该列设为分类变量。',
  },
  password: {
    prompt: '此工作簿设有打开密码。密码仅用于读取文件，不会被保存。',
    label: '密码',
    submit: '打开工作簿',
  },
  answers: {
    includeHiddenRows: '纳入隐藏的行',
    excludeHiddenRows: '仅读取可见的行',
    uncalculatedFormulas: '将这些单元格按缺失值读取',
    sheet: '工作表“{sheet}”',
    dmy: '日在前（31/01/2024）',
    mdy: '月在前（01/31/2024）',
    ymd: '年在前（24/01/31）',
    decimalPoint: '以点作小数点（1,234.5）',
    decimalComma: '以逗号作小数点（1.234,5）',
    years: '年',
    months: '月',
    weeks: '周',
    days: '天',
    hours: '小时',
    absentAsZero: '0 或低于检出限',
    absentAsMissing: '缺失',
    categories: '分类变量',
    text: '保留为文本',
  },
} satisfies typeof en
