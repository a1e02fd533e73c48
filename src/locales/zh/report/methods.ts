import type en from '../../en/report/methods'

export default {
  participants: { title: '研究对象' },
  preparation: {
    intro:
      '划分数据前依次进行以下整理，各变量仅依据患者本人的记录计算；缺失编码及录入错误的筛查基于全部记录，但不涉及结局。',
    corrections: '更正了{names}的个别数值（共 {count} 项）。',
  },
  outcome: {
    title: '结局指标',
    twoClasses: '以“{outcome}”为结局指标，“{event}”定义为发生事件，“{other}”定义为未发生事件。',
    severalClasses: '结局变量为“{outcome}”，共 {count} 类：{classes}。',
    horizon:
      '仅“{followUp}”不超过 {time} 的事件计为事件，此后发生者计为非事件；随访在此之前结束且未发生事件的记录予以排除。',
    followUpComplete: '全部患者均完成随访。',
    followUpIncomplete: '部分患者随访不完整。',

    caseControl: '因采用病例对照抽样，按患病率 {share} 校正模型截距，并对各指标及曲线加权。',
    patients: '“{column}”相同的记录属于同一患者，划分数据时不拆分。',
  },
  predictors: {
    title: '预测变量及缺失值处理',
    offered: '共纳入候选预测变量 {count} 个。',
    excluded: '剔除变量{names}。',
    moment: '预测时点为“{moment}”。',
    fitted: '预处理仅依据训练集确定，且不使用结局信息。',
    own: '{names}的预处理：',
    column: '对“{name}”：',
    moreColumns: '其余单独设置的列见研究文件。',
  },
  preprocess: {
    treatAsMissing: { on: '取值 {value} 视为缺失。', off: '不将任何编码视为缺失。' },
    missing: {
      auto: '建立预测模型时，若训练集中其他预测变量可解释某连续变量至少 40% 的方差，其缺失值以回归作单次填补；其余缺失值以中位数或众数填补。',
      median: '缺失值以中位数或众数填补。',
      neighbours: '如有缺失值，以训练集中最相近的记录填补（k = {neighbours}）。',
      chained: '如有缺失值，依据其他预测变量以链式回归作单次填补。',
      'complete-rows': '含缺失值的记录予以排除。',
    },
    missingIndicator: { on: '另加入缺失指示变量。', off: '不加入缺失指示变量。' },
    coding: {
      dummy: '分类变量设置哑变量。',
      reference: '分类变量以第一个类别为参照设置哑变量。',
      ordinal: '分类变量按等级编码。',
    },
    order: { on: '水平依次为 {value}。', off: '水平保持原有顺序。' },
    poolBelow: { on: '占比低于 {value} 的水平予以合并。', off: '不合并罕见水平。' },
    winsorise: { on: '数值两端各缩尾 {value}。', off: '数值不作缩尾。' },
    log: { on: '数值作对数变换。', off: '数值不作对数变换。' },
    bins: {
      width: '数值等距分为 {value} 组。',
      quantile: '数值按分位数分为 {value} 组。',
      edges: '数值以 {value} 为界分组。',
      off: '数值不分组。',
    },
    scale: {
      none: '除各方法自身的处理外，数值不另作缩放。',
      standardise: '数值作标准化。',
      range: '数值缩放至 0～1。',
    },
    splineKnots: { on: '数值以限制性立方样条纳入，节点至多 {value} 个。', off: '不使用样条。' },
  },
  candidates: {
    title: '模型建立',
    intro: '采用以下方法建立 {count} 个候选模型。',
    method: '{name}：{prose}',
    table: '候选模型及其参数',
    tableHint: '末列为最终模型的参数；经调优的参数在各训练集中分别确定。',
    specified: '设定',
    fitted: '实际参数',
    stage: '{method}：{settings}',
    failed: '未能拟合',
  },
  asRun: {
    'random-forest': {
      continuous:
        '以最小二乘为分裂准则构建随机森林。每棵回归树基于不放回抽取的 63.2% 的患者拟合，每次分裂时随机选取部分预测变量作为候选。',
      survival:
        '以 log-rank 得分为分裂准则构建随机生存森林。每棵树基于不放回抽取的 63.2% 的患者拟合，每次分裂时随机选取部分预测变量作为候选。各叶节点的累积发生率采用 Kaplan-Meier 法估计，再对所有树取平均。',
      competing:
        '以 log-rank 得分为分裂准则构建随机生存森林。每棵树基于不放回抽取的 63.2% 的患者拟合，每次分裂时随机选取部分预测变量作为候选。各叶节点的累积发生率采用 Aalen-Johansen 法估计，再对所有树取平均。',
    },
    'rf-gini': {
      continuous: '按随机森林中方差的平均下降量对预测变量排序。',
      survival: '按随机生存森林中 log-rank 得分方差的平均下降量对预测变量排序。',
      competing: '按随机生存森林中 log-rank 得分方差的平均下降量对预测变量排序。',
    },
    logistic: { binary: '采用最大似然法拟合 Logistic 回归模型，出现完全分离时采用 Firth 法校正。' },
    cox: {
      survival:
        '采用 Cox 回归建立比例风险模型，以 Efron 法处理结，似然函数单调时采用 Firth 法校正；以 Schoenfeld 残差检验比例风险假定。',
    },
    'elastic-net': {
      binary: '将预测变量标准化后，拟合带弹性网络惩罚的Logistic 回归。',
      multiclass: '将预测变量标准化后，拟合带弹性网络惩罚的多项 Logistic 回归。',
      continuous: '将预测变量标准化后，拟合带弹性网络惩罚的线性回归。',
      survival: '将预测变量标准化后，拟合带弹性网络惩罚的Cox 回归。',
      competing: '将预测变量标准化后，拟合带弹性网络惩罚的Fine-Gray 模型。',
    },
  },
  fitting: {
    tuned:
      '超参数通过训练集内部的交叉验证（至多 5 折，按结局分层、按患者分组）确定，预处理、变量筛选及类别平衡均在各折内重新进行。',
    byDeviance: '取平均偏差最小的参数。',
    byOwnRule: '除表中另有说明者外，取平均偏差最小的参数。',

    calibration: {
      'as-fitted': '直接估计风险的模型未再作校准。',
      'out-of-bag':
        '未作筛选、类别平衡和参数列表调优的随机森林或梯度提升模型，以其自身的袋外或交叉验证得分作 logistic 校准。',
      'inner-folds':
        '{names}的得分经 logistic 校准转换为风险，校准以真实训练记录的内层折外得分拟合。',
    },
    allOthers: '其余候选模型',
    all: '各候选模型',
    threshold: {
      likeliest: '以风险最高的类别为预测结果。',
      prevalence: '以训练集的总体事件发生率为截断值。',
      truePrevalence: '风险不低于所给患病率 {share} 时判为阳性。',
      stated: '预先设定截断值为 {share}。',
      youden: '截断值按训练集内部交叉验证中约登指数最大的原则确定。',
      sensitivity: '阈值取训练集内部留出风险上灵敏度达到 {share} 的最高值。',
    },
    finalOfSplit: '以训练集拟合所得模型为最终模型。',
    final: '最终模型按相同流程基于全部患者拟合。',
  },
  validation: {
    title: '模型验证与评价',
    cv: '采用分层 {folds} 折交叉验证（按患者分组）进行内部验证，全部建模步骤均在各训练集中重新进行。',
    repeatedCv:
      '采用分层 {folds} 折交叉验证（按患者分组，重复 {repeats} 次）进行内部验证，全部建模步骤均在各训练集中重新进行。',
    site: '中心由“{column}”确定。',
    cutOff: '依据“{column}”，测试期自 {date} 开始。',
    latest: '依据“{column}”确定截止日期，使最晚的约 {share} 用于测试。',
    labelNoise: '作为试验，随机改动了 {share} 的训练集标签；测试集标签未作改动。',
    estimator:
      '按预先设定的规则，每个候选参数至少有 5 例事件的回归模型进行乐观偏倚校正，其余模型均以袋外患者评估。',
    estimatorVersion1:
      '回归模型进行乐观偏倚校正，但校正后 AUC 比袋外 AUC 高出 0.02 以上者除外；其余模型均以袋外患者评估。',
    pooled: '每次重复中合并各测试集的预测结果计算指标，多次重复时取均值。',
    measures:
      '采用受试者工作特征（ROC）曲线下面积（AUC）评价区分度，Brier 评分评价总体准确性，校准曲线及其斜率、截距评价校准度，决策曲线分析评价临床实用性。',
    withinFolds:
      'AUC 和 ROC 曲线仅在同一测试折的患者之间比较；计算平均精确率前，将各折的对数优势以该折未发生结局者的中位数为中心对齐。',
    ici: '以校准曲线与对角线之间距离的均值（综合校准指数，ICI）及第 90 百分位数（E90）量化校准误差。',
    classPairs: '另计算各类别两两之间的 AUC。',
    macro: 'AUC 为各类别对其余类别所得值的平均。',
    intervals: {
      delong: '单个测试集中 AUC 的 95% 置信区间（CI）采用 DeLong 法。',
      bootstrap:
        '除另有注明外，95% 置信区间（CI）取自对测试集患者 {resamples} 次 Bootstrap 重抽样的百分位数。',
      corrected:
        '考虑到各训练集相互重叠，95% 置信区间（CI）的方差采用 Nadeau–Bengio 法校正，校正量不随重复次数减小。',
      correctedT:
        '测试集例数足够时，AUC 和校准斜率的方差由各测试集间的变异估计（校正重抽样 t 法）。',
      correctedBootstrap:
        '除另有注明外，方差由对测试集患者的 {resamples} 次 Bootstrap 重抽样估计。',
      recentered: '经乐观偏倚校正的指标采用相应袋外指标的标准误。',
      stretched: '因各次划分共用患者，区间按本软件自定的规则加宽 20%。',
      widened: '例数较少时，区间与 Wilson 得分区间取并集。',
      optimism: '经乐观偏倚校正的指标，其区间为表观区间按乐观偏倚平移后与袋外区间的并集。',
    },
    stability: '以 Nogueira 指数评价各训练集间变量筛选的稳定性。',
    subgroups: '另按{names}的各水平，对同一批测试预测分别计算指标。',
  },
  comparison: {
    paired:
      '各候选模型在相同的划分上测试，以配对差值比较，P 值经 Holm 法校正；差值的区间未作校正。',
    scoringRule:
      '选择测试数据中{metric}最低的模型；有显式方程的模型优先（该指标高出 1% 以上且超过 1 个标准误者除外），预测变量数不超过其一半且该指标相差不足 1% 的模型亦优先。',
    rule: '在 AUC 与最优者的差异无统计学意义（α = 0.05）、相差不超过 0.01，且 Brier 评分未显著高于其中最低者的候选模型中，推荐预测变量最少的一个。',
    winner: '最优 AUC 因择优而产生的偏倚，以 Bootstrap 偏倚校正交叉验证法校正。',
    baseline: '以“{name}”作为现行方法进行对照。',
  },
  sampleSize: {
    title: '样本量',
    criteria:
      '按 Riley 标准（收缩不超过 10%、R² 的乐观偏倚不超过 0.05、总体风险误差在 0.05 以内）判断样本量是否充足，假定 Cox–Snell R² 为其最大值的 15%。',
    pairs: '准则用于每两个类别，取要求最高的一对。',
    result:
      '本研究候选参数 {parameters} 个，至少需要 {required} 例，实际纳入 {patients} 例（每个参数对应事件数为 {events}）。',
  },
  statistics: {
    title: '统计学方法',
    software: '采用 Auscult {version} 软件进行分析（随机种子为 {seed}）。',
    tripod: '本文依照 TRIPOD+AI 声明报告。',
  },
} satisfies typeof en
