import type en from '../en/risk-bands'

export default {
  title: '风险分层',
  tableTitle: '各风险层的实际发生率',
  names: { low: '低危', intermediate: '中危', high: '高危' },
  ranges: { low: '＜{below}', intermediate: '{from}～＜{below}', high: '≥{from}' },
  columns: {
    label: '风险分层',
    range: '预测风险',
    proportion: '患者占比',
    predicted: '平均预测风险',
    observed: '实际发生率（95% CI）',
    advice: '处理建议',
  },
  notEstimable: '无法估计',
  observedHere: '验证中，该层患者的实际发生率为 {rate}。',
  source: {
    development: '基于内部验证的测试患者。',
    cohort: '基于“{dataset}”的患者。',
    postHoc: '{source}截断值为验证后选定，发生率可能存在乐观偏倚。',
    none: '各层的实际发生率尚未测定，可通过外部验证获得。',
  },
  method:
    '按预测风险对测试患者分层，并合并各次重复的结果。置信区间按有效样本量以 Wilson 法计算。结局已知的患者少于 5 例的分层不报告发生率。',
  censoring:
    '实际发生率为该层在主要预测时点的 Kaplan–Meier 估计值，存在竞争事件时为 Aalen–Johansen 估计值。',
  edit: {
    hint: '分层及处理建议会显示在患者预测、批量预测结果、网页计算器和报告中。',
    unsavedHint:
      '本模型尚未设置分层。请将截断值设在处理方式发生改变的风险水平；下列数值仅供起步参考。',
    from: '{band}的风险下限',
    atLeast: '≥',
    advice: '{band}的处理建议',
    adviceHint: '对该层患者应如何处理',
    hasIntermediate: '设置中危层',
    save: '保存分层',
    saved: '风险分层已随模型保存。',
    remove: '删除分层',
    removeText: '将删除本模型的截断值和处理建议。已导出的文件不受影响。',
    open: '设置风险分层',
    inStudy: '预先设定风险分层及各层处理建议',
    kept: '风险分层已保留，请确认其适用于当前事件。',
  },
  threshold: {
    question: '为避免漏诊 1 例，可以接受多少例误报？',
    questionHint: '若为避免漏诊 1 例可接受 9 例不必要的干预，请填 9：风险达到 10% 即判为阳性。',
    standIn:
      '尚未选定临床阈值，暂以事件发生率代替。它仅表示风险高于平均水平，不能据此决定是否干预。',
    missIsWorse: '该阈值相当于认为漏诊的危害是误报的 {ratio} 倍。',
    alarmIsWorse: '该阈值相当于认为误报的危害是漏诊的 {ratio} 倍。',
  },
} satisfies typeof en
