import type en from '../../en/variants/regression-explain'

export default {
  noPredictors: '最终模型未保留任何预测变量，对所有患者给出相同的预测值。',
  equation: { hint: '按此方程算得的预测值与本软件一致。' },
  imputation: { hint: '在方程和列线图中用下列值代替。如有“缺失”项，也须一并计入。' },
  views: { notRegression: '方程、回归系数和列线图仅适用于回归类模型。' },
  importance: {
    hint: '在未参与建模的患者中打乱某个预测变量的取值，观察 R² 下降多少。需要在各验证划分上重新拟合模型，耗时至多与原来的运行相当。',
    description:
      '在测试行中打乱某个预测变量后 R² 的下降：各次划分（共 {splits} 次）的均值，以及最小值至最大值。相关的变量可以互相替代，因此各自可能显得不重要。',
    axis: 'R² 的下降',
    flat: '被打乱的预测变量均未改变测试行的 R²，请改看 SHAP 值。',
    noSplit: '各次验证划分中测试行的结局取值均相同，无法计算 R²。请改用交叉验证运行本研究。',
  },
  contributions: {
    title: 'SHAP 值：各变量对预测值的贡献',
    hint: '逐个患者显示每个预测变量使预测值升高或降低多少。',
    description:
      '每个点代表 {rows} 行建模数据中的一行，位置表示该变量使其“{class}”的预测值偏离基线（{baseline}）多少。右侧为贡献绝对值的均值。',
    axis: 'SHAP 值：预测值的变化',
  },
  dependence: {
    choose: '查看预测值如何随此变量变化',
    hint: '平均预测值如何随某个预测变量变化。',
    description:
      '假设 {rows} 行建模数据都取该值、其他变量不变时，“{class}”的平均预测值。它反映模型的行为，而非干预的效果；变量间高度相关时可能产生误导。',
    axis: '平均预测值',
  },
} satisfies typeof en
