import type en from '../en/survival'

export default {
  atRisk: '风险人数',
  atRiskIn: '风险人数：{group}',
  time: '随访时间',
  timeIn: '随访时间（{unit}）',
  units: { days: '天', weeks: '周', months: '月', years: '年' },
  eventFree: '无事件生存率',
  incidence: '累积发生率',
  cohort: {
    all: '全部患者',
    kaplanMeier: '全队列 Kaplan-Meier 曲线',
    aalenJohansen: '全队列累积发生率曲线',
    kaplanMeierHint: '阴影为 95% 置信带，虚线为预测时限。',
    aalenJohansenHint:
      '采用考虑竞争事件的 Aalen-Johansen 法估计。阴影为 95% 置信带，虚线为预测时限。',
  },
} satisfies typeof en
