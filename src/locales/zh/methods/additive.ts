import type en from '../../en/methods/additive'

export default {
  additive: {
    name: '广义相加模型（样条）',
    summary:
      '允许效应呈曲线的回归模型（如血钠过低、过高均有危险）；数据不支持非线性时自动退为直线。',
    prose:
      '采用广义相加模型建模。各连续型预测变量以线性项和限制性立方样条（除另有说明外，取 5 个分位数节点）纳入；线性项与分类变量共用岭惩罚，各样条分别施加粗糙度惩罚，惩罚参数均以限制性最大似然法估计。',
    parameters: {
      smoothness: {
        label: '平滑程度',
        hint: '取值越大，效应呈曲线所需的证据越多。取 1 即普通的限制性最大似然法。',
      },
    },
    errors: {
      tooManyTerms:
        '广义相加模型在展开样条前最多容纳 {limit} 个系数，当前预测变量已超出。请改用弹性网络，或先筛选变量。',
    },
  },
} satisfies typeof en
