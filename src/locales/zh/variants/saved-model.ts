import type * as en from '../../en/variants/saved-model'

export const regressionModel = {
  library: {
    card: { classes: '结局' },
    predictors: {
      rare: '{names}的部分类别少于 {count} 例。为保护隐私，导出的模型不含这些类别，对其不给出预测值（已合并的诊断编码除外）。',
    },
    mapping: {
      levels: '建模数据中没有以下取值。请指明其含义，否则所在行不会得到预测值。',
      unmapped: '不予预测',
    },
    external: { flow: { notScored: '因模型无法给出预测值而排除：{count} 行。' } },
    recalibration: {
      hint: '若预测值在该人群中整体偏高或偏低，可将校正后的副本另存为新模型。预测变量不变，预测区间重新估计，当前模型保持原样。',
      advice: {
        intercept: '整体上调或下调预测值，使其与该人群的结局均数一致。患者较少时更稳妥。',
        'intercept-slope':
          '同时校正过于极端或过于保守的预测值。适用于校准斜率明显偏离 1 且患者约 100 例以上的情况。',
      },
    },
    errors: {
      noSlope: '在该数据集中，预测值越高实测值并未越高，再校准无法修正模型。请检查结局列。',
    },
  },
  scoring: {
    one: {
      unfinished: '{total} 项中至少填写 {count} 项后，此处即显示预测值。',
      refused: '无法给出预测值',
      higherThan: '高于{cohort}中约 {percent}% 患者的预测值。',
      lowest: '处于{cohort}中的最低水平。',
    },
    why: {
      title: '哪些因素升高或降低了预测值',
      typical: '这些数值均未使预测值偏离典型患者。',
    },
    sheet: { title: '预测报告单' },
  },
} satisfies typeof en.regressionModel

export const survivalModel = {
  library: {
    card: { classes: '结局' },
    recalibration: {
      methods: { intercept: '仅基线风险', 'intercept-slope': '基线风险和斜率' },
      advice: {
        intercept:
          '调整基线风险，使各时点的平均风险与该人群的实际风险一致，各风险比不变。患者较少时更稳妥。',
      },
    },
  },
} satisfies typeof en.survivalModel
