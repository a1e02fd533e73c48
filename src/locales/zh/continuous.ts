import type en from '../en/continuous'

export default {
  verdict: {
    noVariation: '所有测试患者的结局取值相同，无法计算 R²。',
    chance: '尚不能证明模型优于一律以均数作预测：R² {value}（95% CI {low}～{high}）。',
    weak: '模型仅能解释患者间变异的一小部分：R² {value}（95% CI {low}～{high}）。',
    moderate: '模型对患者间变异的解释能力中等：R² {value}（95% CI {low}～{high}）。',
    strong: '模型能解释患者间的大部分变异：R² {value}（95% CI {low}～{high}）。',
    nearPerfect:
      '预测几乎完全准确：R² {value}（95% CI {low}～{high}）。请核实结局并非由预测变量计算而来。',
    calibrated: '预测值与实测值总体相符：校准斜率 {value}（95% CI {low}～{high}）。',
    calibrationUncertain: '校准度尚不能确定：校准斜率 {value}（95% CI {low}～{high}）。',
    calibrationUnknown: '各患者的预测值相同，无法计算校准斜率。',
    noTrend: '预测值越高，实测值并未越高：校准斜率 {value}（95% CI {low}～{high}）。',
    tooExtreme: '预测值过于极端，高者偏高、低者偏低：校准斜率 {value}（95% CI {low}～{high}）。',
    tooTimid: '预测值过于靠近均数，高者偏低、低者偏高：校准斜率 {value}（95% CI {low}～{high}）。',
    tooHigh: '预测值总体偏高：实测值减预测值的均数为 {value}（95% CI {low}～{high}）。',
    tooLow: '预测值总体偏低：实测值减预测值的均数为 {value}（95% CI {low}～{high}）。',
    curveDeparts:
      '部分范围内预测值与实测值不符：预测值约为 {predicted} 时，实测均数为 {observed}。请查看校准图。',
    lowCoverage: '95% 预测区间过窄或有偏移：仅覆盖 {value} 的实测值（95% CI {low}～{high}）。',
    unevenCoverage:
      '95% 预测区间对部分患者过窄：预测值约为 {predicted} 时，仅覆盖 {coverage} 的实测值。',
    weakSubgroup: '当“{name}”为 {levels} 时，RMSE 明显偏大。',
  },
  audit: {
    valueGivesAway:
      '仅凭“{column}”就几乎能确定结局：它可能是同一指标的另一种尺度，或由结局计算而来。除非预测时已能获得该信息，否则请排除。',
    missingnessGivesAway:
      '仅凭“{column}”是否有记录就几乎能区分结局的高低。除非预测时已能获得该信息，否则请排除。',
  },
  tab: '图形',
  candidateDone: '{name}：R² {r2}，RMSE {rmse}，MAE {mae}',
  measuresHint: '附 95% 置信区间。误差的单位与结局相同。',
  units: 'RMSE 和 MAE 的单位与“{outcome}”相同。',
  interval: '预测值居中（约 {predicted}）时，95% 预测区间的两端与其相差约 {low} 和 {high}。',
  intervalScale: 's = max({min}, {intercept} {slope} × 预测值)',
  distribution:
    '结局的均数为 {mean}（标准差 {deviation}），中位数为 {median}（四分位数 {lower}～{upper}）。',
  plots: {
    predicted: '预测值',
    observed: '实测值',
    residual: '残差（实测值 − 预测值）',
    bands: '中位数及中间 50%（深色）、80%（浅色）',
    groupMeans: '各组均数',
    bounds: '95% 预测区间',
    proportion: '占全部预测的比例',
    agreement: {
      title: '实测值与预测值',
      hint: '按“{name}”的预测值分组，显示各组实测值的分布。色带越窄越好；结局呈右偏态时，中位数位于对角线下方。',
    },
    calibration: {
      hint: '实测均数的平滑曲线；位于对角线上表示预测值总体无偏。各点为“{name}”的各组均数。',
    },
    residuals: {
      title: '残差图',
      hint: '色带向一侧变宽，表示该处误差较大。约 95% 的残差应位于两条虚线之间。',
    },
    histogram: {
      title: '残差分布',
      hint: '位于 0 的右侧表示实测值高于预测值。两端的直条各包含该侧最极端的 1%。',
    },
  },
  groups: {
    title: '按预测值分组：{name}',
    hint: '测试记录按预测值由低到高分为例数大致相等的若干组。理想情况下两个均数一致，且各组覆盖率均为 95%。',
    group: '组别',
    predicted: '预测均数',
    observed: '实测均数',
    deviation: '残差标准差',
  },
  report: {
    outcome: '结局变量为“{outcome}”，属连续型变量。',
    interval:
      '个体的 95% 预测区间由训练集内部留出残差的第 2.5 和第 97.5 百分位数确定；若残差大小明显随预测值变化，则先以绝对残差对预测值的回归直线将其标准化，使区间宽度随预测值变化。',
    measures:
      '以均方根误差（RMSE）、平均绝对误差（MAE）和决定系数 R²（1 减去均方误差与测试集结局方差之比）评价预测精度；以平滑校准曲线、实测值对预测值的回归斜率及平均残差评价校准度；以实测值落入预测区间的比例（覆盖率）评价预测区间。',
    studentized: 'RMSE 和 MAE 的区间采用学生化 Bootstrap 法。',
    intervalWidth: '预测区间的宽度仅取决于预测值，对与研究人群差别较大的患者可能偏窄。',
  },
} satisfies typeof en
