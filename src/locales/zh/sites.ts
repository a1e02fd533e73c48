export default {
  tab: '各中心',
  table: '各留出中心的随机效应汇总',
  tableHint:
    '预测区间是模型在相似的新中心的真实性能预计所在的范围；中心较少时仅为近似值。τ 为中心间标准差，I² 为变异中非抽样误差所致的比例。',
  columns: {
    count: '中心数',
    mean: '合并值（95% CI）',
    prediction: '新中心（95% 预测区间）',
    tau: 'τ',
    iSquared: 'I²',
  },
  scales: { logit: '{value}（logit 尺度）', log: '{value}（对数尺度）', identity: '{value}' },
  excluded: '{measure}：{names}无法估计该指标或其标准误（如无事件或完全分离），未纳入汇总。',
  tooFew: '{measure}：至少需要 3 个可估计的中心才能汇总。',
  figure: '各留出中心的{measure}',
  figureHint:
    '每个中心均由其余中心训练的模型进行测试，其 95% 置信区间反映本中心患者的抽样误差。竖线为合并值。',
  result: '{count} 个留出中心的合并{measure}为 {value}，新中心的 95% 预测区间为 {interval}。',
  method:
    '各留出中心的估计值及其 Bootstrap 标准误采用随机效应 Meta 分析（限制性最大似然法）合并，以改良 Hartung–Knapp 法计算置信区间，以 Higgins 法计算新中心的预测区间。',
}
