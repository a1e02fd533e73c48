import type en from '../en/metrics'

export default {
  measures: {
    auc: {
      name: 'AUC',
      explanation: '发生结局的患者被赋予的风险高于未发生者的概率：0.5 相当于随机猜测，1 为完美。',
    },
    cIndex: {
      name: 'C 指数',
      explanation:
        '整个随访期的 Harrell 一致性指数：任取两例患者，先发生事件者预测风险更高的概率。0.5 相当于随机猜测，1 为完美。',
    },
    unoC: {
      name: 'Uno C 指数',
      explanation: '预测时限内事件的 C 指数，经逆删失概率加权，不受删失比例影响。',
    },
    scaledBrier: {
      name: '标准化 Brier 评分',
      explanation:
        '与对所有患者均给出总体风险相比，Brier 评分降低的比例：0% 为无改善，100% 为完美。',
    },
    averagePrecision: {
      name: '平均精确率',
      explanation: '精确率-召回率曲线下的面积；随机猜测时约等于患病率。',
    },
    accuracy: {
      name: '准确率',
      explanation: '被正确分类的患者所占的比例。',
    },
    errorRate: {
      name: '错误率',
      explanation: '被错误分类的患者所占的比例。',
    },
    macroPrecision: {
      name: '宏平均精确率',
      explanation: '预测为某类别时正确的比例，按类别取平均。',
    },
    macroRecall: {
      name: '宏平均召回率',
      explanation: '各类别被检出的比例，按类别取平均。',
    },
    macroF1: {
      name: '宏平均 F1',
      explanation: '各类别 F1 分数的平均值，少见类别与常见类别同等重要。',
    },
    gMean: {
      name: 'G 均值',
      explanation: '各类别检出比例的几何平均数；任一类别漏检严重时都会偏低。',
    },
    mcc: {
      name: '马修斯相关系数',
      explanation: '预测类别与实际类别的相关程度：0 为随机，1 为完美。',
    },
    brier: {
      name: 'Brier 评分',
      explanation: '预测风险与实际结局之差的平方的均值，越低越好。',
    },
    logLoss: {
      name: '对数损失',
      explanation: '预测概率的平均负对数似然，对偏差大的预测尤为敏感，越低越好。',
    },
    calibrationSlope: {
      name: '校准斜率',
      explanation: '理想值为 1；小于 1 表示风险过于极端，大于 1 表示过于保守。',
    },
    calibrationIntercept: {
      name: '校准截距',
      explanation: '理想值为 0；小于 0 表示风险总体偏高，大于 0 表示总体偏低。',
    },
    observedExpected: {
      name: '实际/预期比',
      explanation: '实际发生的结局数除以模型预期的结局数，理想值为 1。',
    },
    ici: {
      name: 'ICI',
      explanation:
        '综合校准指数：校准曲线与对角线之间的平均距离。0.02 表示预测风险平均偏差 2 个百分点。样本量小时，抽样误差即可使其偏大。',
    },
    e90: {
      name: 'E90',
      explanation:
        '校准曲线与对角线之间距离的第 90 百分位数，即 90% 的患者偏差不超过此值；理想值为 0。',
    },
    sensitivity: {
      name: '灵敏度',
      explanation: '发生结局的患者中被模型判为阳性的比例。',
    },
    specificity: {
      name: '特异度',
      explanation: '未发生结局的患者中被模型判为阴性的比例。',
    },
    ppv: {
      name: '阳性预测值',
      explanation: '被判为阳性的患者中实际发生结局的比例。',
    },
    npv: {
      name: '阴性预测值',
      explanation: '被判为阴性的患者中实际未发生结局的比例。',
    },
    f1: {
      name: 'F1 分数',
      explanation: '灵敏度与阳性预测值的调和平均数。',
    },
    netBenefit: {
      name: '净获益',
      explanation: '人均真阳性数减去按阈值比值加权的人均假阳性数。',
    },
    r2: {
      name: 'R²',
      explanation:
        '决定系数，即预测值能解释的患者间变异的比例：1 为完美，0 相当于一律以均数作预测，小于 0 则更差。',
    },
    rmse: {
      name: 'RMSE',
      explanation: '均方根误差，反映误差的一般大小，单位与结局相同；对较大的误差更敏感，越小越好。',
    },
    mae: {
      name: 'MAE',
      explanation: '平均绝对误差，即预测值与实测值之差的绝对值的均数，单位与结局相同；越小越好。',
    },
    regressionSlope: {
      name: '校准斜率',
      explanation: '理想值为 1；小于 1 表示预测值过于极端，大于 1 表示过于靠近均数。',
    },
    regressionIntercept: {
      name: '校准截距',
      explanation:
        '实测值减预测值的均数，单位与结局相同。理想值为 0；小于 0 表示预测值总体偏高，大于 0 表示偏低。',
    },
    intervalCoverage: {
      name: '预测区间覆盖率',
      explanation: '实测值落在其 95% 预测区间内的比例，理想值为 95%。',
    },
  },
  intervals: {
    delong: 'DeLong 法',
    bootstrap: '按患者重抽样的百分位 Bootstrap 法',
    studentized: '以患者为单位的学生化 Bootstrap 法',
    correctedT: 'Nadeau–Bengio 校正重抽样 t 法',
    correctedBootstrap: '按患者重抽样的 Bootstrap 法，方差经 Nadeau–Bengio 校正',
    recentered: '经乐观偏倚校正；标准误取自袋外患者，方差经 Nadeau–Bengio 校正',
    stretched: '按患者重抽样的百分位 Bootstrap 法；因各次划分共用患者，区间加宽 20%',
    widened: '因例数较少，已扩展至 Wilson 得分区间',
    optimism: '按患者重抽样的 Bootstrap 法，经乐观偏倚平移并与袋外区间合并',
    curve: '对测试数据的校准曲线按患者进行 Bootstrap 重抽样，下限已扣除抽样误差',
    selection: 'Bootstrap 法偏倚校正交叉验证',
  },
  undefined: {
    noEvents: '测试集患者中无人发生该结局。',
    oneOutcome: '所有测试集患者的结局均相同。',
    noPairs: '没有任何一个测试折同时包含发生和未发生该结局的患者，请减少折数。',
    noFollowUp: '测试患者中无人随访至预测时点且未发生事件。',
    noneFlagged: '模型未将任何人预测为该结局。',
    allFlagged: '模型将所有人都预测为该结局。',
    neverPredicted: '有一种结局从未被预测到。',
    noneExpected: '模型给出的所有风险均为零。',
    noFit: '预测风险全部相同，或已将结局完全分开，无法拟合校准直线。',
    constantPrediction: '各患者的预测值相同，无法拟合校准直线。',
    noPredictionInterval: '这些预测值没有预测区间。',
    mostRepeats: '多数重复中的测试患者太少，无法计算该指标。',
    noInterval: '对患者重抽样时该数值始终不变，因此无法给出区间。',
  },
  errors: {
    thresholdNeedsBothClasses:
      '只有同时包含发生和未发生结局的患者才能确定阈值。请直接指定阈值，或增加患者。',
  },
  notes: {
    withinSites:
      '各中心的风险来自不同的模型，因此 AUC 仅比较同一中心内的患者；曲线和其他指标则合并所有中心。',
    pairsWithinSites:
      '各中心的风险由不同的模型给出，因此 AUC 和 ROC 曲线仅在同一中心的患者之间比较。',
    censoringWeights:
      '各项指标、曲线和混淆矩阵均采用逆删失概率加权（IPCW），以校正预测时点之前的删失。',
    optimismNotTrusted:
      '该模型过拟合较重，乐观偏倚校正不可靠。所示结果来自每次重抽样中未被抽到的患者。',
  },
  recommendation: {
    lowestLoss: '推荐“{name}”：其在测试患者中的预测最准确（对数损失 {loss}）。',
    clearlyBetter:
      '推荐“{name}”：其预测明显优于可写出方程的最佳模型“{best}”（对数损失 {loss} 比 {bestLoss}）。',
    equation:
      '推荐“{name}”：该模型可写出方程，而“{best}”并无明显优势（对数损失 {loss} 比 {bestLoss}）。',
    fewerPredictors:
      '推荐“{name}”：所需预测变量不超过“{best}”的一半，且准确性相当（对数损失 {loss} 比 {bestLoss}）。',
    alone: '推荐“{name}”：没有其他候选模型的 AUC 与之相当。',
    best: '排名靠前的候选模型间 AUC 差异无统计学意义。推荐“{name}”：其 AUC 最高，且其余模型的预测变量并不更少。',
    simplest: '推荐“{name}”：其 AUC 与“{best}”的差异无统计学意义，且所需预测变量更少。',
    simplerFallShort:
      '排名靠前的候选模型间 AUC 差异无统计学意义。推荐“{name}”：预测变量更少的模型 AUC 低 0.01 以上，或风险估计明显更不准确。',
    bestIsMiscalibrated:
      '推荐“{name}”：其 AUC 与“{best}”的差异无统计学意义，而后者的风险估计明显不够准确。',
  },
  headlines: {
    good: '模型在本次验证中表现可靠。临床使用前，请在其他来源的患者中加以检验。',
    info: '模型具有区分能力，但预测风险的准确性尚未得到证实。临床使用前，请在更多患者中验证。',
    warning: '请谨慎解读这些结果：以下问题限制了模型的可信程度。',
    serious: '在解决以下问题之前，请勿将该模型用于患者。',
  },
  verdict: {
    noDiscrimination: '测试数据中缺少结局不同的患者，无法计算 AUC。',
    chance: '尚不能证明模型优于随机猜测：AUC {value}（95% CI {low}～{high}）。',
    weak: '模型的区分度较差：AUC {value}（95% CI {low}～{high}）。',
    moderate: '模型的区分度中等：AUC {value}（95% CI {low}～{high}）。',
    strong: '模型的区分度良好：AUC {value}（95% CI {low}～{high}）。',
    veryStrong: '模型的区分度很好：AUC {value}（95% CI {low}～{high}）。',
    calibrated: '预测风险与实际情况相符：校准斜率 {value}（95% CI {low}～{high}）。',
    calibrationUncertain:
      '尚不能确定预测风险是否可直接采信：校准斜率 {value}（95% CI {low}～{high}）。',
    curveAgrees: '预测风险与实际情况相符：ICI {ici}，校准斜率 {value}（95% CI {low}～{high}）。',
    curvesAgree:
      '各类别的预测风险均与实际情况相符：最大 ICI {ici}，校准斜率 {value}（95% CI {low}～{high}）。',
    curveUncertain:
      '尚不能确定预测风险是否可直接采信：ICI {ici}，校准斜率 {value}（95% CI {low}～{high}）。',
    curvesUncertain:
      '尚不能确定预测风险是否可直接采信：最大 ICI {ici}，校准斜率 {value}（95% CI {low}～{high}）。',
    curveDeparts:
      '部分风险区间的预测值与实际情况不符：ICI {value}（95% CI {low}～{high}）。请查看校准曲线。',
    curvesDepart: '{classes} 的预测风险在部分区间与实际情况不符。请查看校准曲线。',
    confusedClasses: '尚不能证明模型可区分以下类别：{pairs}。',
    manyConfusedClasses: '有 {count} 对类别尚不能证明模型可加以区分，其中最差的是：{pairs}。',
    noTrend: '预测风险越高，实际事件并未越多：校准斜率 {value}（95% CI {low}～{high}）。',
    tooExtreme: '预测风险过于极端，高者偏高、低者偏低：校准斜率 {value}（95% CI {low}～{high}）。',
    tooTimid: '预测风险过于保守，高者偏低、低者偏高：校准斜率 {value}（95% CI {low}～{high}）。',
    tooHigh: '预测风险总体偏高：实际/预期比 {value}（95% CI {low}～{high}）。',
    tooLow: '预测风险总体偏低：实际/预期比 {value}（95% CI {low}～{high}）。',
    classesTooHigh: '{classes} 的预测风险总体偏高：实际例数少于预期。',
    classesTooLow: '{classes} 的预测风险总体偏低：实际例数多于预期。',
    calibrationUnknown: '无法计算校准斜率，请勿直接采信预测风险的数值。',
    fewTested: '最少见结局的测试集患者为 {count} 例。要得到精确的结果约需 100 例。',
    smallSample:
      '相对于预测变量的数目，样本量偏小：现有 {patients} 例，按 Riley 标准需要 {required} 例（每个参数的事件数：{events}）。请减少预测变量或增加患者。',
    weakSubgroup: '当“{name}”为 {levels} 时，AUC 明显偏低。',
    rowsDropped: '已排除 {count} 行（{percent}%）。若这些患者与其余患者不同，结果将存在偏倚。',
    unstableSelection: '各折选出的预测变量差异较大（稳定性 {value}）。换一个样本会得到不同的变量。',
    giveAway:
      '{names} 几乎可完全确定结局，疑有信息泄露。请排除在预测时尚无法得知的变量，确认其余变量届时已知，然后重新运行。',
  },
} satisfies typeof en
