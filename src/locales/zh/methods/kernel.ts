const parameters = {
  kernel: {
    label: '核函数',
    hint: '径向基核可拟合弯曲的分类边界，但模型中会保存患者数据行；线性核适合列数或行数很多的数据表。',
    rbf: '径向基核（RBF）',
    linear: '线性核',
  },
  cost: {
    label: '惩罚系数',
    hint: '数值越大，模型越贴合训练数据。留空则自动调优。',
  },
  gamma: {
    label: '核参数 γ',
    hint: '仅用于径向基核。数值越大，分类边界越曲折。留空则自动调优。',
  },
}

export default {
  svm: {
    name: '支持向量机',
    summary: '以最大间隔区分各类别，适合预测变量多而患者少的数据。',
    prose: '对预测变量标准化后拟合软间隔支持向量机；多于两类时采用一对其余策略。',
    parameters,
    errors: {
      tooManyRows:
        '使用径向基核时，该方法需两两比较所有数据行，最多支持 {limit} 行，而当前有 {rows} 行。请改用线性核或随机森林。',
      tooLarge:
        '该方法最多支持 {limit} 行，或在线性核下最多支持 {mostTerms} 列，而当前有 {rows} 行、{terms} 列。请改用弹性网络。',
    },
    notes: {
      unconverged:
        '惩罚系数为 {cost} 时，支持向量机在收敛前已达到迭代上限。降低惩罚系数可避免此情况。',
    },
  },
  lssvm: {
    name: '最小二乘支持向量机',
    summary: '每位患者都参与确定分类边界的支持向量机，适合数千行以内的数据表。',
    prose: '对预测变量标准化后拟合最小二乘支持向量机；多于两类时采用一对其余策略。',
    parameters,
  },
}
