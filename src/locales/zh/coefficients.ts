import type en from '../en/coefficients'

export default {
  predictor: '预测变量',
  reference: '参照',
  estimate: '回归系数',
  standardError: '标准误',
  p: 'P 值',
  degreesOfFreedom: '自由度',
  equation: {
    hazard:
      '预处理后各项每增加一个单位时对数风险的变化，按影响大小排序。系数描述的是预测关系，而非因果关系。',
    value:
      '预处理后各项每增加一个单位时预测值的变化，按影响大小排序。系数描述的是预测关系，而非因果关系。',
    sizeHelp: '该项每变化一个标准差所对应系数的绝对值。',
  },
  competing: {
    title: '竞争事件的原因别风险模型',
    hint: '对应预处理后各项每增加一个单位。绝对风险由目标事件和竞争事件的原因别风险共同决定。',
  },
  table: {
    title: '单因素和多因素回归分析',
    models: {
      odds: 'Logistic 回归。OR：比值比。',
      hazard: 'Cox 回归。HR：风险比。',
      causeSpecific: '原因别 Cox 回归。HR：风险比。',
      subdistribution: 'Fine-Gray 回归。sHR：部分分布风险比。',
      difference: '线性回归。β：均数差。',
    },
    measures: {
      odds: 'OR',
      hazard: 'HR',
      causeSpecific: 'HR',
      subdistribution: 'sHR',
      difference: 'β',
    },
    multinomial: '各类别均以“{class}”为参照。',
    univariable: '单因素 {name}（95%\u00a0CI）',
    multivariable: '多因素 {name}（95%\u00a0CI）',
    completeCase: '完整病例 {name}（95%\u00a0CI）',
    change: '{name}（{change}）',
    tooFewEvents:
      '无法估计校正后的效应值：回归项数（{termCount}）多于事件数或最少一类结局的例数（{eventCount}）。请减少预测变量。',
    separatedJointly:
      '无法估计校正后的效应值：各预测变量联合后将结局完全分离，多数效应值将为 0 或无穷大。请减少预测变量。',
    multivariableModel: '多因素回归纳入最终模型所用的预测变量，不加惩罚项。',
    completeRows: '完整病例分析仅使用无缺失值的 {rows} 行数据。',
    interactions: '构成交互项的变量，其多因素效应值对应另一变量取 0 或参照类别时的情形。',
    strata: '模型按“{column}”分层。',
    inflation: 'VIF：方差膨胀因子，大于 5 提示存在共线性。',
  },
  imputed:
    '缺失值采用链式方程多重插补（插补模型包含结局），按 Rubin 法则合并 {count} 次插补的结果，故估计值可与预测方程的系数不同。',
  intervals: {
    wald: '置信区间和 P 值采用 Wald 法计算。',
    exact: '置信区间和 P 值基于 t 分布计算。',
    'cluster-robust': '同一患者有多行记录，故采用聚类稳健标准误。',
    'censoring-weighted': '采用稳健（三明治）标准误，以考虑删失权重及同一患者的多行记录。',
  },
  conditional:
    '预测变量是在同一批数据上筛选的，校正后的置信区间和 P 值以该筛选结果为条件，会高估证据强度。',
  separatedBy: '{terms}的最大似然估计值为无穷大，已采用 Firth 校正。',
  profiled: '置信区间和 P 值采用惩罚轮廓似然法计算。',
  frequency: '入选频率',
  frequencyHelp: '该预测变量在各次验证划分中入选的比例。',
  hazards: {
    title: '比例风险假定检验',
    hint: 'Schoenfeld 残差检验（时间经 Kaplan-Meier 变换）。P 值较小提示该变量的效应随时间变化。',
    global: '整体检验',
    notRejected: '整体检验未发现违背比例风险假定（P{p}）。',
    rejected: '整体检验提示不满足比例风险假定（P{p}）。',
    violations:
      '{terms}的 P 值小于 0.05，其风险比应理解为随访期内的平均效应，请检查各预测时点的校准度。',
  },
  terms: {
    title: '强制纳入的变量与交互项',
    forced: '强制纳入',
    forcedHint: '这些变量不会被任何筛选方法剔除，弹性网络也不对其系数进行收缩。',
    interactions: '交互项',
    interactionsHint:
      '选择两个预测变量即可添加其乘积项，二者同时被强制纳入。含交互项的模型不提供列线图和评分表。',
  },
  steps: {
    title: 'OR 和 HR 的计量单位',
    predictors: '自定义增量的变量',
    hint: '例如按年龄每增加 10 岁（而非 1 岁）报告效应值。不影响模型本身。',
    size: '{name}：每增加',
  },
  errors: {
    notAPredictor:
      '“{column}”被设为强制纳入变量、交互项或分层变量，但不是该候选模型的预测变量。请将其选为预测变量，或修改该候选模型。',
    noInteractions:
      '只有 logistic 回归、线性回归、Cox 回归、Fine-Gray 回归、弹性网络和广义相加模型可以添加交互项。请删除交互项，或改用上述模型。',
    selfInteraction:
      '“{column}”不能与自身构成交互项。如需拟合非线性效应，请在预处理步骤中为其设置样条。',
    tooManyProducts: '交互项共产生 {count} 个乘积项，超过上限 {limit}。请合并类别，或减少交互项。',
  },
  tests: {
    statistic: '似然比 χ²',
    univariable: '单因素分析',
    univariableHint:
      '在全部分析数据中逐一检验各预测变量，按 P 值从小到大排列，最多列出 {limit} 个。存在竞争事件时采用 Fine-Gray 回归。',
    stepwise: '逐步回归的筛选过程',
    stepwiseHint: '基于全部分析数据。验证时，每次划分均重新进行完整的筛选过程。',
    noSteps: '在全部分析数据中，逐步回归未引入或剔除任何变量。',
    step: '步骤',
    action: '操作',
    add: '引入',
    remove: '剔除',
  },
  lasso: {
    title: 'LASSO 交叉验证曲线',
    hint: '交叉验证损失及其标准误。损失最小时 λ.min = {min}（{minCount} 项）；距最小值一个标准误以内的最大 λ 为 λ.1se = {oneError}（{oneErrorCount} 项）。',
    loss: '交叉验证损失',
    pathTitle: 'LASSO 系数路径图',
    pathHint: '主要系数随惩罚强度增大而收缩的过程。左、右两条竖线分别为 λ.min 和 λ.1se。',
  },
} satisfies typeof en
