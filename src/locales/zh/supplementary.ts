export default {
  title: 'Hosmer–Lemeshow 检验、NRI 与 IDI',
  test: '基于留出预测的 Hosmer–Lemeshow 检验：χ² = {statistic}（自由度 = {groups}，即风险分组数；{pValue}）。',
  medianRepeat: '此为各次重复验证中 P 值居中的一次。',
  testLimits:
    '该检验受分组方式影响，小样本时难以发现校准不良，大样本时微小偏差也有统计学意义，因此 P 值大并不说明校准良好；校准曲线更有参考价值。',
  violations: {
    censoring:
      '部分患者在预测时点前删失，Hosmer–Lemeshow 检验不适用。校准曲线和校准斜率已考虑删失。',
    caseControl:
      '病例对照样本已按设定的患病率加权，Hosmer–Lemeshow 检验不适用。校准曲线和校准斜率已考虑该权重。',
    repeatedPatients:
      '部分患者有多行记录，Hosmer–Lemeshow 检验不适用。各校准指标的置信区间已考虑这一点。',
  },
  needsBaseline:
    'NRI 和 IDI 用于比较模型与现行做法。请将一个候选模型设为现行做法，运行研究后查看其他候选模型。',
  method:
    '净重新分类改善指数（NRI）和综合判别改善指数（IDI）基于留出预测计算，所用权重和患者重抽样与其他指标相同。',
  table: '“{name}”相对于现行做法（“{baseline}”）的重新分类',
  tableHint: '正值表示模型更优：发生事件者的预测风险上升，未发生事件者的预测风险下降。',
  columns: { events: '事件组', nonEvents: '非事件组', total: '合计' },
  indexes: {
    thresholdNri: '分类 NRI（阈值 {threshold}）',
    continuousNri: '连续 NRI',
    idi: 'IDI',
  },
  limits: {
    thresholdNri:
      '分类 NRI 取决于阈值，此处采用现行做法的阈值。其合计值并非患者比例；评价临床价值宜看净获益。',
    continuousNri: '连续 NRI 计入任何微小的风险变化，可能偏向校准不良的模型或无用的预测变量。',
    idi: 'IDI 受事件发生率影响，预测风险过于极端时可能被高估。',
  },
}
