import type en from '../../en/variants/survival'

export default {
  study: { outcomeLevels: { noEvent: '“{name}”中计为删失的取值：{levels}。' } },
  wizard: {
    size: {
      basis: '参数个数（含样条项和指示变量）：{parameters}。每个参数对应的事件数：{events}。',
    },
  },
  results: {
    threshold: {
      hint: '主要预测时限内“{event}”的风险达到该值即判为阳性。调低可减少假阴性，调高可减少假阳性。',
    },
    leaderboard: {
      hint: '按同一批测试患者在主要预测时限的 AUC 排序，附 95% 置信区间。差值均相对于 AUC 最高者。',
    },
    fromBest: {
      hint: 'AUC 或 C 指数的差值为负，或 Brier 评分的差值为正，表示不如 AUC 最高的候选模型。AUC 和 Brier 评分均对应主要预测时限。',
    },
    subgroups: { events: '主要时限内事件数' },
    curves: { observed: '实际风险' },
  },
  report: {
    methods: {
      validation: {
        measures:
          '在各预测时限，以时间依赖（累积/动态）ROC 曲线下面积（AUC）评价区分度，以 Brier 评分评价风险的总体准确性，以平滑校准曲线及其斜率、截距评价校准度，以净获益评价临床实用性。',
        intervals: {
          correctedT:
            '测试集例数足够时，C 指数、AUC 和校准斜率的方差由各测试集间的变异估计（校正重抽样 t 法）。',
        },
      },
    },
    checklist: { known: { output: '各预测时限的事件风险。' } },
  },
} satisfies typeof en
