import type en from '../en/shap'

export default {
  beeswarm: {
    high: '取值高',
    low: '取值低',
    unordered: '多分类变量或缺失',
    rank: '取值的秩（0～1）',
  },
  dependence: {
    title: 'SHAP 依赖图：{predictor}',
    hint: '每个点代表建模数据中的一行。取值相同的点高低不一，说明该变量的效应还取决于其他变量。',
    levelsHint: '每个点代表建模数据中的一行。右侧为各水平 SHAP 值的均值。',
    omitted: '有 {count} 行缺少该值，未予绘制。',
    otherLevels: '缺失或罕见水平',
  },
  waterfall: { from: '起点', to: '终点', change: 'SHAP 值' },
  report: {
    method:
      '从建模数据中随机抽取 {count} 例患者，计算最终模型的 SHAP（SHapley Additive exPlanations）值。',
    strongest: '平均绝对 SHAP 值最大的预测变量依次为{names}。',
    caution: 'SHAP 值反映模型依赖哪些变量，并不表示因果效应。',
    dependenceTitle: 'SHAP 依赖图',
    dependenceLegend:
      '每个点代表 1 例患者。为避免识别个体，预测变量的取值按每组至少 {count} 例取均值。分类变量右侧为该水平 SHAP 值的均值。',
  },
} satisfies typeof en
