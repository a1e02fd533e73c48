import type en from '../en/censoring'

export default {
  groups: {
    event: '时限内发生事件',
    noEvent: '时限内未发生事件',
    censored: '时限前删失',
    eventWithRisk: '时限内发生事件（累积发生率 {risk}）',
  },
  counts:
    '时限内发生事件 {events} 例，未发生 {nonEvents} 例，时限前删失 {censored} 例；考虑删失后的累积发生率为 {risk}。',
  needsCohort: '存在删失时，数据必须来自队列。',
  sampleSize: '预测时限前删失的患者不计入样本量。',

  overstatedRun:
    '本次分析高估了风险，必须重新拟合。旧版 Auscult 排除了预测时限前删失的 {count} 行记录，却保留了全部早期事件，因此预测风险偏高，且校准指标无法反映这一偏倚。请勿使用其模型，并重新运行该研究。',
  report: {
    horizon: '仅“{followUp}”不超过 {time} 的事件计为事件，此后发生者计为非事件。',
    noneCensored: '该时点之前无删失。',
    weights: '该时点之前删失的 {count} 行记录采用逆删失概率加权（IPCW）处理。',
    fits: '在每个训练集内用 Kaplan-Meier 法估计未删失概率，以其倒数对结局已知的记录加权，用于模型拟合、调参、校准和阈值确定。',
    selection:
      'Lasso 与随机森林类筛选方法使用相同权重；其他筛选方法基于结局已知的记录排序，未加权。',
    kaplanMeier: '预测时限处的 Kaplan-Meier 风险为 {risk}。',
    aalenJohansen: '竞争事件计为非事件，预测时限处的 Aalen-Johansen 累积发生率为 {risk}。',
    limitation:
      '预测时限前删失 {count} 行（{proportion}）。加权假定删失与预测变量及预后无关；若病情较重者更易失访，风险将被低估。',
  },
} satisfies typeof en
