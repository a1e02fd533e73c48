import type en from '../en/validation'

export default {
  plans: {
    cv: {
      name: '交叉验证',
      summary: '每次重复中，每位患者均在未参与建模的情况下测试一次；适用于大多数研究。',
      prose:
        '采用分层 {folds} 折交叉验证（重复 {repeats} 次）估计模型性能；同一患者的所有记录位于同一折，且全部建模步骤均在各训练集内重新进行。',
      outcomeNotInTraining:
        '有一种结局的患者太少，无法同时用于训练和测试。请将其与其他结局合并，或排除这些行。',
    },
    holdout: {
      name: '单次随机划分（如 7∶3）',
      summary: '用训练集建模、测试集验证；较为常用，但精度不及交叉验证。',
      prose:
        '按结局分层，将患者随机分为训练集和测试集，测试集所占比例为 {testFraction}。全部建模步骤仅使用训练集。',
      outcomeNotInTraining:
        '有一种结局的患者太少，无法同时用于训练和测试。请将其与其他结局合并，或排除这些行。',
    },
    splits: {
      name: '重复留出法',
      summary: '多次随机留出一部分患者用于测试；适用于复现已发表的方案。',
      prose:
        '对患者进行分层随机划分（重复 {repeats} 次），每次留出比例为 {testFraction} 的患者用于测试，全部建模步骤均在各训练集内重新进行。',
      outcomeNotInTraining:
        '有一种结局的患者太少，无法同时用于训练和测试。请将其与其他结局合并，或排除这些行。',
    },
    bootstrap: {
      name: 'Bootstrap 法',
      summary: '在重抽样的患者上重建模型；是回归模型常用的内部验证方法。',
      prose: '在患者的分层 Bootstrap 样本（{repeats} 个）中重复全部建模步骤。',
      outcomeNotInTraining:
        '有一种结局的患者太少，无法同时用于训练和测试。请将其与其他结局合并，或排除这些行。',
    },
    sites: {
      name: '留一中心法',
      summary: '用其他中心建立的模型测试每个中心；可反映模型的可推广性。',
      prose:
        '依次留出每个中心，以其余中心的患者重复全部建模步骤，并在留出的中心进行测试。AUC 仅由同一中心内的患者对计算。',
      outcomeNotInTraining:
        '有一种结局仅见于一个中心，留出该中心后模型无法学习这种结局。请将其与其他结局合并，或改用交叉验证。',
    },
    date: {
      name: '按时间验证',
      summary: '用较早的患者建模，用较晚的患者测试；可反映模型在不同时期的稳定性。',
      prose:
        '以截止日期之前的记录建立模型，并在该日期及之后首次就诊的患者中测试；较早患者的后续记录不用于测试。',
      outcomeNotInTraining: '有一种结局在截止日期之前从未出现，模型无法学习。请选择更晚的日期。',
    },
  },
  errors: {
    fewerPatientsThanFolds: '患者数（{patients}）少于折数（{folds}）。请减少折数。',
    nobodyToTest: '患者太少，无法留出测试数据。请增加患者。',
    noSiteColumn: '留一中心法需要一列标明每行所属的中心。请选择该列。',
    missingSites: '有 {count} 行缺少中心。请补全，或改用其他验证方法。',
    oneSite: '所有记录均来自同一中心，无法留出中心。请改用交叉验证。',
    tooManySites: '中心列有 {count} 个不同取值，上限为 {most}。请检查该列，或将中心合并为地区。',
    noDateColumn: '按时间验证需要一列日期。请选择该列。',
    missingDates: '有 {count} 行缺少日期。请补全，或改用其他验证方法。',
    nothingBeforeCutOff:
      '测试时段之前没有任何记录，无法建模。请选择更晚的截止日期或更小的测试比例。',
    nobodyAfterCutOff:
      '测试时段内没有首次就诊的患者，无法测试。请选择更早的截止日期或更大的测试比例。',
  },
} satisfies typeof en
