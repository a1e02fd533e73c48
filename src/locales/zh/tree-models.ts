import type en from '../en/tree-models'

export default {
  direction: {
    label: '单调约束',
    hint: '梯度提升模型的风险或预测值将只沿此方向变化。对其他模型及多分类结局无效。',
    none: '无',
    increasing: '随该变量单调递增',
    decreasing: '随该变量单调递减',
    phrases: {
      increasing: '梯度提升模型中约束为单调递增',
      decreasing: '梯度提升模型中约束为单调递减',
    },
    prose: {
      increasing: '在梯度提升模型中，将其效应约束为单调递增（多分类结局除外）。',
      decreasing: '在梯度提升模型中，将其效应约束为单调递减（多分类结局除外）。',
    },
  },
  varianceImportance: '方差减少量',
  boosting: {
    title: '梯度提升模型的变量重要性',
    hint: '模型共迭代 {rounds} 轮，树的最大深度为 {depth}，学习率为 {learningRate}。重要性反映模型依赖哪些特征，并不表示因果关系。',
    axis: '占总增益的比例',
  },
  tree: {
    title: '决策树',
    hint: '从左侧开始，在每个分支处沿符合患者情况的方框向右。n 为建模数据中的患者例数。',
    root: '全部患者',
    otherLevels: '其他',
    levels: '{name}：{levels}',
    separator: '、',
    rule: '规则',
    patients: '例数',
    risk: '预测风险',
    riskAt: '{time}风险',
    value: '预测值',
    likeliest: '最可能的类别',
  },
} satisfies typeof en
