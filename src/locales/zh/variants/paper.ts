import type en from '../../en/variants/paper'

export default {
  validation: {
    plans: {
      holdout: {
        name: '随机划分训练集与测试集',
        prose:
          '按结局分层，将患者随机分为训练集和测试集（测试集占{testFraction}），全部建模步骤仅在训练集中进行。',
      },
      splits: {
        prose:
          '按结局分层随机划分{repeats}次，每次留出{testFraction}的患者作为测试集，全部建模步骤均在各训练集中重新进行。',
      },
      bootstrap: {
        prose:
          '采用Bootstrap法（分层重抽样{repeats}次）进行内部验证，全部建模步骤均在各样本中重新进行。',
      },
    },
  },
  metrics: {
    measures: {
      observedExpected: {
        name: '实际/预期比',
      },
    },
    verdict: {
      curveDeparts: '部分风险区间的预测值与实际值不符（ICI={value}，95%CI：{low}～{high}）。',
      curvesDepart: '{classes}的预测风险在部分区间与实际值不符。',
      tooExtreme: '预测风险过于极端（校准斜率为{value}，95%CI：{low}～{high}）。',
      tooTimid: '预测风险过于保守（校准斜率为{value}，95%CI：{low}～{high}）。',
      tooHigh: '模型总体高估风险（实际/预期比为{value}，95%CI：{low}～{high}）。',
      tooLow: '模型总体低估风险（实际/预期比为{value}，95%CI：{low}～{high}）。',
      weak: '模型的区分度较差（AUC={value}，95%CI：{low}～{high}）。',
      fewTested: '验证数据中例数最少的结局仅{count}例，估计精度有限。',
      smallSample: '样本量（{patients}例）低于Riley标准的要求（{required}例），存在过拟合风险。',
      rowsDropped: '排除了{count}条记录（{percent}%），可能存在选择偏倚。',
      unstableSelection: '各训练集筛选出的预测变量差异较大（稳定性指数为{value}）。',
      giveAway: '{names}几乎可完全确定结局，疑有结局信息泄露。',
    },
  },
  results: {
    candidate: '模型',
    flow: {
      noOutcome: '排除：结局缺失',
      lostToFollowUp: '排除：随访时间不足',
      incomplete: '排除：预测变量缺失',
      duplicate: '排除：重复记录',
      inTable: '数据集中的记录',
      analysed: '纳入分析（{patients}例患者）',
    },
    badges: {
      recommended: '选定模型',
      tied: '差异无统计学意义',
      baseline: '现行方法',
    },
    leaderboard: {
      title: '各候选模型的性能比较',
      hint: '注：数据为同一测试数据中的估计值（95%CI）；差值以AUC最高的模型为参照，P值经Holm法校正。',
      outOfBag:
        '注：数据为袋外样本中的估计值（95%CI），未作乐观偏倚校正；差值以AUC最高的模型为参照。',
    },
    baseline: {
      title: '各模型与{name}的比较',
      hint: '注：数据为配对差值（95%CI），正值表示模型更优。',
      hintAt: '注：数据为配对差值（95%CI），正值表示模型更优；净获益的阈值概率为{threshold}。',
      gainHint: '各阈值概率下净获益的配对差值及95%CI。',
    },
    optimism: {
      hint: '注：数据为估计值（95%CI）；校正值为表观值减去Bootstrap法估计的乐观偏倚，袋外值来自各Bootstrap样本之外的患者。',
    },
    confusion: {
      hint: '按实际类别与预测类别统计的例数。',
      averaged: '按实际类别与预测类别统计的例数，为{repeats}次重复的均值。',
    },
    curves: {
      roc: {
        hint: '对角线为参考线。',
      },
      classRoc: {
        hint: '各类别分别与其余类别比较。',
      },
      precisionRecall: {
        hint: '虚线为事件发生率。',
      },
      calibration: {
        title: '校准曲线',
        hint: '曲线为平滑后的实际风险；“{name}”的阴影为逐点95%CI，散点为按预测风险十等分的各组，底部直方图为发生（向上）与未发生（向下）事件者的预测风险分布。',
      },
      decision: {
        hint: '以全部干预和均不干预为参照。',
      },
      impact: {
        title: '临床影响曲线',
        hint: '每1000例患者中被判为高风险的例数及其中发生事件的例数。',
      },
      flagged: '判为高风险',
      flaggedRightly: '高风险且发生事件',
      groups: '风险十等分组',
    },
    threshold: {
      name: '阈值概率',
    },
    subgroups: {
      table: '各亚组的模型性能',
      hint: '横线为95%CI，虚线为总体估计值。',
      events: '事件数',
    },
    final: {
      tuning: {
        title: '超参数调优',
        hint: '内层交叉验证的平均损失（±标准误）；选定参数：{chosen}。',
      },
      path: {
        hint: '标准化系数随惩罚参数的变化，竖线为选定值。',
      },
      coefficients: {
        title: '多因素回归分析结果',
      },
      importance: {
        title: '随机森林的变量重要性',
        hint: '图中为重要性最高的变量。',
      },
    },
  },
  explain: {
    equation: {
      title: '模型方程的系数',
      hint: '注：系数已包含再校准或患病率校正（如有）。',
    },
    imputation: {
      title: '预测变量缺失时的替代值',
    },
    odds: {
      tableTitle: '最终模型的{name}',
      tableHint: '注：各效应值均已校正其他预测变量；效应为零的变量未列出。',
    },
    measures: {
      odds: {
        description: '各变量对{event}的效应，已校正其他预测变量。',
      },
      hazard: {
        description: '各变量对{event}的效应，已校正其他预测变量。',
      },
      causeSpecific: {
        description: '各变量对{event}的效应，已校正其他预测变量。',
      },
      subdistribution: {
        description: '各变量对{event}的效应，已校正其他预测变量。',
      },
    },
    nomogram: {
      description:
        '各预测变量的取值对应顶部标尺上的分值，各分值之和（总分）对应{output}；各轴范围为建模数据的取值范围。',
    },
    score: {
      auc: 'AUC',
      brier: 'Brier评分',
      lossHint: '注：数据为建模数据中的表观性能。',
    },
  },
  riskBands: { threshold: { standIn: '截断值取总体事件发生率，并非依据临床需要确定。' } },
  censoring: {
    report: {
      limitation: '{count}例（{proportion}）在预测时限前删失，分析中假定删失与预测变量及预后无关。',
    },
  },
  external: { report: { finding: '外部队列（{name}）中，{text}' } },
  survival: {
    otherHorizonsDisagree: '有{count}个次要预测时限的预测风险与实际风险不符。',
    horizons: {
      calibrationHint: '曲线为经删失加权平滑后的实际风险，阴影为第一个预测时限的逐点95%CI。',
    },
    followUp: {
      events: '随访期间共发生终点事件{events}例。',
      competing: '发生竞争事件{competing}例。',
    },
    riskGroups: {
      hint: '按建模数据中预测风险的三分位数分组，阴影为95%CI。',
    },
  },
  continuous: {
    plots: {
      agreement: {
        hint: '按“{name}”的预测值分组后各组实测值的分布。',
      },
      calibration: {
        hint: '曲线为实测值的平滑均值，散点为“{name}”的各组均值。',
      },
      residuals: {
        hint: '各组残差的分布。',
      },
      histogram: {
        hint: '两端的直条各包含最极端的1%。',
      },
    },
    groups: {
      hint: '注：按预测值由低到高等分成组。',
    },
  },
  selection: {
    ranking: {
      hint: '注：入选变量在前。',
    },
    outOfBag: {
      hint: '该误差仅用于变量筛选，存在乐观偏倚。',
    },
    curve: {
      hint: '内层交叉验证的损失。',
      tuned: '变量个数在各训练集中分别调优。',
    },
  },
} satisfies typeof en
