import type en from '../en/glossary'

export default {
  title: '术语表',
  search: '用中文或英文搜索',
  nothing: '没有匹配的术语。请换一个更短的词。',
  groups: { terms: '术语', measures: '性能指标', plans: '验证方案', methods: '方法' },
  terms: {
    interval: {
      name: '95% 置信区间',
      also: '95% CI; 置信区间',
      explanation: '在现有样本量下，真实数值很可能所处的范围。区间越宽，结论越不确定。',
    },
    calibration: {
      name: '校准度',
      also: '校准曲线',
      explanation: '预测风险的数值是否可信：预测风险为 20% 的 100 名患者中，应有约 20 人发生结局。',
    },
    discrimination: {
      name: '区分度',
      also: '',
      explanation: '模型能否给发生结局的患者更高的风险，用 AUC 衡量。',
    },
    roc: {
      name: 'ROC 曲线',
      also: '',
      explanation: '以各个阈值下的灵敏度对“1 − 特异度”作图。曲线下面积即 AUC，也称 C 统计量。',
    },
    decisionCurve: {
      name: '决策曲线',
      also: '',
      explanation: '各阈值下的净获益，用于判断按模型决策是否优于全部干预或均不干预。',
    },
    confusion: {
      name: '混淆矩阵',
      also: '',
      explanation: '按实际类别和模型判定的类别交叉计数的表格。',
    },
    threshold: {
      name: '风险阈值',
      also: '',
      explanation: '风险达到该值即判为阳性。阈值取 10%，意味着为检出 1 例愿意接受 9 例假阳性。',
    },
    prevalence: {
      name: '患病率',
      also: '',
      explanation: '发生结局的患者所占的比例，也称事件发生率。',
    },
    primaryHorizon: {
      name: '主要预测时限',
      also: '',
      explanation:
        '生存分析研究所设各预测时限中的第一个。候选模型的排序和阈值的确定均以该时限为准。',
    },
    kaplanMeier: {
      name: 'Kaplan-Meier 曲线',
      also: 'Kaplan-Meier',
      explanation: '尚未发生事件的患者比例随时间的变化。随访提前结束（删失）的患者计算至末次随访。',
    },
    cumulativeIncidence: {
      name: '累积发生率',
      also: 'Aalen-Johansen',
      explanation:
        '截至某一时点已发生事件的患者比例。其估计考虑了使目标事件不再可能发生的竞争事件，如死于其他原因。',
    },
    logRank: {
      name: 'Log-rank 检验',
      also: 'Gray 检验',
      explanation:
        '检验各组在整个随访期内事件发生的早晚有无差异。存在竞争事件时，改用 Gray 检验比较累积发生率。',
    },
    youden: {
      name: '约登指数',
      also: 'Youden 指数',
      explanation: '灵敏度与特异度之和减 1。取其最大处为阈值，即对两者同等看待。',
    },
    riley: {
      name: 'Riley 标准',
      also: '',
      explanation: '根据参数个数和结局发生率估算建模所需样本量的方法。',
    },
    eventsPerParameter: {
      name: '每个参数的事件数',
      also: '',
      explanation: '最小类别的患者数除以预测变量所需的系数个数。数值越小，模型越不稳定。',
    },
    candidate: {
      name: '候选模型',
      also: '',
      explanation:
        '一套建模方案，包括预处理、特征选择、不平衡校正和建模方法。研究在同一批患者上比较各候选模型。',
    },
    predictor: {
      name: '预测变量',
      also: '',
      explanation: '模型据以作出预测的列，必须在预测时即可得知。',
    },
    feature: {
      name: '特征',
      also: '',
      explanation:
        '预处理后交给建模方法的数值。有四个水平的分类变量是一个预测变量，最多对应四个特征。',
    },
    fold: {
      name: '折',
      also: '',
      explanation: '患者被分成的若干份之一。每一份轮流用来测试由其余各份建立的模型。',
    },
    innerFolds: {
      name: '内层交叉验证',
      also: '内层折; 内层各折',
      explanation: '只在训练患者内部再作一次划分，用来选择参数，不接触测试患者。',
    },
    external: {
      name: '外部验证',
      also: '',
      explanation: '用未参与建模的其他医院或其他时期的患者，检验已建成的模型。',
    },
    leakage: {
      name: '信息泄露',
      also: '泄露结局',
      explanation:
        '建模时用到了新患者身上得不到的信息，例如结局发生后才记录的数值，会使模型性能虚高。',
    },
    overfitting: {
      name: '过拟合',
      also: '',
      explanation: '模型学到了样本中的偶然现象，在这批患者上表现好，在新患者上变差。',
    },
    optimism: {
      name: '乐观偏倚',
      also: '',
      explanation:
        '模型在建模患者上的表现比在新患者上高出的部分。回归模型的每个候选参数至少有 5 例事件时，Bootstrap 验证会扣除这一部分。',
    },
    outOfBag: {
      name: '袋外',
      also: '',
      explanation: '某次 Bootstrap 抽样中未被抽到的患者，可用来测试由该样本建立的模型。',
    },
    picked: {
      name: '校正择优偏倚',
      also: '',
      explanation:
        '从多个候选模型中选出的最高值可能存在乐观偏倚。该数值已校正此偏倚，论文中应予报告。',
    },
    delong: {
      name: 'DeLong 法',
      also: '',
      explanation: '计算 AUC 或同一批患者上两个 AUC 之差的不确定性的公式。',
    },
    correctedT: {
      name: '校正重抽样 t 法',
      also: '',
      explanation:
        'Nadeau 和 Bengio 提出的交叉验证置信区间。各折模型的建模患者大部分相同，因此该区间比普通区间宽。',
    },
    wilson: {
      name: 'Wilson 得分区间',
      also: '',
      explanation: '比例的一种置信区间，在例数少或比例接近 0%、100% 时依然可靠。',
    },
    imputation: {
      name: '填补',
      also: '插补',
      explanation: '用从其他患者得到的估计值（如中位数）代替缺失值。',
    },
    spline: {
      name: '限制性立方样条',
      also: '样条',
      explanation: '用平滑曲线代替直线，适用于血钠这类过低、过高都有风险的变量。',
    },
    caseControl: {
      name: '病例对照',
      also: '',
      explanation: '按结局挑选患者得到的样本。其中事件所占比例不是真实患病率，因此风险需要校正。',
    },
    recalibration: {
      name: '再校准',
      also: '重新校准',
      explanation: '不改变预测变量，只调整模型给出的风险，使之与某一人群的实际情况相符。',
    },
    oddsRatio: {
      name: '比值比',
      also: '',
      explanation:
        '事件的比值被放大的倍数，即 OR。比值是风险除以“1 − 风险”；OR 为 1 表示没有关联。',
    },
    logOdds: {
      name: '对数比值',
      also: '',
      explanation: '回归模型把各项相加时所用的尺度：0 对应风险 50%，−2.2 对应 10%，2.2 对应 90%。',
    },
    penalty: {
      name: '正则化',
      also: '惩罚',
      explanation: '把回归系数向零收缩以防止过拟合，其强度为 λ。',
    },
    deviance: {
      name: '偏差（deviance）',
      also: '',
      explanation: '预测风险与实际结局不符的程度，越低越好，等于对数损失的两倍。',
    },
    standardError: {
      name: '标准误',
      also: '',
      explanation: '换一个样本重新计算时，该数值通常会变动多少。',
    },
    nomogram: {
      name: '列线图',
      also: '',
      explanation: '把回归模型画成若干标尺，用直尺即可读出患者的风险。',
    },
    permutation: {
      name: '置换重要性',
      also: '',
      explanation: '把某个预测变量的取值在患者之间打乱后，模型性能下降的幅度。',
    },
    gini: {
      name: '基尼重要性',
      also: 'Gini 重要性',
      explanation: '某个特征在随机森林各棵树中对区分类别的贡献，偏向取值较多的特征。',
    },
    shap: {
      name: 'SHAP 值',
      also: '',
      explanation:
        '某个预测变量使某位患者的预测结果偏离基线的幅度，各变量的 SHAP 值之和即总的偏离。它反映模型的计算，不代表因果关系。',
    },
    dependence: {
      name: '部分依赖',
      also: '偏依赖',
      explanation: '假设所有患者的某个预测变量都取同一值、其余不变时的平均风险。',
    },
    labelNoise: {
      name: '标签噪声',
      also: '',
      explanation: '记录有误的结局，例如误诊或录入错误。',
    },
    seed: {
      name: '随机种子',
      also: '',
      explanation: '用来固定所有随机过程的数字，使运行结果可以完全重现。',
    },
  },
} satisfies typeof en
