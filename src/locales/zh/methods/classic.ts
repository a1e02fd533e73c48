import type en from '../../en/methods/classic'

const epochs = { label: '训练轮数', hint: '留空则为 5 至 60 轮，样本越少轮数越多。' }

export default {
  'sgd-svm': {
    name: '随机梯度下降线性支持向量机',
    summary: '逐行学习一个线性分界面，适用于样本量很大的数据。',
    prose: '对标准化后的预测变量，采用平均随机梯度下降法拟合带岭惩罚的合页损失线性支持向量机。',
    parameters: {
      lambda: { label: '惩罚系数（λ）', hint: '越大模型越简单。留空则自动调优。' },
      epochs,
    },
  },
  'naive-bayes': {
    name: '朴素贝叶斯',
    summary: '假定各预测变量相互独立并累加其证据，可作为小样本数据的快速基线模型。',
    prose: '拟合朴素贝叶斯分类器，数值变量采用正态分布，分类变量采用平滑后的频率。',
    parameters: {
      varianceSmoothing: {
        label: '方差平滑',
        hint: '按此比例将变量的总体方差加到各类的方差上。留空则自动调优。',
      },
      pseudoCount: {
        label: '各类别的附加计数',
        hint: '避免因某一类别未在某结局中出现过而完全排除该结局。',
      },
    },
  },
  lda: {
    name: '线性判别分析',
    summary: '寻找最能区分各类均值的方向，适用于计量资料，变量多于患者时也可使用。',
    prose: '对标准化后的预测变量进行 Fisher 线性判别分析，并将合并协方差矩阵向单位矩阵的倍数收缩。',
    parameters: {
      shrinkage: {
        label: '收缩系数',
        hint: '0 表示完全采用变量间的相关性，1 表示忽略。留空则自动调优。',
      },
    },
    errors: {
      tooLarge:
        '线性判别分析要求行数或列数至少有一项不超过 {limit}，而本表有 {rows} 行、{terms} 列。请改用 PLS-DA 或弹性网络。',
    },
  },
  perceptron: {
    name: '感知机',
    summary: '每次分错后调整线性分界面，主要用作比较其他模型的基线。',
    prose: '对标准化后的预测变量拟合平均感知机。',
    parameters: {
      epochs: { label: epochs.label, hint: '若所有行均已正确分类，则提前停止。' },
    },
  },
  'pls-da': {
    name: '偏最小二乘判别分析（PLS-DA）',
    summary: '将预测变量浓缩为少数与结局相关的成分，适用于光谱和组学数据。',
    prose: '对标准化后的预测变量进行偏最小二乘判别分析。',
    parameters: {
      components: { label: '成分数', hint: '越少模型越简单。留空则自动调优。' },
    },
  },
  mlp: {
    name: '神经网络',
    summary: '通过隐藏层学习非线性关系和交互作用，样本量较大时才可能优于回归。',
    prose:
      '对标准化后的预测变量，采用反向传播和 Adam 优化器训练带权重衰减的单隐藏层神经网络，激活函数为 ReLU。',
    parameters: {
      units: { label: '隐藏单元数', hint: '越多越能学习复杂的模式，耗时也越长。' },
      decay: { label: '权重衰减', hint: '越大模型越平滑。留空则自动调优。' },
      learningRate: { label: '学习率', hint: '初始步长，训练过程中逐渐降至 0。' },
      epochs,
    },
  },
} satisfies typeof en
