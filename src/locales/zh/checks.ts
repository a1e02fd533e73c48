import type en from '../en/checks'

export default {
  findings: {
    codes: '“{column}”：{examples} 可能是缺失值代码（{count} 个单元格）。',
    errors: '“{column}”：{examples} 远离其他所有取值，可能是录入错误（{count} 个单元格）。',
    unit: '“{column}”：{examples} 的值可能使用了另一种单位，乘以 {factor} 后与其余取值一致（{count} 个单元格）。',
    levels: '“{column}”：以下类别可能含义相同：{examples}（{count} 个单元格）。',
  },
  notes: {
    errors:
      '“{column}”：{examples} 远离其他所有取值，视为录入错误，按缺失值处理（{count} 个单元格）。',
    converted: '“{column}”：{examples} 的值已乘以 {factor}（{count} 个单元格）。',
    otherUnit: '“{column}”：{examples} 的值按缺失值处理（{count} 个单元格）。',
    merged: '“{column}”：含义相同的类别已合并：{examples}（{count} 个单元格）。',
    summaryRows: '表格末尾有 {count} 行是其余各行的合计或其他统计量，已略过：{examples}。',
    longFormat: '“{column}”包含多个检验项目的结果，各单元格按原文保留。',
  },
  answers: {
    missing: '按缺失值处理',
    keep: '保留原值',
    convert: '乘以 {factor}',
    merge: '合并',
    keepApart: '不合并',
  },
  rows: {
    label: '所在行：',
    show: '查看第 {row} 行',
    more: '及另外 {count} 行',
  },
} satisfies typeof en
