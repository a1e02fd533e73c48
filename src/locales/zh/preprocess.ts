import type en from '../en/preprocess'

export default {
  errors: {
    unknownColumn: '预处理中有针对“{column}”的设置，但它不是预测变量。请检查列名，或删除这些设置。',
    needsNumeric:
      '“{setting}”只适用于数值变量，而“{column}”是分类变量。请删除该设置，或将该列改为数值型。',
    needsCategorical:
      '“{setting}”只适用于分类变量，而“{column}”是数值变量。请删除该设置，或将该列改为分类型。',
    unknownLevel: '“{column}”没有“{level}”这一类别。请从 {known} 中选择。',
    incompleteOrder: '“{column}”的类别顺序中缺少 {levels}。请按从低到高列出全部类别。',
    notANumber: '“{column}”是数值变量，不能用“{value}”表示缺失。请填写数字。',
    binsAndSpline: '“{column}”同时设置了分组和样条。请只保留其中一项。',
    tooWideForChained:
      '回归填补最多支持 {limit} 列（分类变量的每个类别计一列），而本表有 {count} 列。请改用中位数或最近邻填补。',
    absentPredictor: '模型需要“{column}”列，但数据中没有。请添加该列，或更正列名。',
    changedType: '“{column}”的类型与建模时不同。请更正该列的类型。',
    newLevel: '“{column}”中有建模数据中未出现的类别。请使用建模时的类别。',
  },
  codings: {
    A: 'A：原始值',
    B: 'B：原始值，缩放至 0–1',
    C: 'C：哑变量编码，连续变量缩放至 0–1',
    D: 'D：哑变量编码，不含连续变量',
    E: 'E：哑变量编码，连续变量分为四个有序等级',
    F: 'F：哑变量编码，连续变量分为四个类别',
  },
  audit: {
    duplicateRows: '有 {count} 行的全部预测变量和结局与前面的某一行相同。',
    oneValueOrMissing:
      '“{column}”只有一种取值，其余均为空。若空白表示“否”，请在文件中写明；否则所有行都会被填补为同一个值。',
    gapsGiveAway:
      '“{column}”缺失的 {count} 行中，{percent}% 的结局相同。除非预测时已能获得该信息，否则请排除。',
    constant: '“{column}”在所有行中取值相同，对预测没有帮助。',
    empty: '“{column}”没有任何取值，对预测没有帮助。',
    mostlyMissing: '“{column}”在 {percent}% 的行中缺失，大部分取值将来自填补。建议考虑排除。',
    valueGivesAway:
      '仅凭“{column}”就几乎能确定结局（AUC {auc}）。除非预测时已能获得该信息，否则请排除。',
    missingnessGivesAway:
      '仅凭“{column}”是否有记录就几乎能确定结局（AUC {auc}）。除非预测时已能获得该信息，否则请排除。',
    levelGivesAway:
      '“{column}”为“{level}”的 {count} 行中，{percent}% 的结局相同。除非预测时已能获得该信息，否则请排除。',
  },
} satisfies typeof en
