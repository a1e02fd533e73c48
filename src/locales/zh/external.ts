import type en from '../en/external'

export default {
  selectedRemainder: '有 {count} 行无法给出预测值，以下结果不适用于此类患者。',
  form: {
    followUpHint: '随访时长，或事件发生（末次随访）日期。结局按 {time}判定。',
    start: '随访起始日期',
    unit: '随访时间单位',
    units: { days: '天', weeks: '周', months: '月', years: '年' },
  },
  notes: {
    horizons: '随访例数或事件数不足，无法验证 {times}的风险。',
    primaryHorizon:
      '随访例数或事件数不足，无法验证 {times}的风险。以下为 {time}的结果，阈值已相应换算，判为高危的患者不变。',
    extrapolated: '该数据集的随访不足以支持 {times}，此处基线风险沿用原模型的形状，未经验证。',
  },
  flow: {
    title: '外部验证队列“{name}”的纳入流程',
    noOutcome: '排除：结局不明',
    seenBefore: '排除：曾参与建模',
    notScored: '排除：预测变量缺失或无效',
  },
  table: {
    atHorizon: '{name}（{time}）',
    withCount: '{name}（n = {count}）',
  },
  populations: {
    title: '建模队列与“{name}”的基线资料比较',
    hint: '数据为填补前的均数 ± 标准差或构成比，预测变量按标准化差异由大到小排列。少于 5 例的类别以“–”表示。',
    shortened: '仅列出差异最大的 {count} 项。',
    riskBy: '{time}累积发生率',
  },
  errors: {
    needsStartDate: '“{name}”为日期，请同时指定随访起始日期。',
    noModelUnit: '模型未记录时间单位，无法换算“{name}”。请按建模数据的时间单位提供随访时间。',
    tooFewMeasurements: '再校准至少需要 {limit} 例患者才能确定预测区间，该数据集仅 {count} 例。',
    recalibrationHorizon:
      '该数据集的随访不足以支持模型的主要预测时点 {horizon}，无法用于再校准。请选择随访更长的数据集。',
  },
} satisfies typeof en
