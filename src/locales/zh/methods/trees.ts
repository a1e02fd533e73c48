import type en from '../../en/methods/trees'

const trees = { label: '树的数量', hint: '树越多，结果越稳定，耗时也越长。' }

const boosting = {
  rounds: { label: '迭代轮数', hint: '每轮增加一棵树。轮数过多会拟合噪声。' },
  depth: { label: '树的深度', hint: '可共同起作用的预测变量个数。取 1 时各变量的效应直接相加。' },
  learningRate: {
    label: '学习率',
    hint: '每棵树计入模型的比例。学习率越低越能抵抗噪声，但需要更多轮数。',
  },
  leafSize: {
    label: '叶节点最小样本量',
    hint: '叶节点的最小权重，以行数计。留空时取 20；训练行数不足 400 时相应减少。',
  },
  featuresPerSplit: {
    label: '每次分裂的候选变量数',
    hint: '留空时尝试全部变量。只随机尝试少数变量速度更快，变量很多时也更能抵抗噪声。',
  },
}

export default {
  'random-forest': {
    name: '随机森林',
    summary: '对大量决策树取平均；存在非线性效应或交互作用时是稳妥的选择。',
    prose:
      '以基尼指数为分裂准则构建随机森林。每棵分类树基于以患者为单位的 Bootstrap 样本拟合，每次分裂时随机选取部分预测变量作为候选。',
    parameters: {
      trees,
      featuresPerSplit: {
        label: '每次分裂的候选变量数',
        hint: '留空时取变量数的平方根；生存结局或连续型结局至多取变量数的三分之一。变量很多而有用的很少时可调高。',
      },
      leafSize: {
        label: '叶节点最小样本量',
        hint: '叶节点至少包含的行数。留空时取训练行数的千分之一；连续型结局至少取 5，生存结局至少取 15 左右。',
      },
      depth: { label: '最大深度', hint: '留空时，树一直生长到叶节点纯净或足够小为止。' },
    },
    errors: {
      tooLarge:
        '在 {rows} 行数据上构建 {trees} 棵树，模型会过大而无法保存。请减少树的数量，或调高叶节点最小样本量。',
    },
  },
  'gradient-boosting': {
    name: '梯度提升树',
    summary:
      '即 XGBoost、LightGBM 所用的方法：逐轮加入小型决策树，直至交叉验证不再改善。最适合存在非线性效应或交互作用的大样本数据。',
    prose:
      '拟合二阶梯度提升树模型，采用学习率收缩和叶节点 L2 惩罚，每棵树随机抽取部分患者，每次分裂随机抽取部分预测变量。损失函数依结局类型分别为对数损失、Cox 偏似然（存在竞争事件时为 Fine-Gray 偏似然）或平方误差。除另有说明外，树的深度和迭代轮数在训练集内以患者为单位经五折交叉验证确定。未作类别平衡时，训练集中缺失达 20 行的预测变量不作中位数填补，而由每次分裂学习缺失值的走向。',
    parameters: {
      rounds: { label: '迭代轮数', hint: '留空时，训练集内的交叉验证不再改善即停止（早停）。' },
      depth: {
        label: '树的深度',
        hint: '可共同起作用的预测变量个数。留空时由交叉验证在 1、3、6 中选择。',
      },
      learningRate: {
        label: '学习率',
        hint: '每棵树计入模型的比例。留空时取 0.05，样本量大时逐渐增至 0.3。',
      },
      leafSize: boosting.leafSize,
      rowFraction: {
        label: '每棵树的患者抽样比例',
        hint: '每棵树只使用随机抽取的这一比例的患者，有助于抵抗噪声。',
      },
      featureFraction: {
        label: '每次分裂的变量抽样比例',
        hint: '留空时约取三分之一；变量很多时比例更低。',
      },
      lambda: { label: 'L2 惩罚', hint: '使较小叶节点的取值向零收缩。' },
    },
    errors: {
      tooLarge:
        '梯度提升每轮须为每个类别构建一棵树，{rows} 行、{classCount} 个类别的计算量过大。请合并类别，或改用回归模型。',
    },
  },
  'decision-tree': {
    name: '决策树',
    summary: '由若干是非问题构成，可绘制成图。直观易懂，但准确性通常不及回归模型，且易随样本变动。',
    prose:
      '构建分类与回归树（CART），依结局类型分别以基尼指数、log-rank 得分或平方误差为分裂准则，并作代价复杂度剪枝。',
    parameters: {
      complexity: {
        label: '复杂度参数',
        hint: '一次分裂至少须减少总误差的这一比例才予保留。留空时由内层交叉验证确定。',
      },
      depth: { label: '最大深度', hint: '对一名患者最多判断几个问题。' },
      leafSize: {
        label: '叶节点最小样本量',
        hint: '叶节点至少包含的行数。留空时取 20，训练行数不足 400 时相应减少；每个叶节点至少有 5 例患者。',
      },
    },
  },
  rlboost: {
    name: 'RLBoost',
    summary: '对结局与相似患者不一致的记录降低信任的提升算法；适用于部分结局可能记录有误的数据。',
    prose:
      '拟合 RLBoost 模型：先由近邻的距离加权投票估计每个训练标签有误的概率，再针对该概率下的期望 logistic 损失，以牛顿法逐轮加入回归树。',
    parameters: {
      ...boosting,
      neighbours: { label: '近邻数', hint: '由多少条相似记录投票判断结局是否正确。' },
      plainVotes: {
        label: '按原文方式投票',
        hint: '不考虑类别大小，且同一患者的其他记录也参与投票。此时罕见结局容易被当作记录错误。',
      },
      compoundWeights: {
        label: '按原文方式加权',
        hint: '权重逐轮连乘。同时将学习率设为 1 即为原文的做法。',
      },
    },
    errors: {
      tooLarge:
        'RLBoost 需要两两比较所有行，对 {rows} 行、{terms} 列的数据耗时过长。请改用 LogitBoost，或先筛选出较少的预测变量。',
    },
  },
  adaboost: {
    name: 'AdaBoost',
    summary: '逐轮加入小型决策树，每棵都侧重此前判错的记录；最适合结局记录准确的数据。',
    prose:
      '拟合 AdaBoost（SAMME）模型：每棵分类树对此前误分的样本赋予更大权重，并按其加权错误率参与投票。',
    parameters: boosting,
  },
  gentleboost: {
    name: 'GentleBoost',
    summary: '步长更保守的 AdaBoost；适用于 AdaBoost 过度迁就少数异常记录的情形。',
    prose: '拟合 Gentle AdaBoost 模型：针对指数损失，以牛顿法逐轮加入回归树。',
    parameters: boosting,
  },
  logitboost: {
    name: 'LogitBoost',
    summary: '用小型决策树逐步累加对数优势；快速而通用的提升算法，也适合大型数据表。',
    prose: '拟合 LogitBoost 模型：针对 logistic 损失，以牛顿法逐轮加入回归树。',
    parameters: boosting,
  },
  rboost: {
    name: 'RBoost',
    summary: '限制单条记录影响力的提升算法；结局可能记录有误时，可作为 RLBoost 的备选。',
    prose: '拟合重构的 RBoost 模型：针对有界的 Savage2 损失，以高斯–牛顿法逐轮加入回归树。',
    parameters: boosting,
  },
  mag: {
    name: 'MAG',
    summary:
      '综合随机森林的两种重要性，从五个截断点中择优，再剔除高度相关的变量；适用于变量多且彼此相关的数据。',
    prose:
      '采用 MAG 算法筛选预测变量：以随机森林归一化后的基尼重要性与置换重要性的均值作为得分，在五个截断点中选取袋外错误率最低者，再剔除与更优变量高度相关的变量。',
    parameters: {
      trees,
      correlation: { label: '相关系数上限', hint: '与更优变量的相关系数超过此值的变量将被剔除。' },
    },
  },
  'rf-gini': {
    name: '随机森林基尼重要性',
    summary: '按变量在森林中的分裂效果排序；速度快，但偏向取值较多的变量。',
    prose: '按随机森林中基尼不纯度的平均下降量对预测变量排序。',
    parameters: { trees },
  },
  'rf-permutation': {
    name: '随机森林置换重要性',
    summary: '按打乱某变量后准确率的下降量排序；适用于数值变量与分类变量并存的数据。',
    prose: '按随机森林中各变量被随机置换后袋外误差的平均增加量对预测变量排序。',
    parameters: { trees },
  },
  'rf-shaving': {
    name: '随机森林剃须法',
    summary: '反复剔除最弱的 10% 的变量，保留表现最好的变量集；搜索更细致，但比 MAG 慢。',
    prose:
      '按随机森林的置换重要性对预测变量排序，反复剔除排在最后 10% 的变量并重建森林，保留袋外误差最小的变量集。',
    parameters: {
      trees,
      stepTrees: {
        label: '每步的树数量',
        hint: '用于评估每个变量子集的森林规模。树越多，选择越稳定。',
      },
    },
  },
} satisfies typeof en
