import type en from '../../en/methods/regression'

export default {
  'elastic-net': {
    name: '弹性网络',
    summary: '对系数加以收缩并剔除弱预测变量的回归模型，适合作为各类数据的首选模型。',
    prose:
      '采用弹性网络惩罚回归建模（分类结局为 logistic 回归，连续型结局为线性回归，生存结局为以 Efron 法处理结点的 Cox 回归，存在竞争事件时为 Fine-Gray 回归），惩罚作用于标准化后的预测变量。',
    parameters: {
      alpha: {
        label: '混合比例（α）',
        hint: '取 1 为 LASSO，只保留少数预测变量；取 0 为岭回归，保留全部预测变量。',
      },
      lambda: {
        label: '惩罚强度（λ）',
        hint: '惩罚越大，模型越简单。留空则在训练数据内部自动调优。',
      },
    },
    errors: {
      notConverged: '弹性网络未能收敛。请增大惩罚强度（λ），或留空由程序自动调优。',
    },
  },
  logistic: {
    name: 'Logistic 回归',
    summary: '可给出比值比的经典模型，适用于预测变量较少且各类结局例数充足的数据。',
    prose:
      '采用最大似然法拟合 logistic 回归（结局多于两类时为多项 logistic 回归），分类预测变量以第一个不少于 5 例的类别为参照。出现分离现象时采用 Firth 校正，并重新估计截距。',
    errors: {
      tooFewRows:
        'Logistic 回归要求行数多于系数个数，而训练数据只有 {rows} 行，预测变量过多。请改用弹性网络，或先筛选变量。',
      tooManyTerms:
        'Logistic 回归最多拟合 {limit} 个系数，当前预测变量超出此限。请改用弹性网络，或先筛选变量。',
      notConverged:
        '数据对部分预测变量提供的信息不足，logistic 回归未能收敛。请改用弹性网络，或减少预测变量。',
    },
    notes: {
      aliased: '以下各项可由其他预测变量完全确定，未纳入 logistic 回归：{terms}。',
      separated: '部分预测变量可将结局类别完全分开，logistic 回归已采用 Firth 校正。',
      separatedBy: '{terms}可将结局类别完全分开，logistic 回归已采用 Firth 校正。',
    },
  },
  cox: {
    name: 'Cox 回归',
    summary: '生存分析的经典模型，可给出风险比；适用于每个预测变量约有 10 例以上事件的数据。',
    prose:
      '采用最大偏似然法拟合 Cox 比例风险模型，以 Efron 法处理结点，出现单调似然时采用 Firth 校正。存在竞争事件时，分别拟合原因别风险模型，再合并计算绝对风险。采用 Schoenfeld 残差检验比例风险假定。',
    parameters: {
      strata: {
        label: '分层变量',
        hint: '该分类变量的各类别分别估计基线风险，不再估计其风险比。适用于该变量不满足比例风险假定时。',
      },
    },
    errors: {
      tooFewRows:
        '比例风险模型要求行数多于系数个数，而训练数据只有 {rows} 行，预测变量过多。请改用弹性网络，或先筛选变量。',
      tooFewEvents:
        '比例风险模型要求事件数多于系数个数，而训练数据只有 {events} 例事件，系数有 {count} 个。请改用弹性网络，或先筛选变量。',
      tooManyTerms:
        '比例风险模型最多拟合 {limit} 个系数，当前预测变量超出此限。请改用弹性网络，或先筛选变量。',
      notConverged:
        '事件对部分预测变量提供的信息不足，或某个预测变量完全决定了事件发生的先后，比例风险模型未能收敛。请改用弹性网络，或减少预测变量。',
      unknownStrata:
        '“{column}”不是该候选模型的分类预测变量，无法用于 Cox 回归分层。请将其选为预测变量，并设为分类变量。',
      stratumWithoutEvents:
        '{terms}这一层的 {rows} 行训练数据中没有事件，无法估计基线风险。请将其与其他类别合并，或取消分层。',
    },
    notes: {
      aliased: '以下各项可由其他预测变量或分层变量完全确定，未纳入比例风险模型：{terms}。',
      separated: '部分风险比的估计值为 0 或无穷大（单调似然），已采用 Firth 校正。',
      separatedBy:
        '{terms}的风险比估计值为 0 或无穷大（单调似然，常见于某类别没有事件），已采用 Firth 校正。',
      fewCompetingEvents:
        '竞争事件过少，无法估计预测变量对其的效应，竞争事件的风险模型未纳入预测变量。',
    },
  },
  'fine-gray': {
    name: 'Fine-Gray 回归',
    summary: '存在竞争事件时直接对累积发生率建模，可给出部分分布风险比。',
    prose:
      '拟合 Fine-Gray 部分分布比例风险模型，以 Kaplan-Meier 法估计删失权重，以 Breslow 法处理结点，并采用稳健标准误。无竞争事件时即为以 Efron 法处理结点的 Cox 模型。',
  },
  linear: {
    name: '线性回归',
    summary: '连续型结局的经典模型，适用于例数远多于预测变量个数的数据。',
    prose: '采用普通最小二乘法拟合线性回归模型。',
    errors: {
      tooFewRows:
        '线性回归要求行数多于系数个数，而训练数据只有 {rows} 行，预测变量过多。请改用弹性网络，或先筛选变量。',
      tooManyTerms:
        '线性回归最多拟合 {limit} 个系数，当前预测变量超出此限。请改用弹性网络，或先筛选变量。',
      notConverged:
        '部分预测变量之间存在严重共线性，线性回归无法求解。请改用弹性网络，或减少预测变量。',
    },
    notes: {
      aliased: '以下各项可由其他预测变量完全确定，未纳入线性回归：{terms}。',
    },
  },
  univariable: {
    name: '单因素筛选',
    summary:
      '保留单因素分析中 P 值较小的变量；虽为常用做法，但会漏掉与其他变量联合时才起作用的变量。',
    prose:
      '采用与结局类型相应的回归模型逐一分析各预测变量，进行似然比检验（连续型结局为 F 检验），保留 P 值小于界值者。',
    parameters: {
      threshold: {
        label: 'P 值界值',
        hint: '保留 P 值小于该界值的变量。取 0.1 或 0.2 可减少遗漏。',
      },
    },
  },
  stepwise: {
    name: '逐步回归',
    summary: '每次引入或剔除一个变量；虽为常用做法，但事件较少时结果不稳定，建议与 LASSO 比较。',
    prose:
      '在与结局类型相应的回归模型中逐个引入或剔除预测变量（同一变量的各项同进同出），直至没有符合标准的变量。',
    parameters: {
      direction: {
        label: '方向',
        hint: '后退法从全部变量开始，前进法从空模型开始；双向法从全部变量开始，已剔除的变量可再次引入。',
        backward: '后退法',
        forward: '前进法',
        both: '双向法',
      },
      criterion: {
        label: '筛选标准',
        hint: '按 BIC 或 P 值筛选时，保留的变量通常少于 AIC。',
        aic: 'AIC',
        bic: 'BIC',
        p: 'P 值',
      },
      entry: {
        label: '引入标准（α入）',
        hint: '按 P 值筛选时，引入 P 值小于该值的变量。',
      },
      removal: {
        label: '剔除标准（α出）',
        hint: '按 P 值筛选时，剔除 P 值大于该值的变量。',
      },
    },
    errors: {
      tooManyTerms:
        '逐步回归最多处理 {limit} 个系数，当前预测变量超出此限。请先进行单因素筛选，或改用 LASSO。',
      tooFewRows:
        '全模型有 {count} 个系数，而训练数据的例数或事件数不足，无法从全模型开始逐步回归。请改用前进法、先进行单因素筛选，或改用 LASSO。',
    },
  },
  lasso: {
    name: 'LASSO',
    summary: '保留惩罚回归所需的预测变量；速度快，适用于各变量效应可相加的情形。',
    prose:
      '保留惩罚回归（LASSO）中系数不为零的预测变量。惩罚强度在训练数据内部按患者分组的五折交叉验证中根据偏差选定。',
    parameters: {
      alpha: {
        label: '混合比例（α）',
        hint: '取 1 时，相关的预测变量往往只保留一个；取值较小时则倾向于一并保留。',
      },
      rule: {
        label: 'λ 的选取',
        hint: 'λ.min 的交叉验证偏差最小；λ.1se 是距该最小值一个标准误以内的最大惩罚强度，保留的变量更少。',
        min: 'λ.min',
        '1se': 'λ.1se',
      },
    },
  },
} satisfies typeof en
