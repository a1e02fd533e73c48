import type en from '../en/explain'

export default {
  predictor: '预测变量',
  value: '取值',
  class: '类别',
  event: '“{outcome} = {class}”',
  byHorizon: '{followUp} = {time} 以内{event}',
  byTime: '{time}内{event}',
  atHorizon: '{time}内 {name}',
  missing: '缺失',
  recorded: '有记录',
  anyValue: '任意值',
  band: '{from} 至 < {below}',
  lowest: '各划分中的最小值',
  highest: '各划分中的最大值',
  noPredictors: '最终模型未保留任何预测变量，对所有患者给出相同的风险。',
  views: {
    label: '模型解释的内容',
    predictors: '变量的作用',
    nomogram: '列线图',
    score: '简易评分',
    equation: '方程',
    notRegression: '方程、效应值、列线图和简易评分仅适用于回归类模型。',
  },
  equation: {
    title: '模型方程',
    hint: '按此方程算得的风险与本软件一致：校准及按指定患病率所作的调整均已计入系数。',
    twoClasses: 'L = 各行“系数 × 项”之和\n{event}的风险 = 1 / (1 + exp(−L))',
    survival: 'L = 各行“系数 × 项”之和\n至时间 t 发生{event}的风险 = 1 − S₀(t) ^ exp(L)',
    hazardOnly:
      'L = 各行“系数 × 项”之和\n{event}的风险函数 = 基线风险函数 × exp(L)\n绝对风险没有简单的解析式，请使用本软件或计算器计算。',
    measurement:
      '{outcome}的预测值 = 各行“系数 × 项”之和\n95%预测区间：预测值 {low} 至 预测值 {high}',
    severalClasses:
      '某类别的 S = 各行“该类别的系数 × 项”之和\n某类别的风险 = exp(该类别的 S) / 所有类别的 exp(S) 之和',
    notation:
      '各项中的 x 为该行预测变量的取值，单位与原始数据相同。[ ] 内的条件成立时记 1，否则记 0；NA 表示缺失。未列出的水平记 0。',
    intercept: '（截距）',
    term: '项',
    coefficient: '系数',
  },
  baseline: {
    title: '基线生存率',
    hint: 'S₀(t) 为 L = 0 的患者至时间 t 仍未发生事件的概率。',
    competingHint: 'S₀(t) 为 1 减去 L = 0 的患者至时间 t 的累积发生率。',
    time: '时间 t',
    survival: 'S₀(t)',
  },
  measures: {
    odds: {
      name: '比值比',
      plural: '比值比（OR）',
      description: '其他预测变量不变时，{event}的比值变为原来的多少倍。大于 1 表示风险升高。',
    },
    hazard: {
      name: '风险比',
      plural: '风险比（HR）',
      description: '其他预测变量不变时，{event}的瞬时风险变为原来的多少倍。大于 1 表示风险升高。',
    },
    causeSpecific: {
      name: '原因别风险比',
      plural: '原因别风险比（csHR）',
      description:
        '在尚未发生目标事件及竞争事件的患者中，其他预测变量不变时，{event}的瞬时风险变为原来的多少倍。',
    },
    subdistribution: {
      name: '部分分布风险比',
      plural: '部分分布风险比（sHR）',
      description:
        '其他预测变量不变时，{event}的部分分布风险变为原来的多少倍。大于 1 表示累积发生率升高。',
    },
    difference: {
      name: '均数差',
      plural: '均数差（β）',
      description: '其他预测变量不变时，{outcome}的预测值改变多少。',
    },
  },
  imputation: {
    title: '取值缺失时',
    hint: '在方程、列线图和简易评分中用下列值代替。如有“缺失”项，也须一并计入。',
    value: '代入值',
    codes: '同样视为缺失的值',
    fromOthers: '由其他预测变量估计，请使用本软件计算',
  },
  odds: {
    tableTitle: '{name}一览表',
    severalClasses: '其他预测变量不变时，各类别相对于“{reference}”的比值变为原来的多少倍。',
    largest: '图中为效应最大的 {count} 项。',
    tableHint:
      '效应值反映模型中的关联，不代表因果关系。每单位的效应值取决于计量单位，不能据其大小给变量排序。没有效应的项未列出。',
    splines: '使用样条的变量没有单一的效应值：表中以两个取值与其中位数比较。',
    withInterval: '{name}（95% CI）',
    axis: '{name}（对数刻度）',
    change: '比较',
    against: '{to}（以{from}为参照）',
    perUnit: '每增加 {size}',
    perDoubling: '每增加一倍',
    perShiftedDoubling: '（取值 + {shift}）每增加一倍',
    within: '{step}（{low} 至 {high}）',
    intervals: {
      wald: '横线为 95% Wald 置信区间。',
      'cluster-robust': '横线为 95% 置信区间，已考虑同一患者有多行记录。',
      'censoring-weighted':
        '横线为稳健（三明治）95% 置信区间，已考虑删失权重及同一患者的多行记录。',
      posterior: '横线为惩罚拟合的 95% 贝叶斯区间（方法同 mgcv）。',
      bootstrap:
        '横线为在所选惩罚强度下由 Bootstrap 标准误得到的 95% 区间，针对的是收缩后的效应，后者比真实效应更接近无效值。',
      unknown: '不给出置信区间：本次拟合无法计算置信区间。',
    },
  },
  curves: {
    title: '{name}的效应曲线',
    description: '以中位数 {reference} 为参照，其他预测变量保持不变。',
    withBand: '以中位数 {reference} 为参照，其他预测变量保持不变。阴影为 95% 区间。',
  },
  nomogram: {
    title: '列线图',
    description:
      '在各轴上找到患者的取值，向上读出分值；将分值相加，在总分轴上找到该值，其正下方即为{output}。各轴覆盖建模数据的取值范围。取值缺失时，按“取值缺失时”表中的代入值读分；如有“缺失”的分值，也须加上。',
    turns: '效应非单调的变量分为几条线，请使用包含该取值的那一条。',
    points: '分值',
    total: '总分',
    risk: '风险',
    riskBy: '{time}风险',
    prediction: '预测值',
    outputs: {
      risk: '{event}的风险',
      horizons: '各时限内{event}的风险',
      value: '{outcome}的预测值',
    },
  },
  obstacles: {
    title: '列线图与简易评分',
    severalClasses: '列线图和简易评分仅适用于二分类结局。',
    severalBaselines:
      '分层或原因别 Cox 模型含有多个基线风险函数，无法由单一总分得出风险。Fine-Gray 模型和不分层的 Cox 模型可绘制列线图。',
    noPredictors: '模型未保留任何预测变量，因此没有列线图和简易评分。',
    tooMany:
      '模型过大，无法给出列线图和简易评分（最多 {scales} 条轴，每条最多 {levels} 个水平）。请加入特征选择，或减少预测变量。',
  },
  score: {
    title: '简易评分',
    hint: '将各预测变量的分值相加，再查出{event}的风险。未列出的变量记 0 分。取值缺失时，按“取值缺失时”表中的代入值计分；如有“缺失”的分值，也须加上。此处分值与列线图的分值不通用。',
    riskTable: '总分对应的风险',
    lossTitle: '取整损失的准确度',
    lossHint:
      '以下为表观性能，来自建立模型和评分所用的数据，仅反映分段和取整的代价，并非经验证的性能。',
    differences: '评分给出的风险与精确模型平均相差 {mean} 个百分点，最多相差 {largest} 个百分点。',
    measure: '指标',
    auc: 'AUC（越高越好）',
    brier: 'Brier 评分（越低越好）',
    exact: '精确模型',
    score: '简易评分',
    change: '变化',
  },
  analysis: {
    progress: '计算进度',
    start: '计算',
    cancel: '取消',
  },
  importance: {
    title: '置换重要性',
    hint: '在未参与建模的患者中打乱某个预测变量的取值，观察 AUC 下降多少。需要在各验证划分上重新拟合模型，耗时至多与原来的运行相当。',
    description:
      '在测试行中打乱某个预测变量后 AUC 的下降：各次划分（共 {splits} 次）的均值，以及最小值至最大值。相关的变量可以互相替代，因此各自可能显得不重要。',
    screened: '每次划分只打乱在其训练行上贡献最大的 {count} 个变量，其余记为 0。',
    axis: 'AUC 的下降',
    flat: '被打乱的预测变量均未改变测试行的 AUC。多个变量携带相同信息或测试行很少时会出现这种情况，请改看各变量对风险的贡献。',
    noSplit: '没有一次验证划分的测试行含有两个类别，无法计算 AUC。请改用交叉验证运行本研究。',
  },
  top: '图中为前 {count} 个变量。',
  contributions: {
    title: 'SHAP 值：各变量对风险的贡献',
    hint: '逐个患者显示每个预测变量使风险升高或降低多少。',
    description:
      '每个点代表 {rows} 行建模数据中的一行，位置表示该变量使其“{class}”的风险偏离基线（{baseline}）多少。右侧为贡献绝对值的均值。',
    sampled: '此类模型的贡献通过抽样估计。',
    axis: 'SHAP 值：风险的变化（百分点）',
  },
  dependence: {
    title: '部分依赖图：{predictor}',
    choose: '查看风险如何随此变量变化',
    hint: '平均风险如何随某个预测变量变化。',
    description:
      '假设 {rows} 行建模数据都取该值、其他变量不变时，“{class}”的平均风险。它反映模型的行为，而非干预的效果；变量间高度相关时可能产生误导。',
    axis: '平均风险',
  },
} satisfies typeof en
