import type en from '../en/imbalance'

export default {
  title: '是否需要校正类别不平衡？',
  hint: '通常不需要。Auscult 默认将阈值移至事件发生率，检出少见结局的效果与校正相当；而校正会使预测风险偏高，且很少提高 AUC。',
  hintManyClasses:
    '通常不需要。校正会使小类别的预测风险偏高，且很少提高 AUC。如需尝试，结果中会将其与未校正的同一模型并列比较。',
  recommended: '推荐',
  method: '校正方法',
  none: { name: '不做校正', summary: '按患者的真实构成建模，预测风险保持原有含义。' },
  twin: '仅校正训练集，并用真实记录再校准风险。未经校正的同一模型会一并参与比较。',
  previewHint: '仅供查看（未经特征选择），不参与验证。',
  working: '正在分析各类别…',
  counts: {
    title: '各类别行数',
    class: '类别',
    rows: '行数',
    share: '占比',
    after: '校正后行数',
    weightAfter: '校正后权重',
  },
  mixing: {
    overlap: '重叠程度',
    overlapHelp: '某类别的最近邻属于其他类别的程度：完全分开为 0%，与随机混合相当为 100%。',
    cluster: '聚类 {number}',
    clusterHelp: '不考虑类别，将各行聚为两类。某类别若分散在两个聚类中，说明它与其他类别相互重叠。',
    hint: '重叠程度和聚类结果（基于 {rows} 行）反映各类别的混合情况。重叠严重时，合成的新样本会使边界更加模糊。',
  },
  kinds: {
    dropped: '被剔除',
    synthetic: '合成样本',
    boundary: '边界区',
    pure: '纯净区',
    outlying: '离群区',
  },
  projection: {
    title: '样本的二维投影',
    hint: '每个点代表一行，越相似则距离越近。数据量大时仅显示部分样本。',
    regions:
      'PDSSD-SMOTE 将小类别分为边界区（最靠近最大类别）、纯净区和离群区，并在纯净区合成新样本。',
    series: '{name}（{kind}）',
    first: '第一主成分（解释 {share} 的方差）',
    second: '第二主成分（{share}）',
  },
  uncorrected: '该候选模型未校正类别不平衡，也没有运行它的校正版本。',
  twins: {
    title: '校正与未校正的比较',
    hint: '同一模型在相同划分上的结果（含 95% 区间），未校正者在前。只有校正后明显更好时才值得采用。',
    absent: '本次运行没有同一模型未校正时的结果，无法判断校正是否有益。',
  },
  risk: {
    title: '平均预测风险与实际发生率',
    hint: '基于测试集。再校准后，校正模型的平均预测风险应与实际发生率相符。',
    prevalence: '实际发生率',
    mean: '平均预测风险',
    axis: '发生率或平均预测风险',
  },
  folds: {
    title: '各折训练集的行数：{name}',
    hint: '各类别校正前 → 校正后的行数（类别加权时为总权重）。测试集从不校正。',
    repeat: '重复',
    fold: '折',
    after: '{name}（校正后）',
    shortened: '已列出 {total} 次划分中的 {shown} 次。',
  },
} satisfies typeof en
